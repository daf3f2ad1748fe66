//! Why a search gave no answer.

use crate::board::bits::OutOfMemory;

/// Why a search gave no answer. A board that has no solution is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The board is too large for what was asked.
    #[error("a board of {size} is too large: the limit is {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// The board's size.
        size: usize,
        /// The largest size for this request.
        limit: usize,
    },
    /// The time ran out, so it is not known whether there is a solution.
    #[error("the time ran out before the search ended")]
    TimedOut,
    /// The search was stopped through its [`Cancel`](crate::Cancel) flag.
    #[error("the search was cancelled")]
    Cancelled,
    /// The system refused the memory.
    #[error("not enough memory to solve a board of this size")]
    OutOfMemory,
}

impl From<OutOfMemory> for SolveError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

pub(super) fn require_size(size: usize, limit: usize) -> Result<(), SolveError> {
    if size > limit { Err(SolveError::TooLarge { size, limit }) } else { Ok(()) }
}
