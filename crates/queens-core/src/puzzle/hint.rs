//! Hints: the next thing that follows from a position, with its reason.

use crate::attack::{self, spread};
use crate::board::{Board, DynBoard};
use crate::engine::{bit, first_columns};
use crate::row::Row;
use crate::slice::prefix_mut;

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Line {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
}

/// What [`Board::hint`] says of a position: the first of these that applies.
///
/// A square is `(row, column)`. It is *free* if it has no queen, no block and no attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Hint {
    /// Two queens attack each other. They are the first pair of [`Board::conflicts`].
    Conflict {
        /// The earlier queen in reading order.
        first: (usize, usize),
        /// The later one.
        second: (usize, usize),
    },
    /// A queen stands on a block.
    OnBlock {
        /// Where she stands.
        square: (usize, usize),
    },
    /// Every row has its queen.
    Solved,
    /// A line has no queen and no free square, so the board has no solution.
    Dead {
        /// That line.
        line: Line,
    },
    /// A line has only one free square: place a queen there.
    Forced {
        /// That square.
        square: (usize, usize),
        /// The line, which goes through it.
        line: Line,
    },
    /// A queen on a free square would leave a line with no queen and no free square: block it.
    RuledOut {
        /// That square.
        square: (usize, usize),
        /// The line, which does not go through it.
        line: Line,
    },
    /// Nothing follows without trial. A [`Solver`](crate::Solver) can go on from here.
    Open,
}

impl<const N: usize> Board<N> {
    /// What is wrong with this position, or else the next thing that follows from it.
    ///
    /// It makes no search, so a wrong queen shows only once she has left some line dead. Among
    /// hints of one kind, rows come first, from the top, and then columns, from the left.
    ///
    /// ```
    /// use queens_core::{Hint, Line, board};
    ///
    /// let hint = board!(".Q.. .... .... ....").hint();
    /// assert_eq!(hint, Hint::Forced { square: (1, 3), line: Line::Row(1) });
    /// ```
    #[must_use]
    pub const fn hint(&self) -> Hint {
        self.0.hint()
    }
}

impl<const CAPACITY: usize> DynBoard<CAPACITY> {
    /// What is wrong with this position, or else what follows from it, as [`Board::hint`] says.
    #[must_use]
    pub const fn hint(&self) -> Hint {
        let rows = self.rows();
        if let Some((first, second)) = attack::first_conflict(rows) {
            return Hint::Conflict { first, second };
        }
        let mut row = 0;
        while row < rows.len() {
            let on_block = rows[row].queens & rows[row].blocked;
            if on_block != 0 {
                return Hint::OnBlock { square: (row, lowest(on_block)) };
            }
            row += 1;
        }
        self.deduce(true)
    }

    /// The hint for a board whose queens break no rule. It looks for `RuledOut` only if asked.
    #[inline(never)]
    pub(super) const fn deduce(&self, rule_out: bool) -> Hint {
        deduce(self.rows(), prefix_mut(&mut [[0; 2]; CAPACITY], self.size), rule_out)
    }
}

/// The free squares of the row and of the column with one number. Bit `i` of either is the square
/// where it crosses line `i` of the other kind, so the same code reasons about both.
type Free = [u32; 2];
const ROWS: usize = 0;
const COLUMNS: usize = 1;

const fn deduce(rows: &[Row], free: &mut [Free], rule_out: bool) -> Hint {
    let taken = survey(rows, free);
    if taken[ROWS] == first_columns(free.len()) {
        return Hint::Solved;
    }
    let (mut best, mut kind) = (Hint::Open, ROWS);
    while kind <= COLUMNS {
        let mut index = 0;
        while index < free.len() {
            let squares = free[index][kind];
            if taken[kind] & bit(index) == 0 && without_lowest(squares) == 0 {
                let line = line(kind, index);
                if squares == 0 {
                    return Hint::Dead { line };
                } else if matches!(best, Hint::Open) {
                    best = Hint::Forced { square: square(kind, index, squares), line };
                }
            }
            index += 1;
        }
        kind += 1;
    }
    if rule_out && matches!(best, Hint::Open) { ruled_out(free) } else { best }
}

/// Fills `free`, which is all zeros, and gives the masks of the rows and columns with a queen.
const fn survey(rows: &[Row], free: &mut [Free]) -> [u32; 2] {
    let mut taken = [0; 2];
    let mut row = 0;
    while row < rows.len() {
        taken[COLUMNS] |= rows[row].queens;
        if rows[row].queens != 0 {
            taken[ROWS] |= bit(row);
        } else if row < free.len() {
            let (mut squares, mut column) = (attack::free_in_row(rows, row), 0);
            free[row][ROWS] = squares;
            while squares != 0 && column < free.len() {
                free[column][COLUMNS] |= (squares & 1) * bit(row);
                (squares, column) = (squares >> 1, column + 1);
            }
        }
        row += 1;
    }
    taken
}

/// The first square that attacks all the free squares of some line, each of which has two or more.
///
/// A queen attacks at most three squares of a line that she is not on, so no other line matters.
const fn ruled_out(free: &[Free]) -> Hint {
    let mut kind = ROWS;
    while kind <= COLUMNS {
        let mut index = 0;
        while index < free.len() {
            let all = free[index][kind];
            let (rest, third) = (without_lowest(all), without_lowest(without_lowest(all)));
            let mut other = if all != 0 && without_lowest(third) == 0 { 0 } else { free.len() };
            while other < free.len() {
                let distance = other.abs_diff(index);
                let mut fatal = free[other][kind] & spread(all ^ rest, distance);
                if fatal != 0 && distance != 0 {
                    // If there are two squares, `rest` is the second and so is `rest ^ third`.
                    fatal &= spread(rest ^ third, distance);
                    fatal &= spread(if third == 0 { rest } else { third }, distance);
                    if fatal != 0 {
                        let square = square(kind, other, fatal);
                        return Hint::RuledOut { square, line: line(kind, index) };
                    }
                }
                other += 1;
            }
            index += 1;
        }
        kind += 1;
    }
    Hint::Open
}

const fn line(kind: usize, index: usize) -> Line {
    if kind == ROWS { Line::Row(index) } else { Line::Column(index) }
}

/// The first of `squares` on a line.
const fn square(kind: usize, index: usize, squares: u32) -> (usize, usize) {
    if kind == ROWS { (index, lowest(squares)) } else { (lowest(squares), index) }
}

const fn lowest(mask: u32) -> usize {
    mask.trailing_zeros() as usize
}

const fn without_lowest(mask: u32) -> u32 {
    mask & mask.wrapping_sub(1)
}
