//! Measures the solver, checks each answer, and prints `name value` lines.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_core::{Board, Solution, Solver, Step, tables};
use queens_firmware::meter::{Meter, stack};
use queens_firmware::{entry, finish, println};

const BOARDS: usize = 200;

#[entry]
fn main() -> ! {
    let meter = Meter::new();
    let mut totals = [0; BOARDS];
    for (total, board) in totals.iter_mut().zip(boards()) {
        *total = solve(&meter, board, 1000).total;
    }
    totals.sort_unstable();
    println!("solver-median {}", totals[BOARDS / 2]);
    println!("solver-worst {}", totals[BOARDS - 1]);
    for steps in [1, 10, 100, 1000] {
        let boards = boards().take(50).chain([solved()]);
        let calls = boards.map(|board| solve(&meter, board, steps).dearest_call);
        println!("solver-advance-{steps} {}", calls.max().unwrap());
    }

    println!("solver-size {}", size_of::<Solver<32>>());
    let deepest = boards().take(20).map(|board| {
        let mut solver = Solver::new(board);
        let (used, step) = stack(&mut || solver.advance(u32::MAX));
        check(board, step);
        used
    });
    println!("solver-stack {}", deepest.max().unwrap());
    finish(true)
}

/// Boards of 32 with two and three queens in turn, at random, which do not attack each other.
fn boards() -> impl Iterator<Item = Board<32>> {
    let mut random = fastrand::Rng::with_seed(1850);
    (0..BOARDS).map(move |index| {
        let (mut board, mut missing) = (Board::new(), 2 + index % 2);
        while missing > 0 {
            let (row, column) = (random.u8(..32).into(), random.u8(..32).into());
            if !board.has_queen(row, column) && !board.is_attacked(row, column) {
                board.place(row, column).unwrap();
                missing -= 1;
            }
        }
        board
    })
}

/// A board on which every other step places a queen, the dearest kind.
fn solved() -> Board<32> {
    let mut board = Board::new();
    for (row, &column) in tables::first(32).unwrap().iter().enumerate() {
        board.place(row, column.into()).unwrap();
    }
    board
}

/// In instructions.
struct Cost {
    /// From `Solver::new` to the solution.
    total: u32,
    dearest_call: u32,
}

/// Each slice is measured alone, since the clock wraps after a few million instructions.
fn solve(meter: &Meter, board: Board<32>, steps: u32) -> Cost {
    let (mut solver, mut step) = (Solver::new(board), Step::Paused);
    let total = meter.instructions(&mut || solver = Solver::new(black_box(board)));
    let mut cost = Cost { total, dearest_call: 0 };
    while step == Step::Paused {
        let call = meter.instructions(&mut || step = solver.advance(steps));
        cost = Cost { total: cost.total + call, dearest_call: cost.dearest_call.max(call) };
    }
    check(board, step);
    cost
}

fn check(board: Board<32>, step: Step<Solution<32>>) {
    assert!(matches!(step, Step::Found(found) if board.check(found.columns()).is_ok()));
}
