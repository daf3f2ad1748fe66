//! The units of an empty board, with all eight symmetries taken out.
//!
//! Journals store sums of these units by number, so the numbering and each unit's value are
//! fixed: `docs/counting.md` defines them, under "The plan `halves-8`". Its patterns *a* and *c*
//! are here the *left end* and the *right gaps*: which columns of the left side the top has, and
//! which of the right side it lacks.

use std::sync::OnceLock;

use super::limits::{Limits, memory_need};
use super::listing::{Key, OpenRow, Shape};
use super::unit::Unit;
use super::worker::{Board, Setup, units_at_once};
use crate::bits::{binomial, golden_stride, low_bits, nth_subset};
use crate::cancel::Cancel;
use crate::units::{MemoryNeed, Units, Worker};
use crate::vector::Vectors;

/// Numbers jump about the natural order in runs of this many, so that any stretch of a count is a
/// fair sample of it.
const RUN: u64 = 64;

/// The units of one empty board under the plan `halves-8`. Their values add up to its count.
pub struct EmptyBoard {
    size: usize,
    limits: Limits,
    /// How many rows make up a symmetry key: all of a half, but fewer from N = 28.
    key_rows: usize,
    /// For each left end, in order, how many centred units come before it; then all of them.
    before_left_end: Vec<u64>,
    /// The patterns of each number of members, by the manual's *g* and then by value.
    by_members: Vec<Vec<u32>>,
    /// The shapes of the centred units, by which half has each of the two edge columns.
    centred_shapes: [OnceLock<[Shape; 2]>; 4],
    /// Those of the others, by the column of the middle row's queen.
    off_centre_shapes: [OnceLock<[Shape; 2]>; 16],
    /// The step between runs, which shares no factor with their number.
    stride: u64,
    /// Blocks squares, so that a test can afford a unit of the largest board.
    #[cfg(test)]
    pub(super) open_columns: fn(usize) -> u32,
}

impl EmptyBoard {
    /// The units of the board of `size` rows.
    ///
    /// # Panics
    ///
    /// If `size` is over 32.
    #[must_use]
    pub fn new(size: usize) -> Self {
        assert!(size <= 32);
        let rows = size / 2;
        let mut by_members = vec![Vec::new(); rows + 1];
        let mut before_left_end = vec![0];
        let mut units = 0;
        for pattern in 0..(1u32 << rows).div_ceil(2) {
            let complement = pattern ^ low_bits(rows) as u32;
            by_members[pattern.count_ones() as usize].push(pattern);
            if complement != pattern {
                by_members[complement.count_ones() as usize].push(complement);
            }
            units += by_members[pattern.count_ones() as usize].len() as u64;
            before_left_end.push(units);
        }
        // The manual's *k*. It is part of the plan, so it stays although longer keys would fit.
        let key_rows = rows.min(64 - 2 * size.saturating_sub(1 + size % 2));
        let mut board = Self {
            size,
            limits: Limits::for_size(size),
            key_rows,
            before_left_end,
            by_members,
            centred_shapes: Default::default(),
            off_centre_shapes: Default::default(),
            stride: 1,
            #[cfg(test)]
            open_columns: |_| !0,
        };
        board.stride = golden_stride(board.units() / RUN);
        board
    }

    /// The same units under other numbers, so that every unit follows its neighbour.
    #[must_use]
    pub fn in_natural_order(self) -> Self {
        Self { stride: 1, ..self }
    }

    #[cfg(test)]
    pub(super) fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Cuts the keys short, as from N = 28. That changes the units' values, but not their sum.
    #[cfg(test)]
    pub(crate) fn with_key_rows(self, key_rows: usize) -> Self {
        Self { key_rows, ..self }
    }

    /// The rows of each half.
    fn rows(&self) -> usize {
        self.size / 2
    }

    fn centred_units(&self) -> u64 {
        self.before_left_end.last().copied().unwrap_or(0)
    }

    fn units_per_column(&self) -> u64 {
        binomial(self.size.saturating_sub(2), self.rows().saturating_sub(1))
    }

    /// A unit's place in the natural order.
    fn place_of(&self, number: u64) -> u64 {
        let (run, runs) = (number / RUN, self.units() / RUN);
        if run < runs { run * self.stride % runs * RUN + number % RUN } else { number }
    }

