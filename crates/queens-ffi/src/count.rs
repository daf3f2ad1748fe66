//! Counts that run to the end.
//!
//! A count keeps its rows on the stack. So that a small board does not pay for 32, each of two
//! capacities has a function of its own, which is never inlined. With a maximum size of 16 or less
//! the two are one, and the code for a large board is not linked.

use queens_core::internal;

use crate::QUEENS_MAX_SIZE;
use crate::board::{Board, CoreBoard};
use crate::pointers::answer;
use crate::state::State;
use crate::status::Status::{self, *};

const SMALL: usize = if QUEENS_MAX_SIZE < 16 { QUEENS_MAX_SIZE } else { 16 };

/// Counts the solutions of the empty board of `size`, by search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_count(size: usize, total: *mut u64) -> Status {
    let count = if is_small(size) { count_empty::<SMALL> } else { count_empty::<QUEENS_MAX_SIZE> };
    unsafe { answer(total, || count(size).ok_or(QUEENS_ERROR_SIZE)) }
}

/// Counts the solutions of `board`. To do so a slice at a time, use a `queens_tally`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_count(board: *const Board, total: *mut u64) -> Status {
    let work = || {
        let board = unsafe { Board::get(board) }?;
        let count = if is_small(board.size()) {
            count_board::<SMALL>
        } else {
            count_board::<QUEENS_MAX_SIZE>
        };
        count(board).ok_or(QUEENS_ERROR_SIZE)
    };
    unsafe { answer(total, work) }
}

fn is_small(size: usize) -> bool {
    size <= SMALL
}

#[inline(never)]
fn count_empty<const ROWS: usize>(size: usize) -> Option<u64> {
    internal::count_empty::<ROWS>(size)
}

#[inline(never)]
fn count_board<const ROWS: usize>(board: &CoreBoard) -> Option<u64> {
    internal::count_board::<ROWS, QUEENS_MAX_SIZE>(board)
}
