//! The resumable count.

use queens_core::DynTally;

use crate::QUEENS_MAX_SIZE;
use crate::board::Board;
use crate::pointers::{answer, output};
use crate::state::State;
use crate::status::Status::{self, *};

/// The size of a `queens_tally`, in words of 8 bytes.
pub const QUEENS_TALLY_WORDS: usize = 5 + 2 * QUEENS_MAX_SIZE;

/// A count that is advanced a slice at a time.
#[repr(C)]
pub struct Tally {
    opaque: [u64; QUEENS_TALLY_WORDS],
}

impl State for Tally {
    type Value = DynTally<QUEENS_MAX_SIZE>;
    const TAG: u32 = u32::from_be_bytes(*b"Qtly");
}

/// Starts to count the solutions of `board`, which is not needed afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_tally_init(tally: *mut Tally, board: *const Board) -> Status {
    Status::of(|| {
        let board = unsafe { Board::get(board) }?;
        unsafe { Tally::init(tally, |place| Ok(DynTally::new_in(place, board))) }
    })
}

/// Counts for at most `steps` steps. Returns `QUEENS_PAUSED`, or `QUEENS_DONE` with the `total`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_tally_advance(
    tally: *mut Tally,
    steps: u32,
    total: *mut u64,
) -> Status {
    Status::of(|| {
        let place = unsafe { output(total) }?;
        let Some(count) = unsafe { Tally::get_mut(tally) }?.advance(steps) else {
            return Ok(QUEENS_PAUSED);
        };
        place.write(count);
        Ok(QUEENS_DONE)
    })
}

/// Gives the size of the board that is being counted, as after `queens_tally_restore`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_tally_size(tally: *const Tally, size: *mut usize) -> Status {
    unsafe { answer(size, || Ok(Tally::get(tally)?.size())) }
}
