//! Min-conflicts (Minton, Johnston, Philips and Laird, 1992): put a queen in every row, then keep
//! moving an attacked one to the least attacked square of its row. Where a queen cannot do better,
//! the lines that attack it gain weight, until some queen on them moves away (Morris, 1993).
//!
//! It solves a roomy board of any size quickly, but can never prove that there is no solution.

use fastrand::Rng;
use queens_core::Step;

use super::remainder::Remainder;
use super::search::Search;
use crate::board::bits::ones;

/// What a line weighs at first. It gains 1 at a time, and sinks back towards this.
const BASE_WEIGHT: u32 = 16;

/// A column or a diagonal.
#[derive(Clone, Copy)]
struct Line {
    queens: u32,
    weight: u32,
}

pub(super) struct Repair<'a> {
    remainder: &'a Remainder,
    rng: Rng,
    /// Grows to a column for every row.
    columns: Vec<u32>,
    /// The columns, then the diagonals.
    lines: Vec<Line>,
    /// The times that weights have grown since they last sank.
    stalls: usize,
}

impl<'a> Repair<'a> {
    pub(super) fn new(remainder: &'a Remainder, rng: Rng) -> Self {
        let line = Line { queens: 0, weight: BASE_WEIGHT };
        let lines = vec![line; remainder.size() + remainder.diagonal_count()];
        Self { remainder, rng, columns: Vec::with_capacity(remainder.size()), lines, stalls: 0 }
    }

    #[inline]
    fn lines_through(&self, row: usize, column: usize) -> [usize; 3] {
        let [rising, falling] = self.remainder.diagonals(row, column);
        [column, self.remainder.size() + rising, self.remainder.size() + falling]
    }

    /// The weighted attacks on a square whose row has no queen.
    #[inline]
    fn pressure(&self, row: usize, column: usize) -> u64 {
        let lines = self.lines_through(row, column).map(|line| self.lines[line]);
        lines.iter().map(|line| u64::from(line.queens) * u64::from(line.weight)).sum()
    }

    fn add(&mut self, row: usize, column: usize, queens: i32) {
        for line in self.lines_through(row, column) {
            self.lines[line].queens = self.lines[line].queens.wrapping_add_signed(queens);
        }
    }

    /// An attacked queen's row, looking from a random row round.
    fn attacked_row(&mut self) -> Option<usize> {
        let size = self.columns.len();
        let start = self.rng.u32(..=size as u32) as usize;
        (start..size).chain(0..start).find(|&row| {
            let lines = self.lines_through(row, self.columns[row] as usize);
            lines.iter().any(|&line| self.lines[line].queens > 1)
        })
    }

    /// A least attacked open square of `row`, with ties broken at random.
    fn best_column(&mut self, row: usize) -> usize {
        let mut least = u64::MAX;
        let salt = self.rng.u32(..) | 1;
        for (index, &word) in self.remainder.open.row(row).iter().enumerate() {
            for column in ones(word, index * 64) {
                let lot = (column as u32 ^ salt >> 16).wrapping_mul(salt) >> 16;
                let key = self.pressure(row, column) << 32 | u64::from(lot) << 16 | column as u64;
                least = least.min(key);
            }
        }
        // No board has 2^16 columns, and the matching has shown that no row is empty.
        usize::from(least as u16)
    }

    fn weigh_attackers(&mut self, row: usize, column: usize) {
        for line in self.lines_through(row, column) {
            self.lines[line].weight += u32::from(self.lines[line].queens > 0);
        }
        self.stalls += 1;
        if self.stalls >= self.remainder.size() {
            self.stalls = 0;
            for line in &mut self.lines {
                line.weight = BASE_WEIGHT + (line.weight - BASE_WEIGHT) * 3 / 4;
            }
        }
    }
}

impl Search for Repair<'_> {
    fn advance(&mut self, steps: &mut usize) -> Step<()> {
        let size = self.remainder.size();
        while *steps > 0 {
            *steps = steps.saturating_sub(2 + size / 16);
            if self.columns.len() < size {
                let row = self.columns.len();
                let column = self.best_column(row);
                self.add(row, column, 1);
                self.columns.push(column as u32);
                continue;
            }
            let Some(row) = self.attacked_row() else { return Step::Found(()) };
            let from = self.columns[row] as usize;
            self.add(row, from, -1);
            let to = self.best_column(row);
            if self.pressure(row, to) == self.pressure(row, from) {
                self.weigh_attackers(row, from);
            }
            self.add(row, to, 1);
            self.columns[row] = to as u32;
        }
        Step::Paused
    }

    fn columns(&self) -> &[u32] {
        &self.columns
    }
}
