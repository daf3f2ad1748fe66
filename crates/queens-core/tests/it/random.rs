//! Seeded puzzles, and their boards.

use fastrand::Rng;
use queens_core::DynBoard;

use crate::oracle::Puzzle;

/// A puzzle with up to so many marks, anywhere at all.
pub(crate) fn puzzle(rng: &mut Rng, size: usize, queens: usize, blocks: usize) -> Puzzle {
    let mut squares = |most| {
        let count = if size == 0 { 0 } else { rng.usize(0..=most) };
        Vec::from_iter((0..count).map(|_| (rng.usize(0..size), rng.usize(0..size))))
    };
    Puzzle { size, placed: squares(queens), blocked: squares(blocks) }
}

pub(crate) fn board_of(puzzle: &Puzzle) -> DynBoard<32> {
    let mut board = DynBoard::new(puzzle.size).unwrap();
    puzzle.placed.iter().for_each(|&(row, column)| board.place(row, column).unwrap());
    puzzle.blocked.iter().for_each(|&(row, column)| board.block(row, column).unwrap());
    board
}
