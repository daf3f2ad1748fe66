//! Solutions gathered into `heapless` vectors.

use heapless::Vec;
use queens_core::{Board, DynBoard, Error};

use crate::oracle::Puzzle;

#[test]
fn a_vector_takes_all_the_solutions_or_is_too_small() -> Result<(), Error> {
    let (board, expected) = (Board::<6>::new(), Puzzle::empty(6).solutions());
    let all: Vec<_, 4> = board.solutions().into_vec()?;
    assert!(all.iter().map(|solution| &solution.columns()[..]).eq(&expected));
    let all: Vec<_, 9> = DynBoard::from(board).solutions().into_vec()?;
    assert!(all.iter().map(|solution| solution.columns()).eq(&expected));
    assert_eq!(board.solutions().into_vec::<3>(), Err(Error::TooManySolutions { capacity: 3 }));
    Ok(())
}

#[test]
fn a_full_batch_loses_no_solution() {
    let board = Board::<6>::new();
    let (mut search, mut batch) = (board.solutions(), Vec::<_, 3>::new());
    assert_eq!([search.fill(&mut batch), search.fill(&mut batch)], [3, 0]);
    assert!(batch.into_iter().chain(search).eq(board.solutions()));
    assert_eq!(DynBoard::from(board).solutions().fill(&mut Vec::<_, 9>::new()), 4);
}
