//! Whether an answer holds every solution exactly once.

use std::io::Read;
use std::num::NonZeroUsize;

use queens_core::MAX_SIZE;

use super::checker::{CheckError, Checker, Repeat, Review};
use crate::board::{Board, Solution};
use crate::count::Counter;
use crate::read::memory;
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

impl Checker<'_> {
    /// As [`check`](Self::check), and also requires every solution of the board, or of the empty
    /// board of their size, exactly once and in any order. A board with none needs an input with
    /// none.
    ///
    /// # Errors
    ///
    /// [`CheckError::Incomplete`], those of `check`, and a refusal of sizes over 32.
    ///
    /// ```
    /// use queens::{CheckError, Checker};
    ///
    /// assert_eq!(Checker::new().check_complete("3 1 4 2\n2 4 1 3".as_bytes())?, 2);
    ///
    /// let error = Checker::new().check_complete("3 1 4 2".as_bytes()).unwrap_err();
    /// assert_eq!(error.to_string(), "2 4 1 3 is missing");
    /// # Ok::<(), CheckError>(())
    /// ```
    pub fn check_complete(&self, input: impl Read) -> Result<u64, CheckError> {
        self.review_complete(input).verdict
    }

    /// As [`check_complete`](Self::check_complete), and also tells of the text that was ignored.
    pub fn review_complete(&self, input: impl Read) -> Review {
        let (mut given, mut size) = (Vec::new(), 0);
        let is_listable = self.board.is_some_and(|board| board.size() <= MAX_SIZE);
        let review = self.review_each(input, MAX_SIZE, is_listable, |solution, line| {
            size = solution.size();
            memory::reserve(&mut given, 1)?;
            let (index, line) = (given.len() as u32, line as u32);
            given.push(Given { columns: packed(solution), index, line });
            Ok(())
        });
        let verdict = review.verdict.and_then(|count| self.grade(given, size).map(|()| count));
        Review { verdict, ..review }
    }

    fn grade(&self, mut given: Vec<Given>, size: usize) -> Result<(), CheckError> {
        given.sort_unstable();
        let twins = given.windows(2).filter(|twins| twins[0].columns == twins[1].columns);
        let repeat = twins.min_by_key(|twins| twins[1].index).map(|twins| Repeat {
            solution: unpacked(&twins[0].columns[..size]),
            line: twins[1].line as usize,
            first_line: twins[0].line as usize,
        });
        given.dedup_by_key(|given| given.columns);

        let empty = Board::new(size).expect("the size is small");
        let missing = least_missing(self.board.unwrap_or(&empty), &given);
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
