//! Editing, solving, saving and the table macros, used as a program uses them.
//!
//! Such programs must keep working: add to this file, but never edit what is here.

use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;
use std::mem::MaybeUninit;

use queens_core::{
    Board, DynBoard, DynSearch, DynSolution, DynSolver, Error, PackedTable, Search, Solution,
    Solver, Step, Tally, board, counts, packed_table, table,
};

const PUZZLE: Board<4> = board!("..Q. .... #... ....");
const COLUMNS: [u8; 4] = [2, 0, 3, 1];

#[test]
fn editing() -> Result<(), Error> {
    macro_rules! edit {
        ($board:expr) => {
            const {
                let mut board = $board;
                assert!(board.has_queen(0, 2) && board.is_blocked(2, 0) && board.is_attacked(1, 1));
                assert!(board.remove(0, 2).is_ok() && board.unblock(2, 0).is_ok());
            }
            let mut board = $board;
            board.place(3, 2)?;
            let pairs: Vec<((usize, usize), (usize, usize))> = board.conflicts().clone().collect();
            assert_eq!(pairs, [((0, 2), (3, 2))]);
        };
    }
    const DYNAMIC: DynBoard<9> = {
        let Ok(mut board) = DynBoard::new(4) else { panic!() };
        assert!(board.place(0, 2).is_ok() && board.block(2, 0).is_ok());
        board
    };
    edit!(PUZZLE);
    edit!(DYNAMIC);
    Ok(())
}

#[test]
fn solving() -> Result<(), Error> {
    let mut solver: Solver<4> = const { Solver::new(PUZZLE) };
    let solution = Solution::new(COLUMNS)?;
    assert_eq!(solver.advance(0), Step::Paused);
    assert_eq!([solver.advance(1000u32), solver.advance(1)], [Step::Found(solution), Step::Done]);
    assert_eq!(const { Solver::with_seed(PUZZLE, 7u32).finish() }, Some(solution));

    let (board, solution) = (DynBoard::from(PUZZLE), DynSolution::from(solution));
    let mut solver: DynSolver<4> = DynSolver::new(board);
    assert_eq!((solver.size(), solver.advance(1000u32)), (4usize, Step::Found(solution)));
    assert_eq!(DynSolver::with_seed(board, 7u32).finish(), Some(solution));
    Ok(())
}

#[test]
fn saving() -> Result<(), Error> {
    macro_rules! round_trip {
        ($type:ty, $state:expr) => {{
            let mut bytes = [0; <$type>::SAVED_LEN];
            let len: usize = $state.save(&mut bytes)?;
            <$type>::restore(&bytes[..len])?
        }};
    }
    let board = DynBoard::from(PUZZLE);
    assert_eq!(round_trip!(Board<4>, PUZZLE), PUZZLE);
    assert_eq!(round_trip!(DynBoard<4>, board), board);
    assert_eq!(round_trip!(Search<4>, board.solutions()).count(), 1);
    assert_eq!(round_trip!(DynSearch<32>, PUZZLE.solutions()).size(), 4usize);
    assert_eq!(round_trip!(Tally<32>, PUZZLE.tally()).size(), 4usize);
    const {
        let mut bytes = [0; 256];
        assert!(PUZZLE.save(&mut bytes).is_ok() && Board::<4>::restore(&bytes).is_ok());
        assert!(
            PUZZLE.solutions().save(&mut bytes).is_ok() && Search::<4>::restore(&bytes).is_ok()
        );
        assert!(PUZZLE.tally().save(&mut bytes).is_ok() && Tally::<4>::restore(&bytes).is_ok());
    }
    Ok(())
}

#[test]
fn building_in_place() -> Result<(), Error> {
    let (mut place, mut bytes) = (MaybeUninit::uninit(), [0; 256]);
    assert_eq!(DynBoard::new_in(&mut place, 10), Err(Error::TooLarge { size: 10, capacity: 9 }));
    DynBoard::new_in(&mut place, 6)?.save(&mut bytes)?;
    let board: &mut DynBoard<9> = DynBoard::restore_in(&mut place, &bytes)?;

    DynSearch::new_in(&mut MaybeUninit::uninit(), board).save(&mut bytes)?;
    assert_eq!(DynSearch::<9>::restore_in(&mut MaybeUninit::uninit(), &bytes)?.count(), 4);
    Tally::new_in(&mut MaybeUninit::uninit(), board).save(&mut bytes)?;
    assert_eq!(Tally::<9>::restore_in(&mut MaybeUninit::uninit(), &bytes)?.advance(999), Some(4));
    assert!(DynSolver::new_in(&mut MaybeUninit::uninit(), board, 7u32).finish().is_some());
    Ok(())
}

#[test]
fn errors_of_saving() {
    let errors = [
        Error::BufferTooShort { needed: 20usize },
        Error::Erased,
        Error::Truncated,
        Error::Corrupted,
        Error::LaterVersion { version: 2u8 },
        Error::WrongKind,
        Error::SavedSize { size: 6usize, expected: 8usize },
        Error::Impossible,
    ];
    assert_eq!(HashSet::from(errors.map(|error| error.to_string())).len(), errors.len());
}

#[test]
fn tables() {
    const COUNTS: [u64; 7] = counts();
    static ANSWERS: &[Solution<4>] = table!(PUZZLE);
    const ALL: &[Solution<6>] = table!(6);
    static SIX: PackedTable<6> = packed_table!(6);
    static EXPORTED: PackedTable<6> = PackedTable::from_bytes([0, 1, 0, 0], b"\x59\x21").unwrap();

    assert_eq!((COUNTS[6], ANSWERS[0].columns()), (4, &COLUMNS));
    let first: Option<Solution<6>> = const { SIX.get(0usize) };
    assert_eq!((first, const { (SIX.len(), SIX.is_empty()) }), (Some(ALL[0]), (4usize, false)));
    assert_eq!((SIX.iter().len(), SIX.iter().clone().next_back()), (4, EXPORTED.get(3)));
}

/// Passes by compiling.
const _: fn() = || {
    fn state<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
    fn value<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
    state::<(Solver<8>, DynSolver<8>)>();
    value::<PackedTable<8>>();

    #[cfg(feature = "defmt")]
    {
        fn logged<T: defmt::Format>() {}
        logged::<(Solver<8>, DynSolver<8>, PackedTable<8>)>();
    }
};
