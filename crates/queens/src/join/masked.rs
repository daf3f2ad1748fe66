//! The units of a board with blocked squares or placed queens, where no symmetry holds.

use super::Work;
use super::bits::{binomial, low_bits, nth_subset};
use super::halves::{Half, Row, Shape};
use super::limits::Limits;
use super::worker::{NO_KEY, Unit};

/// One unit for each way to deal the free columns between the halves.
pub(crate) struct Masked {
    limits: Limits,
    free_columns: u32,
    halves: [Half; 2],
}

impl Masked {
    /// `allowed` has a mask of open columns for each of at most 32 rows. `None` if the queens that
    /// are forced already leave a row without a square.
    pub(crate) fn new(allowed: &[u32], limits: Limits) -> Option<Self> {
        let size = allowed.len();
        let (open, free_columns) = place_forced_queens(allowed)?;
        let (top, bottom) = open.split_at(open.len() / 2);
        let gap = top.last().zip(bottom.first()).map_or(size, |(above, below)| below.0 - above.0);
        let half = |from_edge: Vec<(usize, u32)>| {
            let innermost = from_edge.last().map_or(0, |&(row, _)| row);
            let row =
                |(row, allowed): (usize, u32)| Row { depth: row.abs_diff(innermost), allowed };
            let rows = from_edge.into_iter().map(row).collect();
            Half::new(Shape { size, gap, rows, key_rows: 0 }, free_columns, &limits)
        };
        let halves = [half(top.to_vec()), half(bottom.iter().rev().copied().collect())];
        Some(Self { limits, free_columns, halves })
    }

    fn top_rows(&self) -> usize {
        self.halves[0].shape().rows.len()
    }
}

impl Work for Masked {
    fn limits(&self) -> &Limits {
        &self.limits
    }

    fn units(&self) -> u64 {
        binomial(self.open_columns(), self.top_rows())
    }

    fn unit(&self, number: u64) -> Unit<'_> {
        let top = nth_subset(self.free_columns, self.top_rows(), number);
        let columns = [top, self.free_columns ^ top];
        Unit { halves: self.halves.each_ref(), columns, key: NO_KEY, images: 1 }
    }

    fn open_columns(&self) -> usize {
        self.free_columns.count_ones() as usize
    }
}

/// Fills each row that has one square left. Returns the other rows, numbered and with the squares
/// that they still have, and the columns without a queen.
fn place_forced_queens(allowed: &[u32]) -> Option<(Vec<(usize, u32)>, u32)> {
    let mut free_columns = low_bits(allowed.len()) as u32;
    let mut open: Vec<_> = allowed.iter().map(|mask| mask & free_columns).enumerate().collect();
    while let Some(forced) = open.iter().position(|(_, mask)| mask.count_ones() <= 1) {
        let (queen_row, queen) = open.remove(forced);
        if queen == 0 {
            return None;
        }
        free_columns ^= queen;
        for (row, mask) in &mut open {
            let distance = row.abs_diff(queen_row);
            *mask &= !(queen | queen << distance | queen >> distance);
        }
    }
    Some((open, free_columns))
}
