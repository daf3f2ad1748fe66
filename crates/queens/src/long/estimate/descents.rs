//! Estimating a count by random descents of the search tree (Knuth, 1975).
//!
//! A descent puts a queen on a random free square of each row. What it finds at the bottom, times
//! the number of choices that it had in each row, is on average the number of solutions.

use std::iter;

use fastrand::Rng;

use crate::board::bits::ones;

/// The last rows are searched in full, as a descent would seldom get through them.
const SEARCHED_ROWS: usize = 7;
/// The 97.5th percentile of the normal distribution.
const DEVIATIONS: f64 = 1.96;

/// The columns and the two kinds of diagonal that have a queen.
#[derive(Clone, Copy)]
struct Taken([u64; 3]);

impl Taken {
    fn free(self, row: usize) -> u64 {
        let [columns, rising, falling] = self.0;
        !(columns | rising >> row | falling >> (31 - row))
    }

    fn with(self, row: usize, column: usize) -> Self {
        let ([columns, rising, falling], queen) = (self.0, 1 << column);
        Self([columns | queen, rising | queen << row, falling | queen << (31 - row)])
    }

    /// The ways to fill `rows`: estimated, or exact if they are few.
    fn completions(self, rows: &[usize], rng: &mut Rng) -> f64 {
        let Some((&row, rest)) = rows.split_first() else { return 1.0 };
        let choices = self.free(row).count_ones() as usize;
        let mut columns = ones(self.free(row), 0);
        if rows.len() <= SEARCHED_ROWS || choices == 0 {
            return columns.map(|column| self.with(row, column).completions(rest, rng)).sum();
        }
        let column = columns.nth(rng.usize(..choices)).expect("there are so many");
        choices as f64 * self.with(row, column).completions(rest, rng)
    }
}

/// The count for `size`, which is at most 32, as `[low, estimate, high]` with 95% confidence.
pub(super) fn estimate(size: usize, descents: usize, seed: u64) -> [u128; 3] {
    // The middle rows attack the most, so taking them first makes the descents most alike.
    let mut rows = Vec::from_iter(0..size);
    rows.sort_by_key(|row| (2 * row + 1).abs_diff(size));
    let (empty, mut rng) = (Taken([u64::MAX << size, 0, 0]), Rng::with_seed(seed));
    let values = iter::repeat_with(|| empty.completions(&rows, &mut rng)).take(descents);
    let (sum, squares) = values.fold((0.0, 0.0), |(sum, squares), x| (sum + x, squares + x * x));
    let (mean, descents) = (sum / descents as f64, descents as f64);
    let margin = DEVIATIONS * ((squares / descents - mean * mean).max(0.0) / descents).sqrt();
    [mean - margin, mean, mean + margin].map(|bound| bound.round() as u128)
}
