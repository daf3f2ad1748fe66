//! The number of symmetry classes, from the total and a search for symmetric solutions.
//!
//! By Burnside's lemma it is the mean, over the eight symmetries, of the solutions that each
//! leaves unchanged. On a board of two or more rows, no reflection leaves any.

use queens_core::MAX_SIZE;
use queens_count::Unfinished;

use super::error::CountError;
use super::pool::{Jobs, Pool};
use crate::cancel::Cancel;

/// How many solutions the half turn and the two quarter turns leave unchanged, added up.
pub(super) fn fixed_by_turns(size: usize, pool: &Pool<'_>) -> Result<u128, CountError> {
    // The mirror image of such a solution is another, so the first queen stays on the left.
    let count_from = |column: u64| {
        let count = HalfTurn::new(size, pool.cancel).place(0, column as usize);
        Ok(2 * count.ok_or(Unfinished::Cancelled)?)
    };
    let jobs = Jobs::light(size / 2);
    Pool { on_progress: None, on_fewer_threads: None, ..*pool }.sum(
        jobs,
        |_| count_from,
        &|_, _| {},
    )
}

/// A search that places each queen together with its image under the half turn.
#[derive(Clone, Copy)]
struct HalfTurn<'a> {
    size: usize,
    cancel: &'a Cancel,
    /// The queen of each row of the top half, as far as the search has come.
    queens: [u8; MAX_SIZE / 2],
    columns: u64,
    /// A bit for each `row + column` that is taken.
    sums: u64,
    /// A bit for each `column - row + size - 1` that is taken.
    differences: u64,
}

impl<'a> HalfTurn<'a> {
    fn new(size: usize, cancel: &'a Cancel) -> Self {
        // A queen on a long diagonal or in the middle column would attack its own image.
        let (columns, long) = ((size as u64 % 2) << (size / 2), 1 << (size - 1));
        Self { size, cancel, queens: [0; _], columns, sums: long, differences: long }
    }

    /// Counts the completions with a queen on this square, each once for every turn that fixes it.
    /// `None` if the search is cancelled.
    fn place(mut self, row: usize, column: usize) -> Option<u128> {
        let last = self.size - 1;
        if self.cancel.is_cancelled() {
            return None;
        } else if self.free(row) >> column & 1 == 0 {
            return Some(0);
        }
        self.queens[row] = column as u8;
        for (row, column) in [(row, column), (last - row, last - column)] {
            self.columns |= 1 << column;
            self.sums |= 1 << (row + column);
            self.differences |= 1 << (column + last - row);
        }
        if row + 1 == self.size / 2 {
            return Some(if self.survives_quarter_turn() { 3 } else { 1 });
        }
        let (mut free, mut count) = (self.free(row + 1), 0);
        while free != 0 {
            count += self.place(row + 1, free.trailing_zeros() as usize)?;
            free &= free - 1;
        }
        Some(count)
    }

    fn free(&self, row: usize) -> u64 {
        let attacked = self.columns | self.sums >> row | self.differences >> (self.size - 1 - row);
        !attacked & ((1 << self.size) - 1)
    }

    fn survives_quarter_turn(&self) -> bool {
        let (last, half) = (self.size - 1, self.size / 2);
        let queen = |row: usize| match self.queens[..half].get(row) {
            Some(&column) => usize::from(column),
            None => last - usize::from(self.queens[last - row]),
        };
        (0..half).all(|row| queen(queen(row)) == last - row)
    }
}
