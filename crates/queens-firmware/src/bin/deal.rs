//! The image of `solve`, with hints and a dealer too.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_core::{Board, Dealer, Level, Solver, Step};
use queens_firmware::{entry, finish};

#[entry]
fn main() -> ! {
    let mut board = Board::<32>::new();
    let (seed, steps) = (black_box(7), black_box(u32::MAX));
    black_box(&mut board);
    let step = Solver::with_seed(board, seed).advance(steps);
    black_box(&board.hint());
    let dealt = Dealer::<32>::new(black_box(Level::Medium), seed).advance(steps);
    finish(matches!((black_box(&step), black_box(&dealt)), (Step::Found(_), Step::Found(_))))
}
