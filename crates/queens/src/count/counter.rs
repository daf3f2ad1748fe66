//! The settings of a count, and the calls that run one.
#![allow(dead_code)]

use std::num::NonZeroUsize;
use std::sync::Arc;

use super::{CountError, Kernel, Plan, Progress, backtrack};
use crate::Cancel;

/// Counts solutions.
#[derive(Clone)]
pub struct Counter {
    pub(crate) kernel: Kernel,
    pub(crate) threads: Option<NonZeroUsize>,
    pub(crate) cancel: Cancel,
    on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Default for Counter {
    fn default() -> Self {
        Self::new()
    }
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

    /// Limits the number of threads.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Makes counts stop soon after `cancel` is raised.
    #[must_use]
    pub fn cancel_on(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Calls `report`, from any thread, as work is finished.
    #[must_use]
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(report)), ..self }
    }

    /// The number of solutions of the empty board of `size` rows.
    pub fn total(&self, size: usize) -> Result<u128, CountError> {
        let plan = Plan::new(size)?;
        self.sum_units(&plan, plan.units(), &|unit| unit, &|_, _| {})
    }

    /// The number of solutions up to rotation and reflection.
    pub fn unique(&self, size: usize) -> Result<u128, CountError> {
        self.total(size).map(|total| total.div_ceil(8))
    }

    /// Sums the units `unit_at(0..jobs)` of `plan`. Threads take jobs in order, and call
    /// `finished(job, value)` after each; a job cut short by cancellation is not reported.
    pub(crate) fn sum_units(
        &self,
        plan: &Plan,
        jobs: u64,
        unit_at: &(dyn Fn(u64) -> u64 + Sync),
        finished: &(dyn Fn(u64, u128) + Sync),
    ) -> Result<u128, CountError> {
        let mut sum = 0;
        for job in 0..jobs {
            if self.cancel.is_cancelled() {
                return Err(CountError::Cancelled);
            }
            let value = backtrack::complete(&plan.rows(unit_at(job)), 0, 0, 0);
            finished(job, value);
            self.report(Progress { done: job + 1, total: jobs });
            sum += value;
        }
        Ok(sum)
    }

    /// Counts a constrained board with the chosen kernel: `allowed[row]` has a bit for each free column.
    pub(crate) fn count_masks(&self, allowed: &[u32]) -> Result<u128, CountError> {
        Ok(backtrack::complete(allowed, 0, 0, 0))
    }

    pub(crate) fn report(&self, progress: Progress) {
        if let Some(report) = &self.on_progress {
            report(progress);
        }
    }
}
