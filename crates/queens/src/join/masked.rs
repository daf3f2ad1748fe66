//! The units of a board with blocked squares or placed queens, where no symmetry holds.

use super::Work;
use super::bits::{binomial, low_bits, nth_subset};
use super::halves::{Row, Shape};
use super::limits::Limits;
use super::worker::Unit;

/// One unit for each way to deal the free columns between the halves.
pub(crate) struct Masked {
    limits: Limits,
    free_columns: u32,
    shapes: [Shape; 2],
}

impl Masked {
    /// `allowed` has a mask of open columns for each of at most 32 rows. `None` if the queens that
    /// are forced already leave a row without a square.
    pub(crate) fn new(allowed: &[u32], limits: Limits) -> Option<Self> {
        let (open, free_columns) = place_forced_queens(allowed)?;
        let (top, bottom) = open.split_at(open.len() / 2);
        Some(Self { limits, free_columns, shapes: Shape::of_halves([top, bottom]) })
    }

    fn top_rows(&self) -> usize {
        self.shapes[0].rows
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
        Unit { shapes: &self.shapes, columns, key: None, images: 1 }
    }

    fn open_columns(&self) -> usize {
        self.free_columns.count_ones() as usize
    }
}

/// Fills each row that has one square left. Returns the other rows, with the squares
/// that they still have, and the columns without a queen.
fn place_forced_queens(allowed: &[u32]) -> Option<(Vec<Row>, u32)> {
    let mut free_columns = low_bits(allowed.len()) as u32;
    let row = |(number, allowed): (usize, &u32)| Row { number, allowed: allowed & free_columns };
    let mut open: Vec<Row> = allowed.iter().enumerate().map(row).collect();
    while let Some(forced) = open.iter().position(|row| row.allowed.count_ones() <= 1) {
        let Row { number, allowed: queen } = open.remove(forced);
        if queen == 0 {
            return None;
        }
        free_columns ^= queen;
        for row in &mut open {
            let distance = row.number.abs_diff(number);
            row.allowed &= !(queen | queen << distance | queen >> distance);
        }
    }
    Some((open, free_columns))
}
