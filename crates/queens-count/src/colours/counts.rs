//! One colour's counts for one set of rows: an entry for each *c* of a block and each *d* of a walk.
//!
//! There is a row of entries for each *d*. A *window* is a vector of neighbouring entries from
//! each row, around some *c* that is its *middle*. It may overhang the row. Windows move
//! along the rows, so each use of one asks for what lies two vectors on.

use std::array::from_fn;

use bytemuck::{cast_slice, cast_slice_mut};

use crate::vector::{MAX_BYTES, Simd};

/// The most *c* of a block.
pub(super) const MAX_BLOCK: usize = 15 * RUN;
/// A row is a whole number of runs of so many entries.
const RUN: usize = 16;
/// The entries before the first row and after the last, for windows to overhang.
const MARGIN: usize = MAX_BYTES / 4;

/// The entries as they are added up. Each has 16 bits, and saturates.
pub(super) struct Counts<'a> {
    entries: &'a mut [u16],
    row_len: usize,
}

/// The entries once they are weighed. A row has the low byte of each, and then the high bytes.
#[derive(Clone, Copy)]
pub(super) struct Factors<'a> {
    bytes: &'a [u8],
    row_len: usize,
    /// False if every high byte is 0.
    pub(super) is_wide: bool,
}

impl<'a> Counts<'a> {
    /// The entries that it takes.
    pub(super) fn len(block_sets: usize, walk_sets: usize) -> usize {
        block_sets.next_multiple_of(RUN) * walk_sets + 2 * MARGIN
    }

    pub(super) fn new(entries: &'a mut [u16], block_sets: usize) -> Self {
        Self { entries, row_len: block_sets.next_multiple_of(RUN) }
    }

    #[inline(always)]
    pub(super) fn window<S: Simd>(&mut self, middle: usize) -> Counts<'_> {
        Counts { entries: &mut self.entries[MARGIN + middle - S::BITS / 32..], ..*self }
    }

    /// Adds to a window's entries in row `d`.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, d: usize, counts: S::Vector) {
        simd.prefetch(self.entries, d * self.row_len + 2 * simd.lanes::<u16>());
        let sums = simd.add_saturating(simd.load_at(self.entries, d * self.row_len), counts);
        simd.store_at(sums, self.entries, d * self.row_len);
    }

    /// Whether any entry has more than so many `bits`, as one that has saturated does.
    #[inline(always)]
    pub(super) fn has_large(&self, bits: u32) -> bool {
        self.entries.iter().fold(0, |any, entry| any | entry) >> bits != 0
    }

    /// Sets each of those entries to 0 in turn, and gives its place in the block and in the walk.
    pub(super) fn take_large(&mut self, bits: u32) -> impl Iterator<Item = [usize; 2]> {
        let (row_len, entries) = (self.row_len, self.entries[MARGIN..].iter_mut().enumerate());
        entries.filter(move |(_, entry)| **entry >> bits != 0).map(move |(at, entry)| {
            *entry = 0;
            [at % row_len, at / row_len]
        })
    }

    /// Multiplies each row by its `weights`. No product may pass 16 bits.
    #[inline(always)]
    pub(super) fn weigh<'w>(
        self,
        weights: impl Iterator<Item = &'w [u16; MAX_BLOCK]>,
    ) -> Factors<'a> {
        let (mut products, mut any) = ([[0; RUN]; MAX_BLOCK / RUN], [0u16; RUN]);
        for (row, weights) in self.entries[MARGIN..].chunks_exact_mut(self.row_len).zip(weights) {
            let runs = row.as_chunks::<RUN>().0.iter().zip(weights.as_chunks::<RUN>().0);
            for (products, (entries, weights)) in products.iter_mut().zip(runs) {
                *products = from_fn(|at| entries[at] * weights[at]);
                any = from_fn(|at| any[at] | products[at]);
            }
            let bytes = cast_slice_mut(row).as_chunks_mut::<RUN>().0;
            let (low, high) = bytes.split_at_mut(self.row_len / RUN);
            for (products, (low, high)) in products.iter().zip(low.iter_mut().zip(high)) {
                *low = from_fn(|at| products[at] as u8);
                *high = from_fn(|at| (products[at] >> 8) as u8);
            }
        }
        let is_wide = any.iter().any(|any| any >> 8 != 0);
        Factors { bytes: cast_slice(self.entries), row_len: self.row_len, is_wide }
    }
}

impl Factors<'_> {
    /// The one at these places in the block and in the walk.
    #[inline(always)]
    pub(super) fn get(self, c: usize, d: usize) -> u16 {
        let at = 2 * (MARGIN + d * self.row_len) + c;
        let high = if self.is_wide { self.bytes[at + self.row_len] } else { 0 };
        u16::from_le_bytes([self.bytes[at], high])
    }

    #[inline(always)]
    pub(super) fn window<S: Simd>(self, middle: usize) -> Self {
        Self { bytes: &self.bytes[2 * MARGIN + middle - S::BITS / 16..], ..self }
    }

    /// A window's low or high bytes in row `d`.
    #[inline(always)]
    pub(super) fn load<S: Simd>(self, simd: S, d: usize, is_high: bool) -> S::Vector {
        let at = d * (2 * self.row_len) + usize::from(is_high) * self.row_len;
        simd.prefetch(self.bytes, at + 2 * simd.lanes::<u8>());
        simd.load_at(self.bytes, at)
    }
}
