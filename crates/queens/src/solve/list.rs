//! Every solution, in lexicographic order.
//!
//! Filling the rows from the top gives that order, but can wander for hours among positions with
//! no solution. So a position is entered only once the mask search has found a solution below it,
//! and the last rows are left to that search altogether, and sorted.

use std::fmt;
use std::iter::FusedIterator;

use queens_core::{DynSolution, MAX_SIZE, Step};

use super::error::{SolveError, require_size};
use super::masks::{self, Subtree};
use super::matching;
use super::reduce::reduce;
use super::remainder::Remainder;
use super::search::{SLICE, exhaust};
use super::stop::Stop;
use crate::board::{Board, Solution};

/// With this many rows left, solutions are gathered and sorted: some thousands at most.
const BATCH_ROWS: usize = 12;

/// The solutions of a board in lexicographic order, from [`Solver::list`](crate::Solver::list) or
/// [`Solver::list_unique`](crate::Solver::list_unique).
///
/// If the search is cancelled or runs out of time, the last item is that error.
#[must_use = "solutions are found only as they are asked for"]
pub struct Solutions {
    board: Board,
    /// `None` once there is nothing more to find.
    remainder: Option<Remainder>,
    /// The positions still to enter, the least last.
    pending: Vec<Box<dyn Subtree>>,
    /// Solutions found but not yet given out, the least last.
    batch: Vec<Solution>,
    unique: bool,
    stop: Stop,
}

impl Solutions {
    pub(super) fn all(board: &Board, stop: Stop) -> Result<Self, SolveError> {
        require_size(board.size(), MAX_SIZE)?;
        let remainder = reduce(board, &stop)?;
        let root = remainder.iter().map(|remainder| {
            masks::tree(remainder, None).expect("masks hold every board that can be listed")
        });
        let pending = root.collect();
        Ok(Self {
            board: board.clone(),
            remainder,
            pending,
            batch: Vec::new(),
            unique: false,
            stop,
        })
    }

    pub(super) fn unique(size: usize, stop: Stop) -> Result<Self, SolveError> {
        require_size(size, MAX_SIZE)?;
        let mut board = Board::new(size).expect("the size is small");
        // A solution that starts on the right has a lesser mirror image.
        for column in size.div_ceil(2)..size {
            board.block(0, column).expect("the square is on the board");
        }
        Ok(Self { unique: true, ..Self::all(&board, stop)? })
    }

    fn advance(&mut self) -> Result<Option<Solution>, SolveError> {
        let Some(remainder) = &self.remainder else { return Ok(None) };
        while self.batch.is_empty() {
            let Some(position) = self.pending.pop() else { break };
            match position.first_row() {
                Some(row) if position.rows_left() > BATCH_ROWS => {
                    if has_solution(&*position, remainder.size(), &self.stop)? {
                        let choices = (0..position.choices(row)).rev();
                        self.pending.extend(choices.map(|choice| position.child(row, choice)));
                    }
                }
                _ => {
                    exhaust(&mut *position.search(), &self.stop, |search| {
                        self.batch.push(remainder.solution(&self.board, search.columns()));
                    })?;
                    self.batch.retain(|solution| !self.unique || is_least_of_class(solution));
                    self.batch.sort_unstable_by(|a, b| b.cmp(a));
                }
            }
        }
        Ok(self.batch.pop())
    }
}

fn has_solution(position: &dyn Subtree, width: usize, stop: &Stop) -> Result<bool, SolveError> {
    // The queens above may have crowded the other rows into too few columns.
    if matching::match_rows(&position.open_squares(), width, stop)?.is_none() {
        return Ok(false);
    }
    let mut search = position.search();
    loop {
        match search.advance(&mut { SLICE }) {
            Step::Found(()) => return Ok(true),
            Step::Done => return Ok(false),
            Step::Paused => stop.poll()?,
        }
    }
}

fn is_least_of_class(solution: &Solution) -> bool {
    let columns: Vec<_> = solution.columns().map(|column| column as u8).collect();
    DynSolution::<MAX_SIZE>::new(&columns).expect("it is a solution").is_canonical()
}

impl Iterator for Solutions {
    type Item = Result<Solution, SolveError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.advance().transpose();
        if !matches!(item, Some(Ok(_))) {
            self.remainder = None;
            self.batch.clear();
        }
        item
    }

    /// The lower bound is the number of solutions that are ready without more search.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.batch.len(), None)
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Solutions")
            .field("size", &self.board.size())
            .finish_non_exhaustive()
    }
}