    /// A unit of an even board, or of an odd one with a queen in the centre. `left_end` and
    /// `right_gaps` are the manual's patterns *a* and *c*.
    fn centred(&self, index: u64) -> Unit<'_> {
        let rows = self.rows();
        let left_end = self.before_left_end.partition_point(|&before| before <= index) as u32 - 1;
        let peers = &self.by_members[left_end.count_ones() as usize];
        let right_gaps = peers[(index - self.before_left_end[left_end as usize]) as usize];
        let right_end = right_gaps ^ low_bits(rows) as u32;

        // An end is read from the edge inward, most significant bit first.
        let left_columns = (u64::from(left_end.reverse_bits()) >> (32 - rows)) as u32;
        let top = left_columns | right_end << (self.size - rows);
        let columns = [top, self.free_columns(rows) ^ top];
        // Giving each edge column to one half takes two diagonals out of the signatures.
        let right_edge = self.size.saturating_sub(1);
        let (edges, variant) = (1 | 1 << right_edge, top & 1 | top >> right_edge << 1);
        let shapes = self.centred_shapes[variant as usize]
            .get_or_init(|| self.shapes(rows, columns.map(|columns| columns | !edges)));
        let dropped_bits = rows - self.key_rows;
        let left = low_bits(rows) as u32;
        let key = Some(Key { value: left_end >> dropped_bits, dropped_bits, left, right_edge });
        let images = match rows {
            0 => 1,
            // The mirror, or the half turn, takes such a unit to itself.
            _ if right_gaps == left_end || right_end == left_end => 4,
            _ => 8,
        };
        Unit { shapes, columns, key, images }
    }

    /// A unit of an odd board whose middle row has its queen left of the centre.
    fn off_centre(&self, index: u64) -> Unit<'_> {
        let column = (index / self.units_per_column()) as usize;
        let (free, middle) = (self.free_columns(column), 1 << self.rows());
        let top =
            middle | nth_subset(free ^ middle, self.rows() - 1, index % self.units_per_column());
        let shapes =
            self.off_centre_shapes[column].get_or_init(|| self.shapes(column, [!0, !middle]));
        Unit { shapes, columns: [top, free ^ top], key: None, images: 8 }
    }

    /// The columns left for the halves, if an odd board's middle queen is in `column`.
    fn free_columns(&self, column: usize) -> u32 {
        low_bits(self.size) as u32 ^ (self.size as u32 % 2) << column
    }

    /// The halves on some of these `columns`, if an odd board's middle queen is in `column`.
    fn shapes(&self, column: usize, columns: [u32; 2]) -> [Shape; 2] {
        let (rows, middle_queen) = (self.rows(), (self.size as u32 % 2) << column);
        // From the middle outward, so that a set of rows reads as a pattern.
        let half = |side: usize| -> Vec<OpenRow> {
            let row = |distance: usize| {
                let mut allowed = columns[side] & self.free_columns(column);
                allowed &= !(middle_queen << distance | middle_queen >> distance);
                if column < rows && distance >= rows - column {
                    // The middle column's queen has to be the nearer one to the centre.
                    allowed &= !(1 << rows);
                }
                let number = [rows - distance, self.size - 1 - rows + distance][side];
                #[cfg(test)]
                let allowed = allowed & (self.open_columns)(number);
                OpenRow { number, allowed }
            };
            (1..=rows).map(row).collect()
        };
        Shape::of_halves([&half(0), &half(1)])
    }
}

impl Units for EmptyBoard {
    fn units(&self) -> u64 {
        let off_centre_columns = if self.size % 2 == 1 { self.rows().saturating_sub(1) } else { 0 };
        self.centred_units() + off_centre_columns as u64 * self.units_per_column()
    }

    fn units_at_once(&self) -> u64 {
        units_at_once(self.size)
    }

    fn memory(&self) -> MemoryNeed {
        memory_need(self.size)
    }

    fn worker(&self, vectors: Vectors, cancel: &Cancel, bytes: u64) -> Box<dyn Worker + '_> {
        vectors.dispatch(Setup { board: self, limits: self.limits, cancel: cancel.clone(), bytes })
    }
}

impl Board for EmptyBoard {
    fn unit(&self, number: u64) -> Unit<'_> {
        let index = self.place_of(number);
        match index.checked_sub(self.centred_units()) {
            None => self.centred(index),
            Some(index) => self.off_centre(index),
        }
    }
}
