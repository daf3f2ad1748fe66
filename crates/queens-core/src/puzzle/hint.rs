//! Hints: the next thing that follows from a position, with its reason.

use crate::base::masks::{bit, first_columns};
use crate::base::slice::prefix_mut;
use crate::board::attack::{self, lowest, spread};
use crate::board::row::Row;
use crate::board::{Board, DynBoard};

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Line {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
}

/// What [`Board::hint`] says of a position: the first of these that applies. The last two come
/// only from [`Game::hint`](crate::Game::hint).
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
    /// A queen on a free square would leave a line with no queen and no free square: block or
    /// mark it.
    RuledOut {
        /// That square.
        square: (usize, usize),
        /// The line, which does not go through it.
        line: Line,
    },
    /// Nothing follows without trial. A [`Solver`](crate::Solver) can go on from here.
    Open,
    /// The player's queen or mark is against the game's solution: clear the square.
    Wrong {
        /// That square.
        square: (usize, usize),
    },
    /// Nothing follows without trial, so the game gives away a queen of its solution.
    Reveal {
        /// Where to place her.
        square: (usize, usize),
    },
}

impl<const N: usize> Board<N> {
    /// What is wrong with this position, or else the next thing that follows from it.
    ///
    /// It reasons from the queens as they stand, right or wrong. To help a player, use a
    /// [`Game`](crate::Game), which knows the solution. Among hints of one kind, rows come first,
    /// from the top, and then columns, from the left.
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
    // Each of `Dead`, `Forced` and `RuledOut` has a pass over the rows and one over the columns.
    let mut pass = 0;
    while pass < if rule_out { 6 } else { 4 } {
        let (kind, mut index) = (pass % 2, 0);
        while index < free.len() {
            let squares = free[index][kind];
            let line = if kind == ROWS { Line::Row(index) } else { Line::Column(index) };
            match pass / 2 {
                _ if taken[kind] & bit(index) != 0 => {}
                0 if squares == 0 => return Hint::Dead { line },
                1 if without_lowest(squares) == 0 => {
                    return Hint::Forced { square: square(kind, index, squares), line };
                }
                0 | 1 => {}
                _ => {
                    if let Some((other, fatal)) = fatal_squares(free, kind, index, squares) {
                        return Hint::RuledOut { square: square(kind, other, fatal), line };
                    }
                }
            }
            index += 1;
        }
        pass += 1;
    }
    Hint::Open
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

/// Another line of the kind, and its free squares that attack all the `squares` of line `index`.
///
/// A queen `d` lines away attacks three squares, `d` apart. So if the first two of `squares` are
/// `gap` apart, she is `gap` or `gap / 2` lines away.
const fn fatal_squares(
    free: &[Free],
    kind: usize,
    index: usize,
    squares: u32,
) -> Option<(usize, u32)> {
    let gap = lowest(without_lowest(squares)).wrapping_sub(lowest(squares)) as isize;
    let mut offsets: &[isize] = &[gap.wrapping_neg(), (gap >> 1).wrapping_neg(), gap >> 1, gap];
    while let [offset, rest @ ..] = offsets {
        let other = index.wrapping_add_signed(*offset);
        if other < free.len() && other != index {
            let (mut fatal, mut targets) = (free[other][kind], squares);
            while fatal != 0 {
                if targets == 0 {
                    return Some((other, fatal));
                }
                fatal &= spread(targets & targets.wrapping_neg(), offset.unsigned_abs());
                targets = without_lowest(targets);
            }
        }
        offsets = rest;
    }
    None
}

/// The first of `squares` on a line.
const fn square(kind: usize, index: usize, squares: u32) -> (usize, usize) {
    let across = lowest(squares);
    if kind == ROWS { (index, across) } else { (across, index) }
}

const fn without_lowest(mask: u32) -> u32 {
    mask & mask.wrapping_sub(1)
}
