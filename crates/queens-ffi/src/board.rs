//! Boards, and counting and checking on them.

use queens_core::DynBoard;

use crate::QUEENS_MAX_SIZE;
use crate::pointers::{State, input_columns, output};
use crate::status::Status::{self, QUEENS_OK};

/// A size, with placed queens and blocked squares. It takes 320 bytes in every version.
#[repr(C)]
pub struct Board {
    opaque: [u64; 40],
}

impl State for Board {
    type Value = DynBoard<QUEENS_MAX_SIZE>;
    const TAG: u32 = u32::from_be_bytes(*b"Qbrd");
}

/// Counts the solutions of the empty board of `size`, by search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_count(size: usize, total: *mut u64) -> Status {
    Status::of(|| {
        unsafe { output(total) }?.write(DynBoard::<QUEENS_MAX_SIZE>::new(size)?.count());
        Ok(QUEENS_OK)
    })
}

/// Returns `QUEENS_OK` if `columns` is a solution of the empty board of `size`, or else the fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_check(columns: *const u8, size: usize) -> Status {
    Status::of(|| {
        queens_core::check(unsafe { input_columns(columns, size) }?)?;
        Ok(QUEENS_OK)
    })
}

/// Sets up an empty board of `size`, from 0 to `QUEENS_MAX_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_init(board: *mut Board, size: usize) -> Status {
    Status::of(|| unsafe { Board::init(board, DynBoard::new(size)?) })
}

/// Puts a queen on a square. Queens that attack each other make a board with no solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_place(
    board: *mut Board,
    row: usize,
    column: usize,
) -> Status {
    Status::of(|| {
        unsafe { Board::get_mut(board) }?.place(row, column)?;
        Ok(QUEENS_OK)
    })
}

/// Blocks a square, so that no solution has a queen there. Queens still attack across it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_block(
    board: *mut Board,
    row: usize,
    column: usize,
) -> Status {
    Status::of(|| {
        unsafe { Board::get_mut(board) }?.block(row, column)?;
        Ok(QUEENS_OK)
    })
}

/// Counts the solutions of `board`. To do so a slice at a time, use a `queens_tally`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_count(board: *const Board, total: *mut u64) -> Status {
    Status::of(|| {
        unsafe { output(total) }?.write(unsafe { Board::get(board) }?.count());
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
