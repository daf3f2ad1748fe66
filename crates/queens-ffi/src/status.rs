//! What every function returns.

use queens_core::Error;

/// What came of a call. Errors are negative, and later versions may add to them.
#[repr(i32)]
#[allow(non_camel_case_types)]
pub enum Status {
    /// The call did what was asked.
    QUEENS_OK = 0,
    /// A search has written its next solution.
    QUEENS_FOUND = 1,
    /// The steps ran out. Advance again to go on.
    QUEENS_PAUSED = 2,
    /// A search has no solution left, or a tally has written its total.
    QUEENS_DONE = 3,
    /// A pointer is null.
    QUEENS_ERROR_NULL = -1,
    /// A size is out of range or does not match the board, or a buffer is too short.
    QUEENS_ERROR_SIZE = -2,
    /// A state was not set up by its `_init` function.
    QUEENS_ERROR_STATE = -3,
    /// A square lies outside the board.
    QUEENS_ERROR_OFF_BOARD = -4,
    /// Two queens attack each other.
    QUEENS_ERROR_ATTACK = -5,
    /// A queen stands on a blocked square.
    QUEENS_ERROR_BLOCKED = -6,
    /// A queen that was placed on the board is missing.
    QUEENS_ERROR_MISSING_QUEEN = -7,
    /// The size has no solution.
    QUEENS_ERROR_NO_SOLUTION = -8,
}

impl Status {
    /// Runs the body of a function, in which `?` returns an error to C.
    pub(crate) fn of(body: impl FnOnce() -> Result<Self, Self>) -> Self {
        body().unwrap_or_else(|error| error)
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        match error {
            Error::OffBoard { .. } => Self::QUEENS_ERROR_OFF_BOARD,
            Error::Attack { .. } => Self::QUEENS_ERROR_ATTACK,
            Error::Blocked { .. } => Self::QUEENS_ERROR_BLOCKED,
            Error::MissingQueen { .. } => Self::QUEENS_ERROR_MISSING_QUEEN,
            _ => Self::QUEENS_ERROR_SIZE,
        }
    }
}
