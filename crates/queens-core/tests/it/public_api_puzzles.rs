//! Positions, hints, dealing and watching a search, used as a program uses them.
//!
//! Such programs must keep working: add to this file, but never edit what is here.

use std::fmt::Debug;
use std::hash::Hash;

use queens_core::{
    Board, Dealer, DynBoard, DynDealer, DynSolution, Error, Hint, Level, Line, Solution, Step,
    Tally, board,
};

const PUZZLE: Board<4> = board!("..Q. .... .... ...#");
const SOLVED: Board<4> = board!("..Q. Q... ...Q .Q..");

#[test]
fn positions() -> Result<(), Error> {
    macro_rules! read {
        ($board:expr) => {
            const {
                assert!($board.free_in_row(3) == 0b0011 && !$board.is_solved());
                assert!(matches!($board.hint(), Hint::Forced { square: (1, 0), .. }));
                assert!($board.widen::<16>().size() == 4);
            }
            let queens: Vec<(usize, usize)> = $board.queens().clone().collect();
            assert_eq!(queens, [(0, 2)]);

            let mut search = $board.solutions();
            assert_eq!(search.advance(2), Step::Paused);
            let placed: Vec<u8> = search.placed().clone().collect();
            assert_eq!((search.placed().len(), placed), (2, vec![2, 0]));
        };
    }
    const ANY: DynBoard<8> = PUZZLE.widen();
    read!(PUZZLE);
    read!(ANY);

    assert_eq!(ANY.to_string(), PUZZLE.to_string());
    assert_eq!(PUZZLE.widen(), DynBoard::from(PUZZLE));
    assert_eq!(Board::from(Solution::new([2, 0, 3, 1])?), SOLVED);
    assert_eq!(DynBoard::from(DynSolution::<8>::new(&[2, 0, 3, 1])?), SOLVED.widen());
    Ok(())
}

#[test]
fn hints() {
    fn describe(hint: Hint) -> Vec<usize> {
        let number = |line| match line {
            Line::Row(row) => row,
            Line::Column(column) => 100 + column,
        };
        match hint {
            Hint::Conflict { first, second } => vec![first.0, first.1, second.0, second.1],
            Hint::OnBlock { square: (row, column) } => vec![row, column],
            Hint::Dead { line } => vec![number(line)],
            Hint::Forced { square, line } | Hint::RuledOut { square, line } => {
                vec![square.0, square.1, number(line)]
            }
            Hint::Solved | Hint::Open => vec![],
            _ => unreachable!(),
        }
    }
    assert_eq!(describe(board!("Q. .Q").hint()), [0, 0, 1, 1]);
    assert_eq!(describe(board!(".! ..").hint()), [0, 1]);
    assert_eq!(describe(board!(".# .#").hint()), [101]);
    assert_eq!(describe(PUZZLE.hint()), [1, 0, 1]);
    assert_eq!(describe(Board::<3>::new().hint()), [1, 1, 0]);
    assert_eq!((SOLVED.hint(), Board::<8>::new().hint()), (Hint::Solved, Hint::Open));
}

#[test]
fn dealing() -> Result<(), Error> {
    const DEALT: Option<Board<8>> = Dealer::new(Level::Medium, 7u32).finish();
    let mut dealer = Dealer::<8>::new(Level::Medium, 7).clone();
    let step: Step<Board<8>> = dealer.advance(u32::MAX);
    assert_eq!(step, Step::Found(DEALT.unwrap()));

    let mut dealer = DynDealer::<16>::new(8usize, Level::Medium, 7)?;
    let puzzle: Option<DynBoard<16>> = dealer.clone().finish();
    assert_eq!(dealer.advance(u32::MAX), Step::Found(puzzle.unwrap()));

    let (Level::Easy | Level::Medium | Level::Hard) = Level::Easy;
    assert!(Level::Easy < Level::Medium && Level::Medium < Level::Hard);

    fn state<T: Clone + Debug + Send + Sync + Unpin>() {}
    fn value<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    state::<(Dealer<8>, DynDealer<8>)>();
    value::<(Hint, Line, Level)>();
    Ok(())
}

#[test]
fn a_tally_of_exactly_its_size() -> Result<(), Error> {
    let mut bytes = [0; Tally::<8>::SAVED_LEN];
    let mut tally = Tally::new(Board::<8>::new());
    assert_eq!(tally.advance(500), None);
    tally.save(&mut bytes)?;
    assert_eq!(Tally::<8>::restore_exact(&bytes)?.advance(u32::MAX), Some(92));
    let [smaller, larger] = [7, 9].map(|expected| Some(Error::SavedSize { size: 8, expected }));
    assert_eq!(Tally::<7>::restore_exact(&bytes).err(), smaller);
    assert_eq!(Tally::<9>::restore_exact(&bytes).err(), larger);
    assert_eq!(Tally::<9>::restore(&bytes)?.size(), 8);
    Ok(())
}
