//! Fitting a count's threads into its memory.

use std::fmt;

use queens_count::MemoryNeed;

use super::error::CountError;

/// A thread with less than this fraction of what it wants is better left out.
const WORTHWHILE_FRACTION: u64 = 4;

/// Says that a count has fewer threads than it would with more memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FewerThreads {
    /// The threads that it has.
    pub threads: usize,
    /// The threads that it would have had.
    pub wanted: usize,
    /// The bytes that it may use.
    pub memory: u64,
}

impl fmt::Display for FewerThreads {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { threads, wanted, memory } = *self;
        let (plural, mebibytes) = (if threads == 1 { "" } else { "s" }, memory >> 20);
        write!(
            formatter,
            "using {threads} thread{plural}, not {wanted}, to fit in {mebibytes} MiB of memory"
        )
    }
}

/// How many of the `wanted` threads fit in `memory` bytes.
pub(super) fn threads_within(
    memory: u64,
    need: MemoryNeed,
    wanted: usize,
) -> Result<usize, CountError> {
    if memory < need.least {
        return Err(CountError::OutOfMemory { needed: need.least, available: memory });
    }
    let worthwhile = need.least.max(need.wanted / WORTHWHILE_FRACTION);
    Ok((memory / worthwhile).clamp(1, wanted as u64) as usize)
}
