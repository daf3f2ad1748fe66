//! Measures instructions and stack, checks each answer, and prints `name value` lines.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_core::{Board, Search, Solution, Step, Tally, solutions, tables};
use queens_firmware::meter::{Meter, stack};
use queens_firmware::{entry, finish, println};

static ALL: [Solution<8>; 92] = solutions();

#[entry]
fn main() -> ! {
    let meter = Meter::new();
    println!("search-size {}", size_of::<Search<8>>());
    profile(&meter, "enumerate", 92, || {
        Search::new(black_box(Board::<8>::new())).map(black_box).count() as u64
    });
    profile(&meter, "table", 11, || (read_forwards(black_box(1)) + read_backwards(1)).into());
    saving(&meter);
    println!("dearest-step {}", (descent(&meter, 21) - descent(&meter, 1)).div_ceil(20));
    for steps in [1, 10, 100, 1000] {
        let of_32 = worst(&meter, Board::<32>::new(), steps);
        println!("advance-8-{steps} {}", worst(&meter, Board::<8>::new(), steps));
        println!("advance-32-{steps} {}", of_32.max(worst(&meter, nearly_solved(), steps)));
    }
    finish(true)
}

fn profile(meter: &Meter, name: &str, expected: u64, work: impl Fn() -> u64) {
    let mut answer = 0;
    println!("{name}-instructions {}", meter.instructions(&mut || answer = work()));
    println!("{name}-stack {}", stack(&mut || answer = work()).0);
    assert_eq!(answer, expected);
}

fn saving(meter: &Meter) {
    let mut search = Search::new(black_box(Board::<8>::new()));
    search.nth(49);
    let (mut bytes, mut len) = ([0; 256], 0);
    println!(
        "save-instructions {}",
        meter.instructions(&mut || len = search.save(&mut bytes).unwrap())
    );
    println!("save-len {len}");
    let mut restore = || search = Search::restore(black_box(&bytes)).unwrap();
    println!("restore-instructions {}", meter.instructions(&mut restore));
    assert_eq!(search.count(), 92 - 50);
}

// One table, used from two places.
#[inline(never)]
fn read_forwards(index: usize) -> u8 {
    ALL.get(index).map_or(0, |solution| solution.columns()[1])
}

#[inline(never)]
fn read_backwards(index: usize) -> u8 {
    ALL.iter().nth_back(black_box(index)).map_or(0, |solution| solution.columns()[6])
}

/// A board on which a search goes straight down, its dearest kind of step, and finds a solution.
fn nearly_solved() -> Board<32> {
    let mut board = Board::new();
    for (row, &column) in tables::first(32).unwrap().iter().enumerate().take(28) {
        board.place(row, column.into()).unwrap();
    }
    board
}

fn descent(meter: &Meter, steps: u32) -> u32 {
    let mut search = Search::new(nearly_solved());
    meter.instructions(&mut || assert!(matches!(search.advance(black_box(steps)), Step::Paused)))
}

/// The most instructions in one `advance(steps)`, of either a search or a tally of `board`.
fn worst<const N: usize>(meter: &Meter, board: Board<N>, steps: u32) -> u32 {
    let (mut search, mut tally) = (Search::new(black_box(board)), Tally::new(black_box(board)));
    let search = || matches!(black_box(search.advance(steps)), Step::Done);
    let tally = || tally.advance(steps).is_some();
    worst_call(meter, steps, search).max(worst_call(meter, steps, tally))
}

/// The most instructions in one call, until `advance` is finished or has had 200,000 steps.
fn worst_call(meter: &Meter, steps: u32, mut advance: impl FnMut() -> bool) -> u32 {
    let (mut worst, mut finished) = (0, false);
    for _ in 0..200_000 / steps {
        worst = worst.max(meter.instructions(&mut || finished = advance()));
        if finished {
            break;
        }
    }
    worst
}
