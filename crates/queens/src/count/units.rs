//! Running the join's units on the chosen kernel.

use super::jobs::Jobs;
use super::kernel::OnVectors;
use super::{CountError, Counter, MAX_SIZE, Plan};
use crate::join::Work;
use crate::join::limits::Limits;
use crate::join::worker::Worker;
use crate::vector::Simd;

impl Plan {
    pub(crate) fn new(size: usize) -> Result<Self, CountError> {
        if size > MAX_SIZE {
            return Err(CountError::TooLarge { size, limit: MAX_SIZE });
        }
        Ok(Self::with_limits(size, Limits::for_size(size)))
    }
}

impl Counter {
    /// Sums the units `unit_at(0..jobs)` of `work`. Threads take jobs in order, and call
    /// `finished(job, value)` after each; a job cut short by cancellation is not reported.
    pub(crate) fn sum_units(
        &self,
        work: &dyn Work,
        jobs: u64,
        unit_at: &(dyn Fn(u64) -> u64 + Sync),
        finished: &(dyn Fn(u64, u128) + Sync),
    ) -> Result<u128, CountError> {
        let jobs = Jobs { count: jobs, batch: work.units_at_once() };
        let task = SumUnits { counter: self, work, jobs, unit_at, finished };
        self.kernel.dispatch(task).unwrap_or(Err(CountError::UnsupportedKernel(self.kernel)))
    }

    /// Sums every unit of `work`.
    pub(super) fn sum_all_units(&self, work: &dyn Work) -> Result<u128, CountError> {
        self.sum_units(work, work.units(), &|unit| unit, &|_, _| {})
    }
}

struct SumUnits<'a> {
    counter: &'a Counter,
    work: &'a dyn Work,
    jobs: Jobs,
    unit_at: &'a (dyn Fn(u64) -> u64 + Sync),
    finished: &'a (dyn Fn(u64, u128) + Sync),
}

impl OnVectors for SumUnits<'_> {
    type Output = Result<u128, CountError>;

    fn run(self, simd: impl Simd) -> Self::Output {
        let Self { counter, work, jobs, unit_at, finished } = self;
        let new_worker = || {
            let mut worker = Worker::new(simd, *work.limits(), &counter.cancel);
            move |job| worker.count(&work.unit(unit_at(job)))
        };
        counter.sum_jobs(jobs, new_worker, finished)
    }
}
