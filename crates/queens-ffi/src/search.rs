//! The resumable search.

use queens_core::{DynSearch, Step};

use crate::QUEENS_MAX_SIZE;
use crate::board::Board;
use crate::pointers::{State, output_columns, write_columns};
use crate::status::Status::{self, *};

/// A search for a board's solutions, in lexicographic order. It takes 640 bytes in every version.
#[repr(C)]
pub struct Search {
    opaque: [u64; 80],
}

impl State for Search {
    /// The size of the board, and its search.
    type Value = (usize, DynSearch<QUEENS_MAX_SIZE>);
    const TAG: u32 = u32::from_be_bytes(*b"Qsch");
}

/// Starts a search of `board`, which is not needed afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_search_init(search: *mut Search, board: *const Board) -> Status {
    Status::of(|| {
        let board = unsafe { Board::get(board) }?;
        unsafe { Search::init(search, (board.size(), board.solutions())) }
    })
}

/// Searches for at most `steps` steps. A step tries one square or takes one queen back.
///
/// Returns `QUEENS_FOUND` with the next solution in `columns`, `QUEENS_PAUSED` or `QUEENS_DONE`.
/// `capacity` is the length of `columns`, and must be at least the size of the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_search_advance(
    search: *mut Search,
    steps: u32,
    columns: *mut u8,
    capacity: usize,
) -> Status {
    Status::of(|| {
        let (size, search) = unsafe { Search::get_mut(search) }?;
        let place = unsafe { output_columns(columns, capacity, *size) }?;
        Ok(match search.advance(steps) {
            Step::Found(solution) => {
                write_columns(place, solution.columns());
                QUEENS_FOUND
            }
            Step::Paused => QUEENS_PAUSED,
            Step::Done => QUEENS_DONE,
        })
    })
}
