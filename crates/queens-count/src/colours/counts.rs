//! One colour's counts for one set of rows: an entry for each *c* of a block and each *d* of a walk.
//!
//! There is a row of entries for each *d*. A *window* is a vector of neighbouring entries from
//! each row, and may overhang the row. Windows move along the rows, so each use of one asks for the
//! next cache line.

use bytemuck::{cast, cast_slice};

use crate::vector::{MAX_BYTES, Simd};

/// The most *c* of a block. With more, the lists and entries in use at once outgrow the caches.
pub(super) const MAX_BLOCK: usize = 128;
pub(super) type Row = [u16; MAX_BLOCK];

/// The entries as they are added up. Each has 16 bits, and saturates. The first row and the last are
/// only for windows to overhang.
pub(super) struct Counts<'a>(pub(super) &'a mut [Row]);

/// The entries once they are weighed. A row has the low byte of each, and then the high bytes.
#[derive(Clone, Copy)]
pub(super) struct Factors<'a> {
    rows: &'a [[u8; 2 * MAX_BLOCK]],
    /// False if every high byte is 0.
    pub(super) is_wide: bool,
}

impl<'a> Counts<'a> {
    /// The rows that it takes.
    pub(super) fn rows(walk_sets: usize) -> usize {
        walk_sets + 2
    }

    /// The rows of the window that starts with the entry `first`.
    #[inline(always)]
    pub(super) fn window(&mut self, first: isize) -> Counts<'_> {
        Counts(self.0.as_flattened_mut()[MAX_BLOCK.wrapping_add_signed(first)..].as_chunks_mut().0)
    }

    /// Adds to a window's entries in row `d`.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, d: usize, counts: S::Vector) {
        let row = &mut self.0[d];
        simd.prefetch(row, MAX_BYTES / 2);
        simd.store(simd.add_saturating(simd.load(row), counts), row);
    }

    /// Multiplies each row by its `weights`. An entry of more than so many `bits`, as one that has
    /// saturated is, becomes 0, and `large` gets its places in the block and in the walk.
    #[inline(always)]
    pub(super) fn weigh<'w>(
        self,
        weights: impl Iterator<Item = &'w Row>,
        bits: u32,
        large: &mut Vec<[usize; 2]>,
    ) -> Factors<'a> {
        let mut any = [0; MAX_BLOCK];
        for (d, (row, weights)) in self.0[1..].iter_mut().zip(weights).enumerate() {
            if row.iter().fold(0, |any, entry| any | entry) >> bits != 0 {
                for (c, entry) in
                    row.iter_mut().enumerate().filter(|(_, entry)| **entry >> bits != 0)
                {
                    *entry = 0;
                    large.push([c, d]);
                }
            }
            let mut bytes = [[0u8; MAX_BLOCK]; 2];
            for c in 0..MAX_BLOCK {
                [bytes[0][c], bytes[1][c]] = (row[c] * weights[c]).to_le_bytes();
                any[c] |= bytes[1][c];
            }
            *row = cast(bytes);
        }
        Factors { rows: cast_slice(self.0), is_wide: any != [0; MAX_BLOCK] }
    }
}

impl Factors<'_> {
    #[inline(always)]
    pub(super) fn window(self, first: isize) -> Self {
        let bytes = &self.rows.as_flattened()[(2 * MAX_BLOCK).wrapping_add_signed(first)..];
        Self { rows: bytes.as_chunks().0, ..self }
    }

    /// Asks the cache for the middle of what `load` would read.
    #[inline(always)]
    pub(super) fn prefetch<S: Simd>(self, simd: S, d: usize, byte: usize) {
        simd.prefetch(self.rows.as_flattened(), (2 * d + byte) * MAX_BLOCK + S::BITS / 16);
    }

    /// A window's low (0) or high (1) bytes in row `d`.
    #[inline(always)]
    pub(super) fn load<S: Simd>(self, simd: S, d: usize, byte: usize) -> S::Vector {
        let bytes = &self.rows[d][byte * MAX_BLOCK..];
        simd.prefetch(bytes, MAX_BYTES);
        simd.load(bytes)
    }
}
