//! The units of a board with blocked squares or placed queens, where no symmetry holds.

use super::limits::{Limits, memory_need};
use super::listing::{OpenRow, Shape};
use super::unit::Unit;
use super::worker::{Board, Setup, units_at_once};
use crate::bits::{binomial, low_bits, nth_subset};
use crate::cancel::Cancel;
use crate::units::{MemoryNeed, Units, Worker};
use crate::vector::Vectors;

/// One unit for each way to deal the free columns between the halves.
pub struct MaskedBoard {
    limits: Limits,
    free_columns: u32,
    halves: [Vec<OpenRow>; 2],
    shapes: [Shape; 2],
}

impl MaskedBoard {
    /// `allowed` has a mask of open columns for each of at most 32 rows. `None` if the queens that
    /// are forced already leave a row without a square.
    ///
    /// # Panics
    ///
    /// If there are more rows.
    #[must_use]
    pub fn new(allowed: &[u32]) -> Option<Self> {
        assert!(allowed.len() <= 32);
        let limits = Limits::for_masks(allowed.len());
        let (open, free_columns) = place_forced_queens(allowed)?;
        let (top, bottom) = open.split_at(open.len() / 2);
        let shapes = Shape::of_halves([top, bottom]);
        Some(Self { limits, free_columns, halves: [top, bottom].map(Vec::from), shapes })
    }

    /// The rows of the top and of the bottom that lack a queen, each in order.
    #[must_use]
    pub fn halves(&self) -> &[Vec<OpenRow>; 2] {
        &self.halves
    }

    #[cfg(test)]
    pub(super) fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    pub(super) fn open_columns(&self) -> usize {
        self.free_columns.count_ones() as usize
    }

    fn top_rows(&self) -> usize {
        self.shapes[0].rows
    }
}

impl Units for MaskedBoard {
    fn units(&self) -> u64 {
        binomial(self.open_columns(), self.top_rows())
    }

    fn units_at_once(&self) -> u64 {
        units_at_once(self.open_columns())
    }

    fn memory(&self) -> MemoryNeed {
        memory_need(self.open_columns())
    }

    fn worker(&self, vectors: Vectors, cancel: &Cancel, bytes: u64) -> Box<dyn Worker + '_> {
        vectors.dispatch(Setup { board: self, limits: self.limits, cancel: cancel.clone(), bytes })
    }
}

impl Board for MaskedBoard {
    fn unit(&self, number: u64) -> Unit<'_> {
        let top = nth_subset(self.free_columns, self.top_rows(), number);
        let columns = [top, self.free_columns ^ top];
        Unit { shapes: &self.shapes, columns, key: None, images: 1 }
    }
}

/// Fills each row that has one square left. Returns the other rows, with the squares
/// that they still have, and the columns without a queen.
fn place_forced_queens(allowed: &[u32]) -> Option<(Vec<OpenRow>, u32)> {
    let mut free_columns = low_bits(allowed.len()) as u32;
    let row =
        |(number, allowed): (usize, &u32)| OpenRow { number, allowed: allowed & free_columns };
    let mut open: Vec<OpenRow> = allowed.iter().enumerate().map(row).collect();
    while let Some(forced) = open.iter().position(|row| row.allowed.count_ones() <= 1) {
        let OpenRow { number, allowed: queen } = open.remove(forced);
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
