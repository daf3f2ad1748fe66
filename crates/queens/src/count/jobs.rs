//! Sharing numbered jobs among threads.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::available_parallelism;

use super::{CountError, Counter, Progress};

/// Independent pieces of a count, numbered from 0.
#[derive(Clone, Copy)]
pub(crate) struct Jobs {
    pub(crate) count: u64,
    /// How many a thread takes at a time.
    pub(crate) batch: u64,
}

/// Ends the queue when a thread leaves, so that a panic in a callback need not wait for the rest.
struct NoMoreJobs<'a> {
    next: &'a AtomicU64,
    count: u64,
}

impl Drop for NoMoreJobs<'_> {
    fn drop(&mut self) {
        self.next.store(self.count, Ordering::Relaxed);
    }
}

impl Counter {
    /// Adds up the values of `jobs`, which threads take in order. Each thread calls `new_worker`
    /// once. `finished` hears of each job and its value, unless a cancellation cut that job short.
    pub(crate) fn sum_jobs<W: FnMut(u64) -> u128>(
        &self,
        jobs: Jobs,
        new_worker: impl Fn() -> W + Sync,
        finished: &(dyn Fn(u64, u128) + Sync),
    ) -> Result<u128, CountError> {
        let (next, done) = (AtomicU64::new(0), AtomicU64::new(0));
        let work = || {
            let _on_exit = NoMoreJobs { next: &next, count: jobs.count };
            let (mut worker, mut sum) = (new_worker(), 0);
            loop {
                let first = next.fetch_add(jobs.batch, Ordering::Relaxed);
                if first >= jobs.count {
                    return Ok(sum);
                }
                let taken = jobs.batch.min(jobs.count - first);
                for job in first..first + taken {
                    let value = worker(job);
                    if self.cancel.is_cancelled() {
                        return Err(CountError::Cancelled);
                    }
                    finished(job, value);
                    sum += value;
                }
                let done = done.fetch_add(taken, Ordering::Relaxed) + taken;
                self.report(Progress { done, total: jobs.count });
            }
        };
        self.on_threads(jobs.count.div_ceil(jobs.batch), &work)
    }

    /// Runs `work` on each thread, of which more than `useful` would be idle, and sums the results.
    fn on_threads(
        &self,
        useful: u64,
        work: &(dyn Fn() -> Result<u128, CountError> + Sync),
    ) -> Result<u128, CountError> {
        let wanted =
            || self.threads.or_else(|| available_parallelism().ok()).map_or(1, usize::from);
        let threads = if useful > 1 { useful.min(wanted() as u64) as usize } else { 1 };
        if threads == 1 {
            return work();
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| CountError::Threads(std::io::Error::other(error)))?;
        pool.broadcast(|_| work()).into_iter().sum()
    }
}
