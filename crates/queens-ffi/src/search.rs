//! The resumable search.

use queens_core::DynSearch;

use crate::QUEENS_MAX_SIZE;
use crate::board::Board;
use crate::pointers::{answer, output_slice, write_step};
use crate::state::State;
use crate::status::Status;

/// The size of a `queens_search`, in words of 8 bytes.
pub const QUEENS_SEARCH_WORDS: usize = 3 + 2 * QUEENS_MAX_SIZE;

/// A search for a board's solutions, in lexicographic order.
#[repr(C)]
pub struct Search {
    opaque: [u64; QUEENS_SEARCH_WORDS],
}

impl State for Search {
    type Value = DynSearch<QUEENS_MAX_SIZE>;
    const TAG: u32 = u32::from_be_bytes(*b"Qsch");
}

/// Starts a search of `board`, which is not needed afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_search_init(search: *mut Search, board: *const Board) -> Status {
    Status::of(|| {
        let board = unsafe { Board::get(board) }?;
        unsafe { Search::init(search, |place| Ok(DynSearch::new_in(place, board))) }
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
        let search = unsafe { Search::get_mut(search) }?;
        let place = unsafe { output_slice(columns, capacity, search.size()) }?;
        Ok(write_step(place, &search.advance(steps)))
    })
}

/// Gives the size of the board that is being searched, as after `queens_search_restore`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_search_size(search: *const Search, size: *mut usize) -> Status {
    unsafe { answer(size, || Ok(Search::get(search)?.size())) }
}

/// Writes the columns of the queens that the search now has down, from row 0, and their `count`.
///
/// `capacity` is the length of `columns`, and must be at least the size of the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_search_placed(
    search: *const Search,
    columns: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> Status {
    let work = || {
        let search = unsafe { Search::get(search) }?;
        let places = unsafe { output_slice(columns, capacity, search.size()) }?;
        for (place, column) in places.iter_mut().zip(search.placed()) {
            place.write(column);
        }
        Ok(search.placed().len())
    };
    unsafe { answer(count, work) }
}
