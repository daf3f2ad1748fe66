//! Step 5: testing walked placements against a layer.
//!
//! Each two rows outside the prefix have a *table*. For each two squares of those rows, it has a
//! vector of the layer's placements that leave both free. A byte of a walked placement is an index
//! into one table, so
//!
//! ```text
//! fitting = table0[byte 0] & table1[byte 1] & ...
//! ```

use super::layer::Layer;
use super::sums::Sums;
use super::walk::{Batches, HEADER, LONGEST_BATCH, MAX_WALKED_ROWS};
use crate::bits::positions;
use crate::colours::quarter::{MAX_LINES, QuarterRow};
use crate::vector::{Simd, run};

/// For each walked row, the columns whose squares a prefix leaves free.
pub(super) type Open = [u32; MAX_WALKED_ROWS];

pub(super) struct Tables<S: Simd>(Box<[[S::Vector; MAX_LINES * MAX_LINES]; MAX_WALKED_ROWS / 2]>);

impl<S: Simd> Tables<S> {
    pub(super) fn new(simd: S) -> Self {
        Self(Box::new([[simd.splat(0u64); MAX_LINES * MAX_LINES]; MAX_WALKED_ROWS / 2]))
    }

    /// Makes the entries for the `open` squares of `rows`. The others are left as anything.
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        simd: S,
        layer: &Layer<S>,
        rows: &[QuarterRow],
        open: &Open,
        width: usize,
    ) {
        // A constant width keeps a row's vectors in registers.
        match width {
            ..=10 => self.fill_columns::<10>(simd, layer, rows, open),
            11..=12 => self.fill_columns::<12>(simd, layer, rows, open),
            13..=14 => self.fill_columns::<14>(simd, layer, rows, open),
            _ => self.fill_columns::<MAX_LINES>(simd, layer, rows, open),
        }
    }

    #[inline(always)]
    fn fill_columns<const WIDTH: usize>(
        &mut self,
        simd: S,
        layer: &Layer<S>,
        rows: &[QuarterRow],
        open: &Open,
    ) {
        // With no rows, the one placement has nothing to clash with.
        self.0[0][0] = layer.present;
        for ((table, rows), open) in
            self.0.iter_mut().zip(rows.chunks(2)).zip(open.as_chunks::<2>().0)
        {
            let entries = table.as_chunks_mut::<MAX_LINES>().0;
            let mut first = [layer.present; WIDTH];
            for (first, &diagonals) in first.iter_mut().zip(&rows[0].diagonals) {
                *first = leaving_free(simd, layer, diagonals);
            }
            let Some(second) = rows.get(1) else {
                entries[0][..WIDTH].copy_from_slice(&first);
                break;
            };
            for column in positions(open[1].into()) {
                let second = leaving_free(simd, layer, second.diagonals[column % MAX_LINES]);
                for (entry, &first) in entries[column % MAX_LINES].iter_mut().zip(&first) {
                    *entry = simd.and(first, second);
                }
            }
        }
    }

    /// The layer's placements that fit the walked one in the first `BYTES` of `placement`.
    #[inline(always)]
    pub(super) fn fitting<const BYTES: usize>(&self, simd: S, placement: &[u8]) -> S::Vector {
        let mut fitting = self.0[0][usize::from(placement[0])];
        for (table, &byte) in self.0[1..].iter().zip(&placement[1..BYTES]) {
            fitting = simd.and(fitting, table[usize::from(byte)]);
        }
        fitting
    }

    /// Gives `sums` the number of fitting pairs in each cell, for each batch.
    #[inline(always)]
    pub(super) fn walk<T: Sums<S>>(&self, simd: S, batches: Batches, sums: T) -> u64 {
        match batches.placement_bytes {
            1 => run!(simd, self.walk_lengths::<T, 1>(simd, batches, sums)),
            2 => run!(simd, self.walk_lengths::<T, 2>(simd, batches, sums)),
            3 => run!(simd, self.walk_lengths::<T, 3>(simd, batches, sums)),
            _ => run!(simd, self.walk_lengths::<T, 4>(simd, batches, sums)),
        }
    }

    #[inline(always)]
    fn walk_lengths<T: Sums<S>, const BYTES: usize>(
        &self,
        simd: S,
        batches: Batches,
        mut sums: T,
    ) -> u64 {
        const { assert!(LONGEST_BATCH == 8) };
        self.walk_length::<BYTES, 1>(simd, batches, &mut sums);
        self.walk_length::<BYTES, 2>(simd, batches, &mut sums);
        self.walk_length::<BYTES, 3>(simd, batches, &mut sums);
        self.walk_length::<BYTES, 4>(simd, batches, &mut sums);
        self.walk_length::<BYTES, 5>(simd, batches, &mut sums);
        self.walk_length::<BYTES, 6>(simd, batches, &mut sums);
        self.walk_length::<BYTES, 7>(simd, batches, &mut sums);
        self.walk_length::<BYTES, 8>(simd, batches, &mut sums);
        sums.total(simd)
    }

    /// This is the plan's hottest loop.
    #[inline(always)]
    fn walk_length<const BYTES: usize, const LENGTH: usize>(
        &self,
        simd: S,
        batches: Batches,
        sums: &mut impl Sums<S>,
    ) {
        let mut batches = batches.of_length(LENGTH);
        while let Some((batch, rest)) = batches.split_at_checked(HEADER + LENGTH * BYTES) {
            let mut cells = simd.splat(0u64);
            let mut at = HEADER;
            while at < HEADER + LENGTH * BYTES {
                let fitting = self.fitting::<BYTES>(simd, &batch[at..]);
                cells = simd.add(cells, simd.count_byte_ones(fitting));
                at += BYTES;
            }
            sums.add(simd, u16::from_le_bytes([batch[0], batch[1]]).into(), cells);
            batches = rest;
        }
    }
}

/// The placements of `layer` that have neither diagonal.
#[inline(always)]
fn leaving_free<S: Simd>(simd: S, layer: &Layer<S>, [rising, falling]: [u8; 2]) -> S::Vector {
    let clashing =
        simd.or(layer.slices[usize::from(rising) % 64], layer.slices[usize::from(falling) % 64]);
    simd.xor(simd.and(clashing, layer.present), layer.present)
}
