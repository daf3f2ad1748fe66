//! A random solution of a large empty board in about linear time (after Sosič and Gu, 1994).
//!
//! The queens are always a permutation, so only diagonals can clash. Each row in turn draws unused
//! columns until one is safe. The few rows that find none then swap columns with random others.

use fastrand::Rng;

use super::error::SolveError;
use super::remainder::{diagonal_count, diagonals};
use super::stop::Stop;
use crate::board::bits::zeros;

/// Below this size there are too few swaps to choose from, and sizes 2 and 3 would never end.
pub(super) const MIN_SIZE: usize = 200;
/// How many columns a row draws before it settles for an attacked square.
const DRAWS: usize = 128;
/// How many swaps a row tries before the whole attempt starts again.
const SWAPS: usize = 4096;

pub(super) fn solve(size: usize, rng: &mut Rng, stop: &Stop) -> Result<Vec<u32>, SolveError> {
    loop {
        let mut queens =
            Queens { columns: zeros(size)?, on_diagonal: zeros(diagonal_count(size))? };
        queens.columns.iter_mut().zip(0..).for_each(|(column, row)| *column = row);
        let mut attacked = Vec::new();
        for row in 0..size {
            if row % 4096 == 0 {
                stop.poll()?;
            }
            if !queens.draw(row, rng) {
                attacked.push(row);
            }
        }
        if attacked.into_iter().all(|row| queens.swap_to_safety(row, rng)) {
            return Ok(queens.columns);
        }
    }
}

struct Queens {
    columns: Vec<u32>,
    on_diagonal: Vec<i16>,
}

impl Queens {
    fn diagonals(&self, row: usize) -> [usize; 2] {
        diagonals(self.columns.len(), row, self.columns[row] as usize)
    }

    fn add(&mut self, row: usize, queens: i16) {
        self.diagonals(row).into_iter().for_each(|line| self.on_diagonal[line] += queens);
    }

    /// The queens on the two diagonals of this row's square. Its own, once added, counts twice.
    fn pressure(&self, row: usize) -> i16 {
        self.diagonals(row).into_iter().map(|line| self.on_diagonal[line]).sum()
    }

    /// Gives `row` one of the columns of the rows below, and says whether it is safe there.
    fn draw(&mut self, row: usize, rng: &mut Rng) -> bool {
        let size = self.columns.len() as u32;
        let safe = (0..DRAWS).any(|_| {
            self.columns.swap(row, rng.u32(row as u32..size) as usize);
            self.pressure(row) == 0
        });
        self.add(row, 1);
        safe
    }

    /// Looks for a swap that leaves both queens safe, and says whether the one in `row` now is.
    fn swap_to_safety(&mut self, row: usize, rng: &mut Rng) -> bool {
        for _ in 0..SWAPS {
            if self.pressure(row) == 2 {
                return true;
            }
            let other = rng.u32(..self.columns.len() as u32) as usize;
            if other != row {
                self.swap(row, other);
                if self.pressure(row) + self.pressure(other) > 4 {
                    self.swap(row, other);
                }
            }
        }
        false
    }

    fn swap(&mut self, row: usize, other: usize) {
        self.add(row, -1);
        self.add(other, -1);
        self.columns.swap(row, other);
        self.add(row, 1);
        self.add(other, 1);
    }
}
