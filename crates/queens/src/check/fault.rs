//! The ways a placement can break the rules.

use crate::Square;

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
