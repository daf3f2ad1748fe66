//! Whether an answer holds every solution exactly once.

use std::num::NonZeroUsize;

use queens_core::MAX_SIZE;

use super::error::{CheckError, Repeat};
use crate::board::{Board, Solution};
use crate::count::Counter;
use crate::read::{ReadError, memory};
use crate::solve::Solver;

/// Up to this size, any board is counted in a moment.
const QUICK_COUNT_SIZE: usize = 16;

/// A solution of the input. The fields are in the order in which they sort.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Given {
    columns: [u8; MAX_SIZE],
    index: u32,
    line: u32,
}

/// The solutions that an input gives, all of one size up to [`MAX_SIZE`].
#[derive(Default)]
pub(super) struct Answer {
    given: Vec<Given>,
    size: usize,
}

impl Answer {
    pub(super) fn add(&mut self, solution: &Solution, line: usize) -> Result<(), ReadError> {
        memory::reserve(&mut self.given, 1)?;
        let (index, line) = (self.given.len() as u32, line as u32);
        self.given.push(Given { columns: packed(solution), index, line });
        self.size = solution.size();
        Ok(())
    }

    /// Requires each solution of `board`, or of the empty board, exactly once.
    pub(super) fn grade(self, board: Option<&Board>) -> Result<(), CheckError> {
        let Self { mut given, size } = self;
        given.sort_unstable();
        let twins = given.windows(2).filter(|twins| twins[0].columns == twins[1].columns);
        let repeat = twins.min_by_key(|twins| twins[1].index).map(|twins| Repeat {
            solution: unpacked(&twins[0].columns[..size]),
            line: twins[1].line as usize,
            first_line: twins[0].line as usize,
        });
        given.dedup_by_key(|given| given.columns);

        let empty = Board::new(size).expect("the size is small");
        let missing = least_missing(board.unwrap_or(&empty), &given);
        match (&missing, &repeat) {
            (None, None) => Ok(()),
            _ => Err(CheckError::Incomplete { missing, repeat }),
        }
    }
}

/// The least solution of `board` that is not among those `given`, which are sorted and distinct.
fn least_missing(board: &Board, given: &[Given]) -> Option<Solution> {
    if !(1..=QUICK_COUNT_SIZE).contains(&board.size()) {
        return first_not_listed(board, given);
    }
    // Counting is far quicker than listing, so only a part that falls short is listed.
    let counter = Counter::new().threads(NonZeroUsize::MIN);
    (0..board.size()).find_map(|column| {
        let mut part = board.clone();
        part.place(0, column).expect("the square is on the board");
        let before = |column| given.partition_point(|given| usize::from(given.columns[0]) < column);
        let given = &given[before(column)..before(column + 1)];
        let is_whole = counter.count(&part).is_ok_and(|count| count == given.len() as u128);
        if is_whole { None } else { first_not_listed(&part, given) }
    })
}

/// The same by listing: the two sorted lists part at the first one missing.
fn first_not_listed(board: &Board, given: &[Given]) -> Option<Solution> {
    let mut given = given.iter();
    let all = Solver::new().list(board).expect("the size is small");
    all.map(|solution| solution.expect("nothing stops this search"))
        .find(|solution| given.next().is_none_or(|given| given.columns != packed(solution)))
}

fn packed(solution: &Solution) -> [u8; MAX_SIZE] {
    std::array::from_fn(|row| solution.column(row).unwrap_or(0) as u8)
}

fn unpacked(columns: &[u8]) -> Solution {
    Solution::new(columns.iter().map(|&column| column.into())).expect("it has been checked")
}
