//! Counting a constrained board: by the join where it is loose, and by search where it is tight.

use std::sync::atomic::{AtomicU64, Ordering};

use fastrand::Rng;
use rayon::prelude::*;

use super::SolveError;
use super::masks::{self, Subtree};
use super::remainder::Remainder;
use super::search::exhaust;
use super::stop::Stop;
use crate::count::MAX_SIZE;
use crate::{Board, CountError, Counter, Kernel, Progress};

/// Random descents that estimate the size of a search.
const PROBES: usize = 200;
/// A search of fewer positions than this is over before threads could start.
const SMALL_SEARCH: f64 = 20_000.0;
/// A larger search is cut into at least this many jobs, to share out and to show progress.
const JOBS: usize = 4096;

impl Counter {
    /// The number of solutions of `board`.
    ///
    /// A roomy board goes to the join, on the chosen kernel. A tight one, where the join would find
    /// most of its units empty, is searched instead. [`Kernel::Backtrack`] always backtracks.
    ///
    /// # Errors
    ///
    /// As for [`total`](Self::total).
    ///
    /// ```
    /// use queens::{Board, Counter};
    ///
    /// let mut board = Board::new(8)?;
    /// for (row, column) in [(2, 2), (5, 5), (5, 6), (6, 3)] {
    ///     board.block(row, column)?;
    /// }
    /// assert_eq!(Counter::new().count(&board)?, 65);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self, board: &Board) -> Result<u128, CountError> {
        let size = board.size();
        if board.is_empty() {
            return self.total(size);
        } else if size > MAX_SIZE {
            return Err(CountError::TooLarge(size));
        } else if !self.kernel.is_supported() {
            return Err(CountError::UnsupportedKernel(self.kernel));
        }
        let stop = Stop::new(&self.cancel, None);
        let Some(remainder) = Remainder::of(board, &stop).map_err(cancelled)? else { return Ok(0) };
        let allowed = allowed_columns(board, &remainder);
        if self.kernel == Kernel::Backtrack {
            return self.count_masks(&allowed);
        }
        let tree = masks::tree(&remainder, None).expect("masks hold every board that is counted");
        let positions = estimate_positions(&*tree);
        if positions < SMALL_SEARCH {
            count_below(&*tree, &stop)
        } else if positions < join_cost(&allowed) {
            self.count_by_search(tree, &stop)
        } else {
            self.count_masks(&allowed)
        }
    }

    fn count_by_search(&self, tree: Box<dyn Subtree>, stop: &Stop) -> Result<u128, CountError> {
        let jobs = split(tree);
        let (done, total) = (AtomicU64::new(0), jobs.len() as u64);
        let run = |job: Box<dyn Subtree>| {
            let count = count_below(&*job, stop)?;
            self.report(Progress { done: done.fetch_add(1, Ordering::Relaxed) + 1, total });
            Ok(count)
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        let pool =
            pool.build().map_err(|error| CountError::Threads(std::io::Error::other(error)))?;
        pool.install(|| jobs.into_iter().par_bridge().map(run).sum())
    }
}

/// A count has no deadline, so only cancellation stops it.
fn cancelled(_: SolveError) -> CountError {
    CountError::Cancelled
}

fn count_below(position: &dyn Subtree, stop: &Stop) -> Result<u128, CountError> {
    let mut count = 0;
    exhaust(&mut *position.search(), stop, |_| count += 1).map_err(cancelled)?;
    Ok(count)
}

/// A bit for each column that each row of the board can still take.
fn allowed_columns(board: &Board, remainder: &Remainder) -> Vec<u32> {
    let mut allowed = vec![0; board.size()];
    board.queens().for_each(|queen| allowed[queen.row()] = 1 << queen.column());
    for (row, column) in remainder.open.pairs() {
        allowed[remainder.rows[row]] |= 1 << remainder.columns[column];
    }
    allowed
}

/// Cuts a tree into jobs, shuffled so that the first are a fair sample for the time left.
fn split(tree: Box<dyn Subtree>) -> Vec<Box<dyn Subtree>> {
    let mut jobs = Vec::new();
    let mut open = std::collections::VecDeque::from([tree]);
    while jobs.len() + open.len() < JOBS {
        let Some(position) = open.pop_front() else { break };
        match position.tightest_line() {
            Some(line) => open.extend((0..position.choices(line)).map(|k| position.child(line, k))),
            None => jobs.push(position),
        }
    }
    jobs.extend(open);
    Rng::with_seed(0).shuffle(&mut jobs);
    jobs
}

/// The number of positions in a tree, by Knuth's method: a random descent stands for as many
/// positions as the product of the choices that it passed.
fn estimate_positions(tree: &dyn Subtree) -> f64 {
    let mut rng = Rng::with_seed(0);
    let mut positions = 0.0;
    for _ in 0..PROBES {
        let (mut below, mut peers) = (None::<Box<dyn Subtree>>, 1.0);
        loop {
            let position = below.as_deref().unwrap_or(tree);
            let Some(line) = position.tightest_line() else { break };
            let choices @ 1.. = position.choices(line) else { break };
            peers *= choices as f64;
            positions += peers;
            below = Some(position.child(line, rng.usize(..choices)));
        }
    }
    positions / PROBES as f64
}

fn join_cost(_allowed: &[u32]) -> f64 {
    f64::INFINITY
}
