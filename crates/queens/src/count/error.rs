//! Why a count gave no number.

use super::Kernel;

/// Why a count gave no number.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The board has more than 32 rows.
    #[error("cannot count a board of {size}: the limit is {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// The size asked for.
        size: usize,
        /// The largest size allowed.
        limit: usize,
    },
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
