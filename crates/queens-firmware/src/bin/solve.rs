//! The baseline, with a solver of 32 rows.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_core::{Board, Solver, Step};
use queens_firmware::{entry, finish};

#[entry]
fn main() -> ! {
    let mut board = Board::<32>::new();
    let (seed, steps) = (black_box(7), black_box(u32::MAX));
    black_box(&mut board);
    let step = Solver::with_seed(board, seed).advance(steps);
    finish(matches!(black_box(&step), Step::Found(_)))
}
