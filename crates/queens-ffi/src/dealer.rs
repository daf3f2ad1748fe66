//! Dealing puzzles.

use queens_core::{DynDealer, Step, internal};

use crate::QUEENS_MAX_SIZE;
use crate::board::Board;
use crate::game::Game;
use crate::pointers::output;
use crate::state::State;
use crate::status::Status::{self, *};

/// How hard a puzzle is, by the hints that it takes.
pub type Level = u32;

/// Following `QUEENS_HINT_FORCED` alone solves it.
pub const QUEENS_EASY: Level = 0;
/// Following `QUEENS_HINT_RULED_OUT` as well solves it, and is needed.
pub const QUEENS_MEDIUM: Level = 1;
/// The hints come to `QUEENS_HINT_OPEN` on the way.
pub const QUEENS_HARD: Level = 2;

/// The size of a `queens_dealer`, in words of 8 bytes.
pub const QUEENS_DEALER_WORDS: usize = 12 + 2 * QUEENS_MAX_SIZE + (QUEENS_MAX_SIZE + 7) / 8;

/// The dealing of one puzzle, a slice at a time.
#[repr(C)]
pub struct Dealer {
    opaque: [u64; QUEENS_DEALER_WORDS],
}

impl State for Dealer {
    type Value = DynDealer<QUEENS_MAX_SIZE>;
    const TAG: u32 = u32::from_be_bytes(*b"Qdlr");
}

/// Starts to deal a puzzle: a board of `size` with some queens on it, and exactly one solution.
///
/// The same size, level and seed give the same puzzle on every target, and in Rust. Sizes from 6
/// have every level. One that a smaller size lacks gives `QUEENS_ERROR_LEVEL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_dealer_init(
    dealer: *mut Dealer,
    size: usize,
    level: Level,
    seed: u32,
) -> Status {
    let level = match level {
        QUEENS_EASY => queens_core::Level::Easy,
        QUEENS_MEDIUM => queens_core::Level::Medium,
        QUEENS_HARD => queens_core::Level::Hard,
        _ => return QUEENS_ERROR_LEVEL,
    };
    Status::of(|| unsafe {
        Dealer::init(dealer, |place| Ok(DynDealer::new_in(place, size, level, seed)?))
    })
}

/// Deals for about `steps` steps. A call may run over by the cost of one hint.
///
/// Returns `QUEENS_PAUSED` until it sets up `puzzle` and returns `QUEENS_FOUND`, and from then on
/// `QUEENS_DONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_dealer_advance(
    dealer: *mut Dealer,
    steps: u32,
    puzzle: *mut Board,
) -> Status {
    Status::of(|| {
        unsafe { output(puzzle) }?;
        match internal::advance_dealer(unsafe { Dealer::get_mut(dealer) }?, steps) {
            Step::Found(dealt) => {
                unsafe { Board::init(puzzle, |place| Ok(place.write(*dealt))) }?;
                Ok(QUEENS_FOUND)
            }
            Step::Paused => Ok(QUEENS_PAUSED),
            Step::Done => Ok(QUEENS_DONE),
        }
    })
}

/// Sets up a new `game` of the dealer's puzzle. Until that is found, it gives `QUEENS_ERROR_STATE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_dealer_game(dealer: *const Dealer, game: *mut Game) -> Status {
    Status::of(|| {
        let dealer = unsafe { Dealer::get(dealer) }?;
        unsafe { Game::init(game, |place| dealer.game_in(place).ok_or(QUEENS_ERROR_STATE)) }
    })
}
