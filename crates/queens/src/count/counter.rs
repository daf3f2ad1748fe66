//! The settings of a count, and the calls that run one.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;

use queens_count::{Unfinished, Units, Worker};

use super::error::{CountError, require_countable};
use super::kernel::{Kernel, Method};
use super::memory::FewerThreads;
use super::plan::Plan;
use super::pool::{Jobs, Pool};
use super::progress::Progress;
use super::{backtrack, symmetric};
use crate::cancel::Cancel;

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
    pub(crate) plan: Option<Plan>,
    threads: Option<NonZeroUsize>,
    memory: Option<u64>,
    pub(crate) cancel: Cancel,
    on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    on_fewer_threads: Option<Arc<dyn Fn(FewerThreads) + Send + Sync>>,
}

impl Counter {
    /// A counter that uses the fastest kernel and plan, on all the cores that memory allows.
    #[must_use]
    pub fn new() -> Self {
        Self {
            kernel: Kernel::fastest(),
            plan: None,
            threads: None,
            memory: None,
            cancel: Cancel::new(),
            on_progress: None,
            on_fewer_threads: None,
        }
    }

    /// Chooses the kernel.
    #[must_use]
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Chooses the plan for empty boards. [`Kernel::Backtrack`] needs none, and ignores it.
    #[must_use]
    pub fn plan(self, plan: Plan) -> Self {
        Self { plan: Some(plan), ..self }
    }

    /// The plan for the empty board of `size` rows: the chosen one, or else the fastest.
    #[must_use]
    pub fn plan_for(&self, size: usize) -> Plan {
        self.plan.unwrap_or_else(|| Plan::fastest(size))
    }

    /// Uses at most this many threads.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Uses at most this many bytes, for all threads together. With less than it would like, a
    /// count is slower, and then has fewer threads. Its answer is the same.
    ///
    /// With or without this, a count keeps within what the system lets the process use.
    ///
    /// ```
    /// use queens::{CountError, Counter};
    ///
    /// assert_eq!(Counter::new().memory(16 << 20).total(14)?, 365_596);
    /// assert!(matches!(Counter::new().memory(1000).total(27), Err(CountError::OutOfMemory { .. })));
    /// # Ok::<(), CountError>(())
    /// ```
    #[must_use]
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Calls `report` before a count starts, if memory leaves it fewer threads than it would have.
    #[must_use]
    pub fn on_fewer_threads(self, report: impl Fn(FewerThreads) + Send + Sync + 'static) -> Self {
        Self { on_fewer_threads: Some(Arc::new(report)), ..self }
    }

    /// Makes counts stop soon after `cancel` is raised.
    ///
    /// ```
    /// use queens::{Cancel, CountError, Counter};
    ///
    /// let cancel = Cancel::new();
    /// let counter = Counter::new().cancel_on(cancel.clone());
    /// cancel.cancel();
    /// assert!(matches!(counter.total(24), Err(CountError::Cancelled)));
    /// ```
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
    /// If `size` is over 32, this CPU lacks the kernel, memory is too short, the threads cannot
    /// start, or the count is cancelled.
    pub fn total(&self, size: usize) -> Result<u128, CountError> {
        require_countable(size)?;
        match self.method()? {
            Method::Units(_) => self.sum_all_units(&*self.plan_for(size).divide_for_total(size)?),
            Method::Backtrack => backtrack::count_empty(size, &self.pool()),
        }
    }

    /// The number of solutions up to rotation and reflection (OEIS A002562).
    ///
    /// # Errors
    ///
    /// As for [`total`](Self::total).
    pub fn unique(&self, size: usize) -> Result<u128, CountError> {
        self.unique_from_total(size, self.total(size)?)
    }

    /// The same from the [`total`](Self::total), such as a [`Journal`](crate::Journal) gives. This
    /// takes a small part of the total's time.
    ///
    /// # Errors
    ///
    /// As for [`total`](Self::total).
    pub fn unique_from_total(&self, size: usize, total: u128) -> Result<u128, CountError> {
        require_countable(size)?;
        if size < 2 {
            return Ok(total);
        }
        Ok((total + symmetric::fixed_by_turns(size, &self.pool())?) / 8)
    }

    pub(crate) fn method(&self) -> Result<Method, CountError> {
        self.kernel.method().ok_or(CountError::UnsupportedKernel(self.kernel))
    }

    pub(crate) fn pool(&self) -> Pool<'_> {
        Pool {
            threads: self.threads,
            memory: self.memory,
            cancel: &self.cancel,
            on_progress: self.on_progress.as_deref(),
            on_fewer_threads: self.on_fewer_threads.as_deref(),
        }
    }

    /// Sums every unit of `board`.
    pub(crate) fn sum_all_units(&self, board: &dyn Units) -> Result<u128, CountError> {
        self.sum_units(board, board.units(), &|unit| unit, &|_, _| {})
    }

    /// Sums the units `unit_at(0..jobs)` of `board`. Threads take jobs in order, and call
    /// `finished(job, value)` after each.
    pub(crate) fn sum_units(
        &self,
        board: &dyn Units,
        jobs: u64,
        unit_at: &(dyn Fn(u64) -> u64 + Sync),
        finished: &(dyn Fn(u64, u128) + Sync),
    ) -> Result<u128, CountError> {
        let Method::Units(vectors) = self.method()? else { return Err(CountError::NoUnits) };
        let jobs = Jobs { count: jobs, batch: board.units_at_once(), memory: board.memory() };
        let new_worker = |bytes| {
            let mut worker = board.worker(vectors, &self.cancel, bytes);
            move |job| worker.value(unit_at(job))
        };
        self.pool().sum(jobs, new_worker, finished)
    }

    /// Gives `work` a worker for `board`, with the memory that a count on one thread would have.
    pub(crate) fn with_one_worker(
        &self,
        board: &dyn Units,
        work: impl Fn(&mut dyn Worker) -> Result<(), Unfinished> + Sync,
    ) -> Result<(), CountError> {
        let Method::Units(vectors) = self.method()? else { return Err(CountError::NoUnits) };
        let job = |bytes| work(&mut *board.worker(vectors, &self.cancel, bytes)).map(|()| 0);
        let (job, jobs) = (&job, Jobs { count: 1, batch: 1, memory: board.memory() });
        let pool = Pool { on_progress: None, ..self.pool() };
        pool.sum(jobs, |bytes| move |_| job(bytes), &|_, _| {}).map(drop)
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
            .field("plan", &self.plan)
            .field("threads", &self.threads)
            .field("memory", &self.memory)
            .field("cancel", &self.cancel)
            .finish_non_exhaustive()
    }
}
