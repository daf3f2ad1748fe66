//! Why a board could not be made or changed.

/// Why a [`Board`](super::Board) could not be made or changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The size is over [`Board::MAX_SIZE`](super::Board::MAX_SIZE).
    #[error("cannot set up a board of {size}: the limit is {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// The size asked for.
        size: usize,
        /// The largest size allowed.
        limit: usize,
    },
    /// The system refused the memory for a board of this size.
    #[error("not enough memory for a board of {0}")]
    OutOfMemory(usize),
    /// The board has no such square.
    #[error("row {}, column {} is off the board", *row as u128 + 1, *column as u128 + 1)]
    OffBoard {
        /// The row asked for, from 0.
        row: usize,
        /// The column asked for, from 0.
        column: usize,
    },
    /// The text is not a letter and a number, such as `b4`.
    #[error("{0:?} is not a square: give a letter and a number, such as b4")]
    NotASquare(String),
    /// The name is that of a square on a larger board.
    #[error("there is no square {name} on a board of {size}")]
    NoSuchSquare {
        /// The name asked for.
        name: String,
        /// The board's size.
        size: usize,
    },
}
