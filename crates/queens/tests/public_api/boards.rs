//! Boards, solving, listing, checking and writing.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::fmt::Debug;
use std::io;
use std::iter::FusedIterator;
use std::time::Duration;

use queens::{
    Board, BoardError, Cancel, CheckError, Checker, CountError, Counter, Fault, Format,
    MAX_INPUT_BYTES, ReadError, Solution, Solutions, SolveError, Solver, Square, WriteError,
    Writer,
};

type Outcome = Result<(), Box<dyn Error>>;

#[test]
fn types_have_the_usual_traits() {
    fn value<T: Clone + Debug + Eq + std::hash::Hash + Send + Sync + 'static>() {}
    fn settings<T: Clone + Debug + Default + Send + Sync>() {}
    fn error<T: Error + Send + Sync + 'static>() {}
    fn stream<T: FusedIterator + Debug + Send + Sync + 'static>() {}
    value::<(Board, Solution, Square, Fault, Format)>();
    settings::<(Solver, Checker)>();
    error::<BoardError>();
    error::<CheckError>();
    error::<Fault>();
    error::<ReadError>();
    error::<SolveError>();
    error::<WriteError>();
    stream::<Solutions>();
}

#[test]
fn setting_up_a_board() -> Outcome {
    let mut board: Board = Board::new(4)?;
    assert!(board.is_empty());
    let square: Square = board.square("c4")?;
    let (row, column): (usize, usize) = (square.row(), square.column());
    board.place(row, column)?;
    board.block(3, 3)?;
    assert_eq!(board.size(), 4);
    assert_eq!(board.queens().collect::<BTreeSet<Square>>(), [square].into());
    assert_eq!(board.blocked().next().unwrap().to_string(), "d1 (row 4, column 4)");
    assert_eq!(board.conflict(), None::<Fault>);
    assert_eq!(board.to_string().parse::<Board>()?, board);

    let size: usize = Board::MAX_SIZE + 1;
    assert!(
        matches!(Board::new(size), Err(BoardError::TooLarge { size, limit, .. }) if size > limit)
    );
    assert_eq!(board.place(4, 0), Err(BoardError::OffBoard { row: 4, column: 0 }));
    assert_eq!(board.square("4c"), Err(BoardError::NotASquare("4c".into())));
    assert_eq!(board.square("e1"), Err(BoardError::NoSuchSquare { name: "e1".into(), size: 4 }));
    Ok(())
}

#[test]
fn reading_a_board() -> Outcome {
    let limit: u64 = MAX_INPUT_BYTES;
    assert!(limit >= 256 << 20);
    assert_eq!(Board::read(io::Cursor::new("3 0 0 0"))?.queens().count(), 1);
    let error: ReadError = Board::read("\n9 0 0 0".as_bytes()).unwrap_err();
    assert_eq!(error.line(), Some(2usize));
    assert!(error.io_error().is_none());
    assert!(ReadError::from(io::Error::other("lost")).io_error().is_some());
    Ok(())
}

#[test]
fn solving_listing_and_counting() -> Outcome {
    let board: Board = "3 0 0 0".parse()?;
    let cancel = Cancel::new();
    let solver = Solver::new().seed(7u64).timeout(Duration::MAX).cancel_on(cancel.clone());
    let solution: Solution = solver.solve(&board)?.unwrap();
    assert_eq!((solution.size(), solution.column(0)), (4usize, Some(2usize)));
    assert_eq!(solution.columns().len(), 4);
    assert_eq!(solution.columns().rev().collect::<Vec<usize>>(), [1, 3, 0, 2]);
    assert_eq!(solution.to_string(), "3 1 4 2");
    assert_eq!(solver.solve_empty(3)?, None);

    let all: Solutions = solver.list(&board)?;
    assert_eq!(all.collect::<Result<HashSet<Solution>, SolveError>>()?, [solution.clone()].into());
    assert!(solver.list_unique(4)?.next().unwrap()? < solution);
    let count: Result<u128, CountError> = Counter::new().count(&board);
    assert_eq!(count?, 1);

    let refused = solver.solve_empty(usize::MAX);
    assert!(matches!(refused, Err(SolveError::TooLarge { size, limit, .. }) if size > limit));
    assert_eq!(Solver::new().timeout(Duration::ZERO).solve(&board), Err(SolveError::TimedOut));
    cancel.cancel();
    assert_eq!(solver.solve(&board), Err(SolveError::Cancelled));
    Ok(())
}

#[test]
fn checking() -> Outcome {
    let board: Board = "..Q.\n....\n....\n....".parse()?;
    let (mirror, given) = (Solution::new([1, 3, 0, 2])?, board.square("c4")?);
    assert_eq!(board.check(&mirror), Err(Fault::MissingQueen(given)));
    assert_eq!(board.check(&Solution::new([0])?), Err(Fault::WrongSize { size: 1, expected: 4 }));
    assert!(matches!("x".parse::<Board>()?.check(&Solution::new([0])?), Err(Fault::Blocked(_))));
    assert!(matches!(Solution::new(0..2), Err(Fault::Attack(first, second)) if first < second));
    assert_eq!(Solution::new(vec![1]), Err(Fault::OffBoard { row: 0, column: 1 }));

    let checked: u64 = Checker::new().board(&board).zero_based(true).check(&b"2 0 3 1"[..])?;
    assert_eq!(checked, 1);
    assert!(matches!(Checker::new().check(io::empty()), Err(CheckError::Read(_))));
    assert!(matches!(
        Checker::new().check(&b"2 0 3 1"[..]),
        Err(CheckError::Fault { fault: Fault::EmptyRow(1), line: 1, may_be_zero_based: true, .. })
    ));
    Ok(())
}

#[test]
fn writing() -> Outcome {
    use Format::{Chequered, Coloured, Columns, Fen, Json, Svg};
    let (board, solution) = (Board::new(4)?, Solution::new([1, 3, 0, 2])?);
    for format in [Columns, Format::Board, Chequered, Coloured, Fen, Json, Svg] {
        format.check_size(4)?;
        let mut writer: Writer<'_, Vec<u8>> = Writer::new(Vec::new(), format).board(&board);
        writer.write(&solution)?;
        writer.flush()?;
        assert!(writer.finish()?.ends_with(b"\n"));
    }
    assert!(
        matches!(Svg.check_size(usize::MAX), Err(WriteError::TooLarge { size, limit, .. }) if size > limit)
    );
    let full = Writer::new(&mut [0u8; 2][..], Columns).write(&solution);
    assert!(matches!(full, Err(WriteError::Io(_))));
    assert!(!WriteError::SheetFull.to_string().is_empty());
    Ok(())
}
