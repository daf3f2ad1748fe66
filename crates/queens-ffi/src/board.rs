//! Boards: setting one up, changing it, reading it and checking a placement on it.

use core::ffi::c_int;

use queens_core::DynBoard;

use crate::QUEENS_MAX_SIZE;
use crate::pointers::{answer, input_columns};
use crate::state::State;
use crate::status::Status::{self, *};

pub(crate) type CoreBoard = DynBoard<QUEENS_MAX_SIZE>;

/// The size of a `queens_board`, in words of 8 bytes.
pub const QUEENS_BOARD_WORDS: usize = 1 + QUEENS_MAX_SIZE;

/// A size, with placed queens and blocked squares.
#[repr(C)]
pub struct Board {
    opaque: [u64; QUEENS_BOARD_WORDS],
}

impl State for Board {
    type Value = CoreBoard;
    const TAG: u32 = u32::from_be_bytes(*b"Qbrd");
}

/// Sets up an empty board of `size`, from 0 to `QUEENS_MAX_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_init(board: *mut Board, size: usize) -> Status {
    Status::of(|| unsafe { Board::init(board, |place| Ok(DynBoard::new_in(place, size)?)) })
}

/// Gives the number of rows, as after `queens_board_restore`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_size(board: *const Board, size: *mut usize) -> Status {
    unsafe { answer(size, || Ok(Board::get(board)?.size())) }
}

/// Puts a queen on a square. Queens that attack each other make a board with no solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_place(
    board: *mut Board,
    row: usize,
    column: usize,
) -> Status {
    unsafe { Board::change(board, |board| board.place(row, column)) }
}

/// Takes the queen off a square. It is no error if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_remove(
    board: *mut Board,
    row: usize,
    column: usize,
) -> Status {
    unsafe { Board::change(board, |board| board.remove(row, column)) }
}

/// Blocks a square, so that no solution has a queen there. Queens still attack across it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_block(
    board: *mut Board,
    row: usize,
    column: usize,
) -> Status {
    unsafe { Board::change(board, |board| board.block(row, column)) }
}

/// Opens a blocked square again. It is no error if it is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_unblock(
    board: *mut Board,
    row: usize,
    column: usize,
) -> Status {
    unsafe { Board::change(board, |board| board.unblock(row, column)) }
}

/// Sets `yes` to 1 if a queen is placed on the square, and else to 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_has_queen(
    board: *const Board,
    row: usize,
    column: usize,
    yes: *mut c_int,
) -> Status {
    unsafe { ask(board, row, column, yes, DynBoard::has_queen) }
}

/// Sets `yes` to 1 if the square is blocked, and else to 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_is_blocked(
    board: *const Board,
    row: usize,
    column: usize,
    yes: *mut c_int,
) -> Status {
    unsafe { ask(board, row, column, yes, DynBoard::is_blocked) }
}

/// Sets `yes` to 1 if a queen on some other square attacks this one, and else to 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_is_attacked(
    board: *const Board,
    row: usize,
    column: usize,
    yes: *mut c_int,
) -> Status {
    unsafe { ask(board, row, column, yes, DynBoard::is_attacked) }
}

/// Returns `QUEENS_OK` if `columns` is a solution of the empty board of `size`, or else the fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_check(columns: *const u8, size: usize) -> Status {
    Status::of(|| {
        queens_core::check(unsafe { input_columns(columns, size) }?)?;
        Ok(QUEENS_OK)
    })
}

/// Returns `QUEENS_OK` if the `size` entries of `columns` are a solution of `board`, or else the
/// fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_check(
    board: *const Board,
    columns: *const u8,
    size: usize,
) -> Status {
    Status::of(|| {
        unsafe { Board::get(board) }?.check(unsafe { input_columns(columns, size) }?)?;
        Ok(QUEENS_OK)
    })
}

unsafe fn ask(
    board: *const Board,
    row: usize,
    column: usize,
    yes: *mut c_int,
    test: impl FnOnce(&CoreBoard, usize, usize) -> bool,
) -> Status {
    let work = || match unsafe { Board::get(board) }? {
        board if row.max(column) < board.size() => Ok(test(board, row, column).into()),
        _ => Err(QUEENS_ERROR_OFF_BOARD),
    };
    unsafe { answer(yes, work) }
}
