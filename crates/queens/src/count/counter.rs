//! The settings of a count, and the calls that run one.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;

use super::{CountError, Kernel, Plan, Progress};
use crate::Cancel;
use crate::join::limits::Limits;
use crate::join::masked::Masked;

/// The largest board that takes about a second or less.
const BRIEF_SIZE: usize = 18;

/// Counts solutions. Every count is computed: none is read from a table.
///
/// ```
/// use std::num::NonZeroUsize;
/// use queens::{Counter, Kernel};
///
/// assert_eq!(Counter::new().total(14)?, 365_596);
///
/// let second_opinion = Counter::new().kernel(Kernel::Backtrack).threads(NonZeroUsize::MIN);
/// assert_eq!(second_opinion.unique(8)?, 12);
/// # Ok::<(), queens::CountError>(())
/// ```
#[derive(Clone)]
pub struct Counter {
    pub(crate) kernel: Kernel,
    pub(crate) threads: Option<NonZeroUsize>,
    pub(crate) cancel: Cancel,
    on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Counter {
    /// A counter that uses the fastest kernel on all cores.
    #[must_use]
    pub fn new() -> Self {
        Self { kernel: Kernel::fastest(), threads: None, cancel: Cancel::new(), on_progress: None }
    }

    /// Chooses the kernel.
    #[must_use]
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Uses at most this many threads.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Makes counts stop soon after `cancel` is raised.
    #[must_use]
    pub fn cancel_on(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Calls `report` as work is finished. Calls come from any thread, perhaps thousands a second
    /// and slightly out of order, so it should be quick.
    #[must_use]
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(report)), ..self }
    }

    /// The number of solutions of the empty board of `size` rows (OEIS A000170).
    ///
    /// # Errors
    ///
    /// If `size` is over 32, this CPU lacks the kernel, the threads cannot start, or the count is
    /// cancelled.
    pub fn total(&self, size: usize) -> Result<u128, CountError> {
        let plan = Plan::new(size)?;
        match self.kernel {
            Kernel::Backtrack => self.backtrack_empty(size),
            // The shuffle makes progress steady, which a count this brief has no use for.
            _ if size <= BRIEF_SIZE => self.sum_all_units(&plan.unshuffled()),
            _ => self.sum_all_units(&plan),
        }
    }

    /// The number of solutions up to rotation and reflection (OEIS A002562).
    ///
    /// # Errors
    ///
    /// As for [`total`](Self::total).
    pub fn unique(&self, size: usize) -> Result<u128, CountError> {
        let total = self.total(size)?;
        if size < 2 { Ok(total) } else { Ok((total + self.fixed_by_turns(size)?) / 8) }
    }

    /// Counts a board of at most 32 rows, each given as a mask of its open columns.
    pub(crate) fn count_masks(&self, allowed: &[u32]) -> Result<u128, CountError> {
        match self.kernel {
            Kernel::Backtrack => self.backtrack(allowed),
            _ => Masked::new(allowed, Limits::for_masks(allowed.len()))
                .map_or(Ok(0), |masked| self.sum_all_units(&masked)),
        }
    }

    pub(crate) fn report(&self, progress: Progress) {
        if let Some(report) = &self.on_progress {
            report(progress);
        }
    }
}

impl Default for Counter {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Counter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Counter")
            .field("kernel", &self.kernel)
            .field("threads", &self.threads)
            .field("cancel", &self.cancel)
            .finish_non_exhaustive()
    }
}
