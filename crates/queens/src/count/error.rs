//! Why a count gave no number.

use super::{Kernel, MAX_SIZE};

/// Why a count gave no number.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The board has more than 32 rows.
    #[error("cannot count a board of {0}: the limit is {MAX_SIZE}")]
    TooLarge(usize),
    /// The chosen kernel needs instructions that this CPU lacks.
    #[error("this CPU cannot run the {0} kernel")]
    UnsupportedKernel(Kernel),
    /// The operating system would not start the threads.
    #[error("cannot start the threads: {0}")]
    Threads(std::io::Error),
    /// The count was stopped through its [`Cancel`](crate::Cancel) flag.
    #[error("the count was cancelled")]
    Cancelled,
}
