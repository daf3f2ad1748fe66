//! What a board says about its rows, and the squares that this leaves to a search.

use crate::base::frame::Frame;
use crate::base::masks::{bit, first_columns};
use crate::error::Error;
use crate::solution::check::check;

/// One row of a board. Bit `c` of a mask stands for column `c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Row {
    pub(crate) queens: u32,
    pub(crate) blocked: u32,
}

impl Row {
    pub(crate) const EMPTY: Self = Self { queens: 0, blocked: 0 };

    /// The squares where this row's queen may stand, whatever the other rows hold.
    pub(crate) const fn allowed(self) -> u32 {
        match self.queens {
            0 => !self.blocked,
            queens if queens & (queens - 1) == 0 => queens & !self.blocked,
            _ => 0,
        }
    }
}

pub(crate) const fn place(rows: &mut [Row], row: usize, column: usize) -> Result<(), Error> {
    mark(rows, row, column, Row { queens: bit(column), blocked: 0 })
}

pub(crate) const fn block(rows: &mut [Row], row: usize, column: usize) -> Result<(), Error> {
    mark(rows, row, column, Row { queens: 0, blocked: bit(column) })
}

const fn mark(rows: &mut [Row], row: usize, column: usize, marks: Row) -> Result<(), Error> {
    if row >= rows.len() || column >= rows.len() {
        return Err(Error::OffBoard { row, column });
    }
    rows[row].queens |= marks.queens;
    rows[row].blocked |= marks.blocked;
    Ok(())
}

pub(crate) const fn remove(rows: &mut [Row], row: usize, column: usize) -> Result<(), Error> {
    clear(rows, row, column, Row { queens: bit(column), blocked: 0 })
}

pub(crate) const fn unblock(rows: &mut [Row], row: usize, column: usize) -> Result<(), Error> {
    clear(rows, row, column, Row { queens: 0, blocked: bit(column) })
}

const fn clear(rows: &mut [Row], row: usize, column: usize, marks: Row) -> Result<(), Error> {
    if row >= rows.len() || column >= rows.len() {
        return Err(Error::OffBoard { row, column });
    }
    rows[row].queens &= !marks.queens;
    rows[row].blocked &= !marks.blocked;
    Ok(())
}

pub(crate) const fn has_queen(rows: &[Row], row: usize, column: usize) -> bool {
    row < rows.len() && column < rows.len() && rows[row].queens & bit(column) != 0
}

pub(crate) const fn is_blocked(rows: &[Row], row: usize, column: usize) -> bool {
    row < rows.len() && column < rows.len() && rows[row].blocked & bit(column) != 0
}

/// Whether no queen is placed and no square is blocked.
pub(crate) const fn are_empty(mut rows: &[Row]) -> bool {
    while let [Row { queens: 0, blocked: 0 }, rest @ ..] = rows {
        rows = rest;
    }
    rows.is_empty()
}

/// Tells each frame the squares that its row allows.
///
/// The search works downwards, and would learn of a placed queen only on reaching its row. So this
/// goes upwards, and takes out at once what each placed queen attacks in the rows above it.
pub(crate) const fn load(mut rows: &[Row], mut frames: &mut [Frame]) {
    let board = first_columns(rows.len());
    let (mut columns, mut left, mut right) = (0, 0, 0);
    while let ([upper_rows @ .., row], [upper_frames @ .., frame]) = (rows, frames) {
        frame.allowed = row.allowed() & board & !(columns | left | right);
        columns |= row.queens;
        left = (left | row.queens) >> 1;
        right = (right | row.queens) << 1;
        (rows, frames) = (upper_rows, upper_frames);
    }
}

/// Checks a placement, and that it respects the placed queens and blocked squares of `rows`.
// Shared with a game, it would add to every C program that checks a board.
#[inline(always)]
pub(crate) const fn check_on(rows: &[Row], columns: &[u8]) -> Result<(), Error> {
    if columns.len() != rows.len() {
        return Err(Error::WrongSize { size: columns.len(), expected: rows.len() });
    }
    if let Err(error) = check(columns) {
        return Err(error);
    }
    let mut row = 0;
    while row < rows.len() {
        let queen = 1u32.wrapping_shl(columns[row] as u32);
        if rows[row].blocked & queen != 0 {
            return Err(Error::Blocked { row, column: columns[row] as usize });
        }
        let missing = rows[row].queens & !queen;
        if missing != 0 {
            return Err(Error::MissingQueen { row, column: missing.trailing_zeros() as usize });
        }
        row += 1;
    }
    Ok(())
}
