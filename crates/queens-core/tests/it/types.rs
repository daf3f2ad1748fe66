//! What the public types promise: their traits, their conversions, and that a constant can use them.

use std::fmt::Debug;
use std::hash::Hash;
use std::iter::FusedIterator;

use queens_core::*;

const PUZZLE: Board<4> = board!("..Q. .... .... ...#");

/// Passes by compiling.
const _: fn() = || {
    fn state<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
    fn value<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
    fn ordered<T: Ord>() {}
    fn fused<T: FusedIterator>() {}
    fn error<T: std::error::Error>() {}

    type Solvers = (Solver<8>, DynSolver<8>, Dealer<8>, DynDealer<8>);
    type Boards = (Board<8>, DynBoard<8>, Game<8>, Solution<8>, DynSolution<8>, Step<Solution<8>>);
    type Others = (PackedTable<8>, ClosedForm, Error, tables::Source, Symmetry, Hint, Line, Level);
    state::<(Search<8>, DynSearch<8>, Tally<8>, DynTally<8>, Solvers)>();
    value::<(Boards, Others)>();
    ordered::<(Solution<8>, DynSolution<8>, Level)>();
    fused::<Search<8>>();
    fused::<DynSearch<8>>();
    error::<Error>();

    #[cfg(feature = "defmt")]
    {
        fn logged<T: defmt::Format>() {}
        logged::<(Solvers, Boards, Others)>();
    }
};

#[test]
fn a_conversion_keeps_the_position() -> Result<(), Error> {
    const WIDE: DynBoard<8> = PUZZLE.widen();
    assert_eq!(WIDE.widen::<16>().to_string(), PUZZLE.to_string());
    assert_eq!(PUZZLE.widen(), DynBoard::from(PUZZLE));

    let (columns, solved) = ([2, 0, 3, 1], board!("..Q. Q... ...Q .Q.."));
    assert_eq!(Board::from(Solution::new(columns)?), solved);
    assert_eq!(DynBoard::from(DynSolution::<8>::new(&columns)?), solved.widen());
    assert_eq!(DynSolution::from(Solution::new(columns)?), DynSolution::new(&columns)?);
    Ok(())
}

/// The compiler runs this.
const _: () = {
    assert!(matches!(PUZZLE.hint(), Hint::Forced { square: (1, 0), .. }));
    assert!(matches!(Search::new(PUZZLE).advance(100), Step::Found(_)));
    assert!(matches!(Tally::new(PUZZLE).advance(100), Some(1)));
    assert!(Solver::with_seed(PUZZLE, 7).finish().is_some());
    assert!(Dealer::<6>::new(Level::Easy, 7).finish().is_some());

    let page = &mut [0; 99];
    assert!(PUZZLE.save(page).is_ok() && Board::<4>::restore(page).is_ok());
    assert!(PUZZLE.solutions().save(page).is_ok() && Search::<4>::restore(page).is_ok());
    let Ok(mut game) = Game::<4>::new(PUZZLE.widen(), &[2, 0, 3, 1]) else { panic!() };
    assert!(
        game.follow(game.hint()) && game.save(page).is_ok() && Game::<4>::restore(page).is_ok()
    );
    assert!(PUZZLE.tally().save(page).is_ok() && Tally::<4>::restore(page).is_ok());
};
