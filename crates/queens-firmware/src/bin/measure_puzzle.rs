//! Measures free squares, hints, games and the dealer, and prints `name value` lines.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_core::{Board, Dealer, Game, Hint, Level, Solver, Step};
use queens_firmware::meter::{Meter, stack};
use queens_firmware::{entry, finish, println};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

#[entry]
fn main() -> ! {
    let meter = Meter::new();
    positions::<8>(&meter, 40);
    positions::<32>(&meter, 3);
    games::<8>(&meter, 40);
    games::<32>(&meter, 3);
    dealing::<8, 101>(&meter);
    dealing::<32, 5>(&meter);
    finish(true)
}

/// The dearest of all positions in some games of each level, and in some made to be dear.
fn positions<const N: usize>(meter: &Meter, seeds: u32) {
    let dealt = (0..seeds).flat_map(|seed| LEVELS.map(|level| Dealer::new(level, seed).finish()));
    let full = Solver::new(Board::new()).finish().map(Board::from);
    let (mut free, mut dearest, mut deepest) = (0, 0, 0);
    for board in dealt.chain([full, Some(Board::new())]).chain((1..N).map(stripes)) {
        let mut board: Board<N> = board.unwrap();
        loop {
            let mut rows = || (0..N).for_each(|row| _ = black_box(board.free_in_row(row)));
            free = free.max(meter.instructions(&mut rows));
            dearest = dearest.max(meter.instructions(&mut || _ = black_box(board.hint())));
            let (used, hint) = stack(&mut || board.hint());
            deepest = deepest.max(used);
            match hint {
                Hint::Forced { square: (row, column), .. } => board.place(row, column).unwrap(),
                Hint::RuledOut { square: (row, column), .. } => board.block(row, column).unwrap(),
                _ => break,
            }
        }
    }
    println!("free-{N} {free}\nhint-{N} {dearest}\nhint-stack-{N} {deepest}");
}

/// The dearest of each call in the same games, and from the empty board, played by their hints.
fn games<const N: usize>(meter: &Meter, seeds: u32) {
    let dealt = (0..seeds).flat_map(|seed| LEVELS.map(|level| Dealer::new(level, seed).finish()));
    let (mut most, mut page) = ([0; 5], [0; Game::<32>::SAVED_LEN]);
    for board in dealt.chain([Some(Board::<N>::new())]) {
        let solution = Solver::new(board.unwrap()).finish().unwrap();
        let mut game = Game::<N>::new(board.unwrap().into(), solution.columns()).unwrap();
        let (mut frame, mut hint, mut has_moved) = ([[0; 4]; N], Hint::Open, true);
        while has_moved {
            let costs = [
                meter.instructions(&mut || draw(black_box(&game), black_box(&mut frame))),
                meter.instructions(&mut || hint = game.hint()),
                meter.instructions(&mut || has_moved = game.follow(hint)),
                meter.instructions(&mut || _ = black_box(game.save(&mut page))),
                meter.instructions(&mut || _ = black_box(&Game::<N>::restore(&page))),
            ];
            most = core::array::from_fn(|index| most[index].max(costs[index]));
        }
        assert!(game.is_solved());
    }
    for (name, cost) in ["frame", "hint", "move", "save", "restore"].iter().zip(most) {
        println!("game-{name}-{N} {cost}");
    }
    println!("game-size-{N} {}", size_of::<Game<N>>());
}

fn draw<const N: usize>(game: &Game<N>, frame: &mut [[u32; 4]; N]) {
    for (row, masks) in frame.iter_mut().enumerate().take(game.size()) {
        let (queens, dealt) = (game.queens_in_row(row), game.dealt_in_row(row));
        *masks = [queens, dealt, game.marks_in_row(row), game.free_in_row(row)];
    }
}

/// Three free squares in each row, the most at which a hint has to try the row against all others.
/// For an odd `slope`, the columns have three too.
fn stripes<const N: usize>(slope: usize) -> Option<Board<N>> {
    let mut board = Board::new();
    for (row, offset) in (0..N).flat_map(|row| (0..N).map(move |offset| (row, offset))) {
        if ![0, 1, N / 2 + 1].contains(&offset) {
            board.block(row, (row * slope + offset) % N).ok()?;
        }
    }
    Some(board)
}

fn dealing<const N: usize, const SEEDS: usize>(meter: &Meter) {
    let mut dearest_median = 0;
    for level in LEVELS {
        let mut totals: [u32; SEEDS] =
            core::array::from_fn(|seed| deal::<N>(meter, level, seed as u32, 1000).total);
        totals.sort_unstable();
        dearest_median = dearest_median.max(totals[SEEDS / 2]);
    }
    println!("deal-{N} {dearest_median}");
    let deals = || (0..SEEDS as u32).flat_map(|seed| LEVELS.map(|level| (level, seed)));
    for steps in [1, 10, 100, 1000] {
        let calls = deals().map(|(level, seed)| deal::<N>(meter, level, seed, steps).dearest_call);
        println!("deal-advance-{N}-{steps} {}", calls.max().unwrap());
    }
    let used = deals().take(9).map(|(level, seed)| {
        let mut dealer = Dealer::<N>::new(level, seed);
        stack(&mut || dealer.advance(u32::MAX)).0
    });
    println!("dealer-stack-{N} {}", used.max().unwrap());
    println!("dealer-size-{N} {}", size_of::<Dealer<N>>());
}

/// In instructions.
struct Cost {
    /// From `Dealer::new` to the puzzle.
    total: u32,
    dearest_call: u32,
}

/// Each slice is measured alone, since the clock wraps after a few million instructions.
fn deal<const N: usize>(meter: &Meter, level: Level, seed: u32, steps: u32) -> Cost {
    let (mut dealer, mut step) = (Dealer::<N>::new(level, seed), Step::Paused);
    let total = meter.instructions(&mut || dealer = Dealer::new(level, seed));
    let mut cost = Cost { total, dearest_call: 0 };
    while step == Step::Paused {
        let call = meter.instructions(&mut || step = dealer.advance(steps));
        cost = Cost { total: cost.total + call, dearest_call: cost.dearest_call.max(call) };
    }
    assert!(matches!(step, Step::Found(puzzle) if Solver::new(puzzle).finish().is_some()));
    cost
}
