//! Sharing numbered jobs among threads.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, available_parallelism};

use queens_count::{MemoryNeed, Unfinished};

use super::error::CountError;
use super::memory::{Allowance, FewerThreads, MIB, Shares};
use super::progress::Progress;
use super::system;
use crate::cancel::Cancel;

/// One thread that wants no more than this is tried in whatever room there is. Asking the system
/// for all its limits would take longer than a tiny count.
const TRIVIAL_MEMORY: u64 = 8 * MIB;

/// Independent parts of a count, numbered from 0.
#[derive(Clone, Copy)]
pub(crate) struct Jobs {
    pub(crate) count: u64,
    /// How many a thread takes at a time.
    pub(crate) batch: u64,
    /// What each thread needs for them.
    pub(crate) memory: MemoryNeed,
}

impl Jobs {
    /// Jobs that are taken one at a time, and need next to no memory.
    pub(crate) fn light(count: usize) -> Self {
        Self { count: count as u64, batch: 1, memory: MemoryNeed { wanted: 0, least: 0 } }
    }
}

/// Ends the queue when a thread leaves, so that an error or a panic need not wait for every job.
struct NoMoreJobs<'a> {
    next: &'a AtomicU64,
    count: u64,
}

impl Drop for NoMoreJobs<'_> {
    fn drop(&mut self) {
        self.next.store(self.count, Ordering::Relaxed);
    }
}

/// The threads of one count.
#[derive(Clone, Copy)]
pub(crate) struct Pool<'a> {
    /// The most threads to use, or `None` for one on each core.
    pub(super) threads: Option<NonZeroUsize>,
    /// The most bytes that the caller allows.
    pub(super) memory: Option<u64>,
    pub(crate) cancel: &'a Cancel,
    pub(super) on_progress: Option<&'a (dyn Fn(Progress) + Send + Sync)>,
    pub(super) on_fewer_threads: Option<&'a (dyn Fn(FewerThreads) + Send + Sync)>,
}

impl Pool<'_> {
    /// How many threads would have something to do.
    fn threads_for(&self, jobs: Jobs) -> usize {
        let useful = jobs.count.div_ceil(jobs.batch);
        // Asking for the number of cores takes longer than a tiny count.
        let most = || self.threads.or_else(|| available_parallelism().ok()).map_or(1, usize::from);
        if useful > 1 { useful.min(most() as u64) as usize } else { 1 }
    }

    fn share_memory(&self, jobs: Jobs) -> Result<Shares, CountError> {
        let wanted = self.threads_for(jobs);
        let mut allowances =
            Vec::from_iter(self.memory.map(|bytes| Allowance { bytes, per_thread: 0 }));
        if wanted > 1 || jobs.memory.wanted > TRIVIAL_MEMORY {
            allowances.extend(system::allowances());
        }
        let Shares { threads, each, memory } = Shares::new(&allowances, jobs.memory, wanted)?;
        let each = each.min(system::room());
        if each == 0 && jobs.memory.least > 0 {
            return Err(CountError::OutOfMemory { needed: jobs.memory.least, available: Some(0) });
        }
        if let Some(report) = self.on_fewer_threads.filter(|_| threads < wanted) {
            report(FewerThreads { threads, wanted, memory });
        }
        Ok(Shares { threads, each, memory })
    }

    /// Adds up the values of `jobs`, which threads take in order. Each thread calls `new_worker`
    /// once, with the bytes that it may use. `finished` hears of each job that has a value.
    pub(crate) fn sum<W: FnMut(u64) -> Result<u128, Unfinished>>(
        &self,
        jobs: Jobs,
        new_worker: impl Fn(u64) -> W + Sync,
        finished: &(dyn Fn(u64, u128) + Sync),
    ) -> Result<u128, CountError> {
        let shares = self.share_memory(jobs)?;
        let explain = |unfinished| match unfinished {
            Unfinished::Cancelled => CountError::Cancelled,
            Unfinished::OutOfMemory => {
                CountError::OutOfMemory { needed: jobs.memory.wanted, available: None }
            }
        };
        let (next, done) = (AtomicU64::new(0), AtomicU64::new(0));
        let end_queue_on_exit = || NoMoreJobs { next: &next, count: jobs.count };
        let work = || {
            let _guard = end_queue_on_exit();
            let (mut worker, mut sum) = (new_worker(shares.each), 0);
            loop {
                let first = next.fetch_add(jobs.batch, Ordering::Relaxed);
                if first >= jobs.count {
                    return Ok(sum);
                }
                let taken = jobs.batch.min(jobs.count - first);
                for job in first..first + taken {
                    if self.cancel.is_cancelled() {
                        return Err(CountError::Cancelled);
                    }
                    let value = worker(job).map_err(explain)?;
                    finished(job, value);
                    sum += value;
                }
                let done = done.fetch_add(taken, Ordering::Relaxed) + taken;
                if let Some(report) = self.on_progress {
                    report(Progress { done, total: jobs.count });
                }
            }
        };
        thread::scope(|scope| {
            let _guard = end_queue_on_exit();
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work);
            let others: Result<Vec<_>, _> = (1..shares.threads).map(spawn).collect();
            let others = others.map_err(CountError::Threads)?;
            let mut sums = vec![work()];
            for thread in others {
                sums.push(thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            sums.into_iter().sum()
        })
    }
}
