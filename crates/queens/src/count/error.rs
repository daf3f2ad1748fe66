//! Why a count gave no number.

use queens_core::MAX_SIZE;

use super::kernel::Kernel;

/// Why a count gave no number.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The board has more than 32 rows.
    #[error("a board of {size} is too large: the limit is {limit}")]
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
    /// [`Kernel::Backtrack`] was chosen for something that needs the units of a [`Plan`](crate::Plan).
    #[error("the backtrack kernel cannot keep a journal or make an estimate: choose another")]
    NoUnits,
    /// Even one thread needs more memory than there is.
    #[error(
        "not enough memory: the count needs {} MiB{}",
        needed.div_ceil(1 << 20),
        available.map(|bytes| format!(", and may use {} MiB", bytes >> 20)).unwrap_or_default()
    )]
    #[non_exhaustive]
    OutOfMemory {
        /// The bytes that one thread needs.
        needed: u64,
        /// The bytes that it may use, unless the system refused them without warning.
        available: Option<u64>,
    },
    /// The operating system would not start the threads.
    #[error("cannot start the threads: {0}")]
    Threads(std::io::Error),
    /// The count was stopped through its [`Cancel`](crate::Cancel) flag.
    #[error("the count was cancelled")]
    Cancelled,
}

/// Refuses a board that is too large to count.
pub(crate) fn require_countable(size: usize) -> Result<(), CountError> {
    if size > MAX_SIZE { Err(CountError::TooLarge { size, limit: MAX_SIZE }) } else { Ok(()) }
}
