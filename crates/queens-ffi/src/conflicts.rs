//! The placed queens that attack each other.

use crate::board::Board;
use crate::pointers::{answer, output_slice};
use crate::state::State;
use crate::status::Status;

/// Two queens that attack each other. The first comes before the second in reading order.
#[repr(C)]
pub struct Conflict {
    first_row: u8,
    first_column: u8,
    second_row: u8,
    second_column: u8,
}

/// Counts the pairs of placed queens that attack each other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_conflict_count(
    board: *const Board,
    count: *mut usize,
) -> Status {
    unsafe { answer(count, || Ok(Board::get(board)?.conflicts().count())) }
}

/// Writes each pair of placed queens that attack each other, in reading order, and their `count`.
///
/// `capacity` is the length of `conflicts`. K queens make at most K * (K - 1) / 2 pairs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_conflicts(
    board: *const Board,
    conflicts: *mut Conflict,
    capacity: usize,
    count: *mut usize,
) -> Status {
    let work = || {
        let board = unsafe { Board::get(board) }?;
        let places = unsafe { output_slice(conflicts, capacity, board.conflicts().count()) }?;
        for (place, (first, second)) in places.iter_mut().zip(board.conflicts()) {
            place.write(Conflict {
                first_row: first.0 as u8,
                first_column: first.1 as u8,
                second_row: second.0 as u8,
                second_column: second.1 as u8,
            });
        }
        Ok(places.len())
    };
    unsafe { answer(count, work) }
}
