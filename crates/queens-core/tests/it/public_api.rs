//! Every public item, used as a program written against version 0.1 uses it.
//!
//! Such programs must keep working: add to this file, but never edit what is here.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;

use queens_core::tables::{self, Source};
use queens_core::{
    Board, ClosedForm, DynBoard, DynSearch, DynSolution, Error, MAX_SIZE, Search, Solution, Step,
    Symmetry, Tally, check, count, solutions, unique_solutions,
};

const PUZZLE: Board<6> = {
    let mut board = Board::new();
    assert!(board.place(0, 1).is_ok() && board.block(1, 4).is_ok());
    board
};
const COLUMNS: [u8; 6] = [1, 3, 5, 0, 2, 4];

#[test]
fn constants() {
    static ALL: [Solution<6>; 4] = solutions();
    static CLASSES: [Solution<6>; 1] = unique_solutions();
    const COUNTS: [u64; 3] = [count::<6>(), Board::<6>::COUNT, PUZZLE.count()];
    assert_eq!(COUNTS, [4, 4, 1]);
    assert_eq!(ALL[0], CLASSES[0]);
    const { assert!(MAX_SIZE >= 32usize) };
    assert_eq!(size_of::<Solution<6>>(), 6);
}

#[test]
fn a_size_fixed_at_compile_time() -> Result<(), Error> {
    assert_eq!((PUZZLE.size(), Board::<6>::default()), (6, Board::new()));
    const { PUZZLE.check(&COLUMNS) }?;
    const { check(&COLUMNS) }?;

    let mut search: Search<6> = const { Search::new(PUZZLE) };
    assert_eq!(search.advance(0), Step::Paused);
    let solution: Solution<6> = const { Solution::new(COLUMNS) }?;
    assert_eq!(search.advance(1000u32), Step::Found(solution));
    assert_eq!(const { PUZZLE.solutions().advance(1000) }, Step::Found(solution));
    assert_eq!((search.next(), search.advance(1)), (None, Step::Done));

    let columns: &[u8; 6] = solution.columns();
    assert_eq!(columns, solution.as_ref());
    let mirrored = solution.transform(Symmetry::FlipLeftRight);
    assert_eq!((mirrored.is_canonical(), mirrored.canonical()), (false, solution));
    assert_eq!(solution.class().count(), 4);

    let mut tally: Tally<6> = const { Tally::new(PUZZLE) };
    assert_eq!([tally.advance(1000u32), const { PUZZLE.tally().advance(1000) }], [Some(1u64); 2]);
    Ok(())
}

#[test]
fn a_size_chosen_at_run_time() -> Result<(), Error> {
    let mut board = const { DynBoard::<6>::new(6) }?;
    board.place(0, 1)?;
    board.block(1, 4)?;
    board.check(&COLUMNS)?;
    assert_eq!(board, DynBoard::from(PUZZLE));
    assert_eq!((board.size(), board.count(), board.tally().advance(1000)), (6, 1, Some(1)));

    let solution: DynSolution<6> = const { DynSolution::new(&COLUMNS) }?;
    assert_eq!(DynSearch::new(board).advance(1000), Step::Found(solution));
    assert_eq!(board.solutions().next(), Some(Solution::new(COLUMNS)?.into()));

    let columns: &[u8] = solution.columns();
    assert_eq!(columns, solution.as_ref());
    let mirrored = solution.transform(Symmetry::FlipLeftRight);
    assert_eq!((mirrored.is_canonical(), mirrored.canonical()), (false, solution));
    assert_eq!(solution.class().count(), 4);
    Ok(())
}

#[test]
#[cfg(feature = "heapless")]
fn heapless_vectors() -> Result<(), Error> {
    let board = Board::<6>::new();
    let all: heapless::Vec<Solution<6>, 4> = board.solutions().into_vec()?;
    assert_eq!(board.solutions().into_vec::<3>(), Err(Error::TooManySolutions { capacity: 3 }));
    let (mut search, mut batch) = (board.solutions(), heapless::Vec::<_, 3>::new());
    assert_eq!([search.fill(&mut batch), search.fill(&mut batch)], [3, 0]);
    assert_eq!((&batch[..], search.next()), (&all[..3], Some(all[3])));

    let board = DynBoard::from(board);
    let all: heapless::Vec<DynSolution<6>, 4> = board.solutions().into_vec()?;
    let mut batch = heapless::Vec::<_, 9>::new();
    assert_eq!(board.solutions().fill(&mut batch), 4);
    assert_eq!(batch[..], all[..]);
    Ok(())
}

#[test]
fn symmetries() {
    use Symmetry::*;
    let named = [
        Identity,
        Rotate90,
        Rotate180,
        Rotate270,
        FlipLeftRight,
        FlipTopBottom,
        Transpose,
        AntiTranspose,
    ];
    assert_eq!(Symmetry::ALL, named);
}

#[test]
fn closed_form() {
    const FORM: ClosedForm = ClosedForm::new(6).unwrap();
    let second: Option<u32> = FORM.columns().nth(1);
    assert_eq!(const { (FORM.size(), FORM.column(1)) }, (6u32, second));
    let flipped: Vec<u8> = FORM.columns().rev().map(|column| column as u8).collect();
    assert_eq!((flipped.len(), queens_core::check(&flipped)), (6, Ok(())));
}

#[test]
fn look_ups() {
    assert_eq!(const { [tables::total(6), tables::unique(6)] }, [Some(4u64), Some(1)]);
    assert_eq!(const { tables::first(6) }, Some(&COLUMNS[..]));
    assert_eq!(const { tables::source(6) }, Some(Source::Computed));
    assert!(Source::Oeis.to_string().contains("OEIS"));
}

#[test]
fn errors() {
    let mut board = PUZZLE;
    assert_eq!(DynBoard::<4>::new(5), Err(Error::TooLarge { size: 5, capacity: 4 }));
    assert_eq!(board.place(6, 0), Err(Error::OffBoard { row: 6, column: 0 }));
    assert_eq!(check(&[0, 1]), Err(Error::Attack { first_row: 0, second_row: 1 }));
    assert_eq!(board.check(&[]), Err(Error::WrongSize { size: 0, expected: 6 }));
    assert_eq!(board.check(&[2, 5, 1, 4, 0, 3]), Err(Error::MissingQueen { row: 0, column: 1 }));
    assert_eq!(board.block(5, 4), Ok(()));
    assert_eq!(board.check(&COLUMNS), Err(Error::Blocked { row: 5, column: 4 }));
}

/// Passes by compiling.
const _: fn() = || {
    fn state<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
    fn value<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
    fn text<T: Display>() {}
    fn ordered<T: Ord>() {}
    fn fused<T: FusedIterator>() {}
    fn error<T: std::error::Error>() {}

    state::<(Search<8>, DynSearch<8>, Tally<8>)>();
    value::<(Board<8>, DynBoard<8>, Solution<8>, DynSolution<8>, Step<Solution<8>>)>();
    value::<(ClosedForm, Error, Source, Symmetry)>();
    text::<Board<8>>();
    text::<DynBoard<8>>();
    text::<Solution<8>>();
    text::<DynSolution<8>>();
    ordered::<(Solution<8>, DynSolution<8>)>();
    fused::<Search<8>>();
    fused::<DynSearch<8>>();
    error::<Error>();

    #[cfg(feature = "defmt")]
    {
        fn logged<T: defmt::Format>() {}
        logged::<(Board<8>, DynBoard<8>, Solution<8>, DynSolution<8>, Step<Solution<8>>)>();
        logged::<(ClosedForm, Error, Source, Symmetry)>();
    }
};
