//! The ways a placement can break the rules.

use super::square::Square;

/// Why a placement is no solution. Fields count from 0, and messages from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// Two queens share a row, a column or a diagonal.
    #[error("the queens on {0} and {1} attack each other")]
    Attack(Square, Square),
    /// This row has no queen.
    #[error("row {} is empty", *.0 as u128 + 1)]
    EmptyRow(usize),
    /// A queen is beyond the last column.
    #[error("row {}, column {} is off the board", *row as u128 + 1, *column as u128 + 1)]
    OffBoard {
        /// The queen's row.
        row: usize,
        /// The queen's column.
        column: usize,
    },
    /// A queen stands on a blocked square.
    #[error("the queen on {0} stands on a blocked square")]
    Blocked(Square),
    /// The board has a queen on this square, and the placement does not.
    #[error("the board's queen on {0} is missing")]
    MissingQueen(Square),
    /// The placement is for a board of another size.
    #[error("the solution has size {size}, but the board has size {expected}")]
    WrongSize {
        /// The placement's size.
        size: usize,
        /// The board's size.
        expected: usize,
    },
}

/// The indices of a square's row, column and two diagonals, each less than twice `size`.
#[inline]
pub(super) fn lines((row, column): (usize, usize), size: usize) -> [usize; 4] {
    [row, column, row + column, row + size - column]
}

/// The first queen that an earlier one attacks, with the earliest of its attackers.
pub(super) fn first_attack(
    size: usize,
    mut queens: impl Iterator<Item = (usize, usize)> + Clone,
) -> Option<Fault> {
    let lines = |queen| lines(queen, size);
    // A bit for each row, column and diagonal keeps a large board within the cache.
    let words = (2 * size).div_ceil(64);
    let mut taken = vec![0u64; 4 * words];
    let second = queens.clone().find(|&queen| {
        let mut attacked = 0;
        for (kind, index) in lines(queen).into_iter().enumerate() {
            let (word, bit) = (&mut taken[kind * words + index / 64], 1 << (index % 64));
            attacked |= *word & bit;
            *word |= bit;
        }
        attacked != 0
    })?;
    let first =
        queens.find(|&queen| lines(queen).iter().zip(lines(second)).any(|(a, b)| *a == b))?;
    Some(Fault::Attack(Square::new(first, size), Square::new(second, size)))
}
