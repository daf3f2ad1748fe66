//! States as bytes that outlive a power cut and a firmware update.

use core::mem::MaybeUninit;
use core::slice;

use queens_core::internal::{Kind, check_record};
use queens_core::{DynBoard, DynSearch, DynTally, Error};

use crate::QUEENS_MAX_SIZE;
use crate::board::Board;
use crate::game::{CoreGame, Game};
use crate::pointers::{answer, input, output, output_slice};
use crate::search::Search;
use crate::state::State;
use crate::status::Status;
use crate::tally::Tally;

/// The header has it from `cbindgen.toml`.
const QUEENS_ANY_SIZE: usize = usize::MAX;

/// The most bytes that `queens_board_save` writes.
pub const QUEENS_BOARD_SAVED_LEN: usize = 12 + 2 * QUEENS_MAX_SIZE * ((QUEENS_MAX_SIZE + 7) / 8);
/// The most bytes that `queens_game_save` writes.
pub const QUEENS_GAME_SAVED_LEN: usize =
    76 + QUEENS_MAX_SIZE * (1 + 3 * ((QUEENS_MAX_SIZE + 7) / 8));
/// The most bytes that `queens_search_save` writes.
pub const QUEENS_SEARCH_SAVED_LEN: usize = 13 + QUEENS_MAX_SIZE * ((QUEENS_MAX_SIZE + 15) / 8);
/// The most bytes that `queens_tally_save` writes.
pub const QUEENS_TALLY_SAVED_LEN: usize = 9 + QUEENS_SEARCH_SAVED_LEN;

// cbindgen needs the formulas spelled out.
const _: () = {
    assert!(QUEENS_BOARD_SAVED_LEN == DynBoard::<QUEENS_MAX_SIZE>::SAVED_LEN);
    assert!(QUEENS_GAME_SAVED_LEN == CoreGame::SAVED_LEN);
    assert!(QUEENS_SEARCH_SAVED_LEN == DynSearch::<QUEENS_MAX_SIZE>::SAVED_LEN);
    assert!(QUEENS_TALLY_SAVED_LEN == DynTally::<QUEENS_MAX_SIZE>::SAVED_LEN);
};

/// Saves `board` to `bytes`, which has room for `capacity`, and gives the `length` written.
///
/// The bytes are the same on every target and in Rust, and later versions restore them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_save(
    board: *const Board,
    bytes: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> Status {
    unsafe { save(board, bytes, capacity, length, DynBoard::save) }
}

/// Sets up `board` from saved bytes. `length` may reach past them, as to the end of a flash page.
///
/// Bytes that were saved from a board of another `size` give `QUEENS_ERROR_SIZE`, unless `size` is
/// `QUEENS_ANY_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_restore(
    board: *mut Board,
    size: usize,
    bytes: *const u8,
    length: usize,
) -> Status {
    unsafe { restore(board, Kind::Board, size, bytes, length, DynBoard::restore_in) }
}

/// Saves `game` with its moves, in the way of `queens_board_save`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_save(
    game: *const Game,
    bytes: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> Status {
    unsafe { save(game, bytes, capacity, length, CoreGame::save) }
}

/// Sets up `game` to go on from saved bytes, in the way of `queens_board_restore`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_restore(
    game: *mut Game,
    size: usize,
    bytes: *const u8,
    length: usize,
) -> Status {
    unsafe { restore(game, Kind::Game, size, bytes, length, CoreGame::restore_in) }
}

/// Saves `search` as far as it has come, in the way of `queens_board_save`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_search_save(
    search: *const Search,
    bytes: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> Status {
    unsafe { save(search, bytes, capacity, length, DynSearch::save) }
}

/// Sets up `search` to go on from saved bytes, in the way of `queens_board_restore`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_search_restore(
    search: *mut Search,
    size: usize,
    bytes: *const u8,
    length: usize,
) -> Status {
    unsafe { restore(search, Kind::Search, size, bytes, length, DynSearch::restore_in) }
}

/// Saves `tally` as far as it has come, in the way of `queens_board_save`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_tally_save(
    tally: *const Tally,
    bytes: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> Status {
    unsafe { save(tally, bytes, capacity, length, DynTally::save) }
}

/// Sets up `tally` to go on from saved bytes, in the way of `queens_board_restore`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_tally_restore(
    tally: *mut Tally,
    size: usize,
    bytes: *const u8,
    length: usize,
) -> Status {
    unsafe { restore(tally, Kind::Tally, size, bytes, length, DynTally::restore_in) }
}

unsafe fn save<S: State>(
    state: *const S,
    bytes: *mut u8,
    capacity: usize,
    length: *mut usize,
    save: impl Fn(&S::Value, &mut [u8]) -> Result<usize, Error>,
) -> Status {
    let work = || {
        let value = unsafe { S::get(state) }?;
        // The buffer may be uninitialised, so the part that will be written is cleared first.
        let needed = match save(value, &mut []) {
            Err(Error::BufferTooShort { needed }) => needed,
            outcome => outcome?,
        };
        unsafe { output_slice(bytes, capacity, needed) }?.fill(MaybeUninit::new(0));
        Ok(save(value, unsafe { slice::from_raw_parts_mut(bytes, needed) })?)
    };
    unsafe { answer(length, work) }
}

unsafe fn restore<S: State>(
    state: *mut S,
    kind: Kind,
    size: usize,
    bytes: *const u8,
    length: usize,
    restore: impl for<'a> FnOnce(
        &'a mut MaybeUninit<S::Value>,
        &[u8],
    ) -> Result<&'a mut S::Value, Error>,
) -> Status {
    Status::of(|| {
        unsafe { output(state) }?;
        let bytes = unsafe { input(bytes, length) }?;
        if size != QUEENS_ANY_SIZE {
            check_record(bytes, kind, size)?;
        }
        unsafe { S::init(state, |place| Ok(restore(place, bytes)?)) }
    })
}
