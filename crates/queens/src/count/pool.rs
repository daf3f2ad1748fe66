//! Sharing numbered jobs among threads.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, available_parallelism};

use super::error::CountError;
use super::progress::Progress;
use crate::cancel::Cancel;

/// Independent pieces of a count, numbered from 0.
#[derive(Clone, Copy)]
pub(crate) struct Jobs {
    pub(crate) count: u64,
    /// How many a thread takes at a time.
    pub(crate) batch: u64,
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
    pub(crate) cancel: &'a Cancel,
    pub(super) on_progress: Option<&'a (dyn Fn(Progress) + Send + Sync)>,
}

impl Pool<'_> {
    /// How many threads would have something to do.
    pub(super) fn threads_for(&self, jobs: Jobs) -> usize {
        let useful = jobs.count.div_ceil(jobs.batch);
        // Asking for the number of cores takes longer than a tiny count.
        let most = || self.threads.or_else(|| available_parallelism().ok()).map_or(1, usize::from);
        if useful > 1 { useful.min(most() as u64) as usize } else { 1 }
    }

    /// Adds up the values of `jobs`, which threads take in order. Each thread calls `new_worker`
    /// once. `finished` hears of each job that has a value.
    pub(crate) fn sum<W: FnMut(u64) -> Result<u128, CountError>>(
        &self,
        jobs: Jobs,
        new_worker: impl Fn() -> W + Sync,
        finished: &(dyn Fn(u64, u128) + Sync),
    ) -> Result<u128, CountError> {
        let (next, done) = (AtomicU64::new(0), AtomicU64::new(0));
        let end_queue_on_exit = || NoMoreJobs { next: &next, count: jobs.count };
        let work = || {
            let _guard = end_queue_on_exit();
            let (mut worker, mut sum) = (new_worker(), 0);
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
                    let value = worker(job)?;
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
            let others: Result<Vec<_>, _> = (1..self.threads_for(jobs)).map(spawn).collect();
            let others = others.map_err(CountError::Threads)?;
            let mut sums = vec![work()];
            for thread in others {
                sums.push(thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            sums.into_iter().sum()
        })
    }
}
