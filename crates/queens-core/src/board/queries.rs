//! Reading a position, and making a board of a solution or of a smaller board.

use core::iter::{self, FusedIterator};

use super::attack;
use super::boards::{Board, DynBoard};
use super::row::Row;
use crate::base::limits::require;
use crate::base::masks::bit;
use crate::base::slice::prefix_mut;
use crate::solution::{DynSolution, Solution};

impl<const N: usize> Board<N> {
    /// The free squares of a row, as a mask: bit `c` is set if the square in column `c` has no
    /// queen, no block and no attacker. A row off the board has none.
    ///
    /// ```
    /// let board = queens_core::board!(".Q.. .... #... ....");
    /// assert_eq!([0, 1, 2, 3].map(|row| board.free_in_row(row)), [0, 0b1000, 0b0100, 0b1101]);
    /// ```
    #[must_use]
    pub const fn free_in_row(&self, row: usize) -> u32 {
        self.0.free_in_row(row)
    }

    /// The `(row, column)` of each queen, in reading order.
    pub fn queens(&self) -> impl FusedIterator<Item = (usize, usize)> + Clone {
        self.0.queens()
    }

    /// Whether every row has a queen, none attacks another, and none stands on a block.
    #[must_use]
    pub const fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// This board, as a [`DynBoard`] with room for `WIDER` rows. Too few do not compile.
    ///
    /// ```
    /// let any: queens_core::DynBoard<16> = queens_core::board!(".Q.. .... #... ....").widen();
    /// assert_eq!(any.size(), 4);
    /// ```
    #[must_use]
    pub const fn widen<const WIDER: usize>(&self) -> DynBoard<WIDER> {
        const { require_room(N, WIDER) };
        self.0.copy_to()
    }
}

impl<const CAPACITY: usize> DynBoard<CAPACITY> {
    /// The free squares of a row, as [`Board::free_in_row`] gives them.
    #[must_use]
    pub const fn free_in_row(&self, row: usize) -> u32 {
        attack::free_in_row(self.rows(), row)
    }

    /// The `(row, column)` of each queen, in reading order.
    pub fn queens(&self) -> impl FusedIterator<Item = (usize, usize)> + Clone {
        self.rows().iter().zip(0..32).flat_map(|(&Row { mut queens, .. }, row)| {
            iter::from_fn(move || (queens != 0).then(|| (row, attack::take_lowest(&mut queens))))
        })
    }

    /// Whether every row has a queen, none attacks another, and none stands on a block.
    #[must_use]
    pub const fn is_solved(&self) -> bool {
        let mut rows = self.rows();
        while let [Row { queens, blocked }, below @ ..] = rows {
            if *queens & !*blocked == 0 {
                return false;
            }
            rows = below;
        }
        attack::first_conflict(self.rows()).is_none()
    }

    /// This board, with room for `WIDER` rows. Fewer than `CAPACITY` do not compile.
    #[must_use]
    pub const fn widen<const WIDER: usize>(&self) -> DynBoard<WIDER> {
        const { require_room(CAPACITY, WIDER) };
        self.copy_to()
    }

    const fn copy_to<const WIDER: usize>(&self) -> DynBoard<WIDER> {
        let mut wide = DynBoard { size: self.size, ..DynBoard::BLANK };
        let mut row = 0;
        while row < CAPACITY && row < WIDER {
            wide.rows[row] = self.rows[row];
            row += 1;
        }
        wide
    }

    /// Clears the board, and then puts the queens of `columns` in the rows of the mask `shown`.
    pub(crate) const fn set_out(&mut self, mut columns: &[u8], mut shown: u32) {
        let mut rows = prefix_mut(&mut self.rows, self.size);
        while let ([row, below @ ..], [column, rest @ ..]) = (rows, columns) {
            *row = Row { queens: (shown & 1) * bit(*column as usize), blocked: 0 };
            (rows, columns, shown) = (below, rest, shown >> 1);
        }
    }
}

#[track_caller]
const fn require_room(rows: usize, wider: usize) {
    require(wider >= rows, "`widen` cannot narrow: give the `DynBoard` a larger capacity");
}

/// The board with all the queens of a solution.
impl<const N: usize> From<Solution<N>> for Board<N> {
    fn from(solution: Solution<N>) -> Self {
        Self(DynSolution::from(solution).into())
    }
}

/// The board with all the queens of a solution.
impl<const CAPACITY: usize> From<DynSolution<CAPACITY>> for DynBoard<CAPACITY> {
    fn from(solution: DynSolution<CAPACITY>) -> Self {
        let mut board = Self { size: solution.size, ..Self::BLANK };
        board.set_out(&solution.columns, u32::MAX);
        board
    }
}
