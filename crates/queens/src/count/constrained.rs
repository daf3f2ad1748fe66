//! Counting a constrained board: by the join where it is loose, and by search where it is tight.

use std::collections::VecDeque;

use fastrand::Rng;
use queens_count::Unfinished;
use queens_count::halves::MaskedBoard;

use super::counter::Counter;
use super::error::{CountError, require_countable};
use super::kernel::Method;
use super::pool::{Jobs, Pool};
use super::{backtrack, cost};
use crate::board::Board;
use crate::solve::SolveError;
use crate::solve::masks::{self, Subtree};
use crate::solve::reduce::reduce;
use crate::solve::remainder::Remainder;
use crate::solve::search::exhaust;
use crate::solve::stop::Stop;

/// A search of fewer nanoseconds than this is not worth sharing out.
const SHORT_SEARCH: f64 = 2e6;
/// A larger search is cut into at least this many jobs, to share out and to show progress.
const JOBS: usize = 4096;

impl Counter {
    /// The number of solutions of `board`.
    ///
    /// A roomy board goes to the join, on the chosen kernel. A tight one, where the join would find
    /// most of its units empty, is searched instead. [`Kernel::Backtrack`](crate::Kernel::Backtrack)
    /// uses neither.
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
        if board.is_empty() {
            return self.total(board.size());
        }
        require_countable(board.size())?;
        match self.method()? {
            Method::Units(_) => count_by_quicker_method(self, board),
            Method::Backtrack => backtrack::count_board(board, &self.pool()),
        }
    }
}

fn count_by_quicker_method(counter: &Counter, board: &Board) -> Result<u128, CountError> {
    let stop = Stop::new(&counter.cancel, None);
    let Some(remainder) = reduce(board, &stop).map_err(cancelled)? else { return Ok(0) };
    let tree = masks::tree(&remainder, None).expect("masks hold every board that is counted");
    let search_cost = cost::of_search(&*tree);
    if search_cost < SHORT_SEARCH {
        return count_below(&*tree, &stop).map_err(cancelled);
    }
    let Some(masked) = MaskedBoard::new(&allowed_columns(board, &remainder)) else { return Ok(0) };
    if search_cost < cost::of_join(&masked) {
        count_by_search(tree, &stop, &counter.pool())
    } else {
        counter.sum_all_units(&masked)
    }
}

fn count_by_search(
    tree: Box<dyn Subtree>,
    stop: &Stop,
    pool: &Pool<'_>,
) -> Result<u128, CountError> {
    let positions = split(tree);
    let jobs = Jobs::light(positions.len());
    let count =
        |job| count_below(&*positions[job as usize], stop).map_err(|_| Unfinished::Cancelled);
    pool.sum(jobs, |_| count, &|_, _| {})
}

/// A count has no deadline, so only cancellation stops it.
fn cancelled(_: SolveError) -> CountError {
    CountError::Cancelled
}

fn count_below(position: &dyn Subtree, stop: &Stop) -> Result<u128, SolveError> {
    let mut count = 0;
    exhaust(&mut *position.search(), stop, |_| count += 1)?;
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

/// Cuts a tree into jobs, in a random order so that the first are a fair sample for the time left.
fn split(tree: Box<dyn Subtree>) -> Vec<Box<dyn Subtree>> {
    let mut jobs = Vec::new();
    let mut open = VecDeque::from([tree]);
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
