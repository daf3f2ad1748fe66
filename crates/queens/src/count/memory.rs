//! Fitting a count's threads into its memory.

use std::fmt;

use queens_count::MemoryNeed;

use super::error::CountError;

pub(super) const MIB: u64 = 1 << 20;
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
        let (plural, mebibytes) = (if threads == 1 { "" } else { "s" }, memory / MIB);
        write!(
            formatter,
            "using {threads} thread{plural}, not {wanted}, to fit in {mebibytes} MiB of memory"
        )
    }
}

/// One limit on a count's memory.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) bytes: u64,
    /// What each thread after the first takes from those bytes, just by running.
    pub(super) per_thread: u64,
}

/// How a count's memory is shared out.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Shares {
    pub(super) threads: usize,
    /// The bytes for each thread's worker.
    pub(super) each: u64,
    /// The bytes that there are in all.
    pub(super) memory: u64,
}

impl Shares {
    /// Shares for as many of the `wanted` threads as are worthwhile under all the `allowances`.
    pub(super) fn new(
        allowances: &[Allowance],
        need: MemoryNeed,
        wanted: usize,
    ) -> Result<Self, CountError> {
        let memory = allowances.iter().map(|allowance| allowance.bytes).min().unwrap_or(u64::MAX);
        if memory < need.least {
            return Err(CountError::OutOfMemory { needed: need.least, available: Some(memory) });
        }
        let worthwhile = need.least.max(need.wanted / WORTHWHILE_FRACTION);
        let threads_within = |&Allowance { bytes, per_thread }| {
            1 + bytes.saturating_sub(worthwhile) / (worthwhile + per_thread).max(1)
        };
        let threads = allowances.iter().map(threads_within).fold(wanted as u64, u64::min);
        let share_of =
            |&Allowance { bytes, per_thread }| (bytes - (threads - 1) * per_thread) / threads;
        let each = allowances.iter().map(share_of).fold(memory, u64::min);
        Ok(Self { threads: threads as usize, each, memory })
    }
}

#[cfg(test)]
mod tests {
    use super::{Allowance, CountError, MemoryNeed, Shares};

    const NEED: MemoryNeed = MemoryNeed { wanted: 400, least: 30 };

    fn threads_and_share(allowances: &[(u64, u64)]) -> Result<(usize, u64), CountError> {
        let allowances =
            allowances.iter().map(|&(bytes, per_thread)| Allowance { bytes, per_thread });
        Shares::new(&Vec::from_iter(allowances), NEED, 12)
            .map(|shares| (shares.threads, shares.each))
    }

    #[test]
    fn shares_shrink_first_and_then_the_threads_become_fewer() {
        for (bytes, expected) in
            [(6000, (12, 500)), (1200, (12, 100)), (450, (4, 112)), (30, (1, 30))]
        {
            assert_eq!(threads_and_share(&[(bytes, 0)]).unwrap(), expected);
        }
        let refused = threads_and_share(&[(6000, 0), (29, 0)]);
        assert!(matches!(
            refused,
            Err(CountError::OutOfMemory { needed: 30, available: Some(29) })
        ));
    }

    #[test]
    fn the_larger_allowance_binds_if_threads_cost_it_more() {
        assert_eq!(threads_and_share(&[(900, 0), (1000, 200)]).unwrap(), (4, 100));
    }
}
