//! Min-conflicts (Minton, Johnston, Philips and Laird, 1992): put a queen in every row, then keep
//! moving an attacked one to the least attacked square of its row.
//!
//! It solves a roomy board of any size quickly, but can never prove that there is no solution.

use fastrand::Rng;
use queens_core::Step;

use super::remainder::Remainder;
use super::search::Search;
use crate::board::bits::ones;

/// One move in this many goes to a random square, to break cycles.
const NOISE: u32 = 256;

pub(super) struct Repair<'a> {
    remainder: &'a Remainder,
    rng: Rng,
    /// Grows to a column for every row.
    columns: Vec<u32>,
    queens_in_column: Vec<u32>,
    queens_on_diagonal: Vec<u32>,
}

impl<'a> Repair<'a> {
    pub(super) fn new(remainder: &'a Remainder, rng: Rng) -> Self {
        Self {
            remainder,
            rng,
            columns: Vec::with_capacity(remainder.size()),
            queens_in_column: vec![0; remainder.size()],
            queens_on_diagonal: vec![0; remainder.diagonal_count()],
        }
    }

    /// The queens on the column and diagonals of a square. One that stands on it counts thrice.
    #[inline]
    fn pressure(&self, row: usize, column: usize) -> u32 {
        let [rising, falling] = self.remainder.diagonals(row, column);
        self.queens_in_column[column]
            + self.queens_on_diagonal[rising]
            + self.queens_on_diagonal[falling]
    }

    fn add(&mut self, row: usize, column: usize, queens: i32) {
        let add = |count: &mut u32| *count = count.wrapping_add_signed(queens);
        add(&mut self.queens_in_column[column]);
        for line in self.remainder.diagonals(row, column) {
            add(&mut self.queens_on_diagonal[line]);
        }
    }

    /// An attacked queen's row, looking from a random row round.
    fn attacked_row(&mut self) -> Option<usize> {
        let size = self.columns.len();
        let start = self.rng.u32(..=size as u32) as usize;
        let mut rows = (start..size).chain(0..start);
        rows.find(|&row| self.pressure(row, self.columns[row] as usize) > 3)
    }

    /// A least attacked open square of `row`, with ties broken at random.
    fn best_column(&mut self, row: usize, heed_attacks: bool) -> usize {
        let mut least = u64::MAX;
        let salt = self.rng.u32(..) | 1;
        for (index, &word) in self.remainder.open.row(row).iter().enumerate() {
            for column in ones(word, index * 64) {
                let pressure = if heed_attacks { self.pressure(row, column) } else { 0 };
                let lot = (column as u32 ^ salt >> 16).wrapping_mul(salt) >> 16;
                least = least.min(u64::from(pressure) << 32 | u64::from(lot) << 16 | column as u64);
            }
        }
        // No board has 2^16 columns, and the matching has shown that no row is empty.
        usize::from(least as u16)
    }
}

impl Search for Repair<'_> {
    fn advance(&mut self, steps: &mut usize) -> Step<()> {
        let size = self.remainder.size();
        while *steps > 0 {
            *steps = steps.saturating_sub(2 + size / 16);
            if self.columns.len() < size {
                let row = self.columns.len();
                let column = self.best_column(row, true);
                self.add(row, column, 1);
                self.columns.push(column as u32);
                continue;
            }
            let Some(row) = self.attacked_row() else { return Step::Found(()) };
            // The queen still presses on its own square, which makes it prefer to move.
            let heed_attacks = self.rng.u32(..NOISE) != 0;
            let column = self.best_column(row, heed_attacks);
            self.add(row, self.columns[row] as usize, -1);
            self.add(row, column, 1);
            self.columns[row] = column as u32;
        }
        Step::Paused
    }

    fn columns(&self) -> &[u32] {
        &self.columns
    }
}
