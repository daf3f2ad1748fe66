//! Step 5: testing walked placements against a layer.
//!
//! Each two rows of a tail have a *table*. For each two squares of those rows, it has a vector of the
//! layer's placements that leave both free. A tail is stored as its place in each table, so
//!
//! ```text
//! fitting = tables[place 0] & tables[place 1] & ...
//! ```

use super::layer::Layer;
use super::sums::Sums;
use super::walk::{LONGEST_BATCH, MAX_TAIL, Prefix, Walk};
use crate::bits::positions;
use crate::buffer::Buffer;
use crate::colours::quarter::{MAX_LINES, QuarterRow};
use crate::vector::{MAX_BYTES, Simd, run};

/// No 16-bit place is out of its bounds, so none has to be checked. Most of it is never touched.
type Words = [u64; (1 << 16) + MAX_BYTES / 8];

/// The first word of a table's `entry`, which is 16 × the second row's column + the first row's.
#[inline(always)]
pub(super) fn place<S: Simd>(table: usize, entry: usize) -> usize {
    (table * MAX_LINES * MAX_LINES + entry) * (S::BITS / 64)
}

#[derive(Default)]
pub(super) struct Tables {
    words: Buffer<u64>,
    /// For each table, a square of each row that it was last filled for, with this layer.
    filled: [Option<[u64; 2]>; MAX_TAIL.div_ceil(2)],
}

impl Tables {
    /// This comes after each new layer.
    pub(super) fn forget(&mut self) {
        self.filled = Default::default();
    }

    /// Makes the entries for the squares that `prefix` leaves open. The others are left as anything.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, layer: &Layer<S>, walk: &Walk, prefix: Prefix) {
        let words: &mut Words =
            self.words.room_for(size_of::<Words>() / 8).first_chunk_mut().expect("room");
        for (table, filled) in self.filled[..walk.tables()].iter_mut().enumerate() {
            let rows = [2 * table, 2 * table + 1].map(|at| match walk.rows().0.get(at) {
                Some(row) => Row { row: Some(row), open: prefix.open[at] },
                None => Row { row: None, open: 1 },
            });
            let key = rows.map(|Row { row, .. }| row.map_or(0, |row| row.squares[0]));
            // Neighbouring sets of rows have most of them in common.
            if filled.replace(key) == Some(key) {
                continue;
            }
            // A constant width keeps the first row's vectors in registers.
            match rows[0].open.count_ones() {
                ..=4 => fill::<S, 4>(simd, layer, rows, table, words),
                5..=6 => fill::<S, 6>(simd, layer, rows, table, words),
                7..=8 => fill::<S, 8>(simd, layer, rows, table, words),
                _ => fill::<S, 10>(simd, layer, rows, table, words),
            }
        }
    }

    /// Gives `sums` the number of fitting pairs in each cell, for each batch of `prefix`.
    #[inline(always)]
    pub(super) fn walk<S: Simd>(
        &self,
        simd: S,
        walk: &Walk,
        prefix: Prefix,
        sums: impl Sums<S>,
    ) -> u64 {
        let words = self.words.padded().first_chunk().expect("they are filled");
        // Each length of batch has its own loop, which is given the batch's size.
        macro_rules! walk {
            ($tables:literal, $($length:literal)*) => {run!(simd, {
                // These copies stay in registers.
                let (mut prefix, mut sums) = (prefix, sums);
                $(add_batches::<S, $tables, { 1 + $length * $tables }>(
                    simd, words, &mut prefix, &mut sums,
                );)*
                sums.total(simd)
            })};
        }
        const { assert!(LONGEST_BATCH == 8) };
        if walk.tables() == 2 { walk!(2, 1 2 3 4 5 6 7 8) } else { walk!(3, 1 2 3 4 5 6 7 8) }
    }
}

/// A row of a table. One that a tail lacks has a single square, which is on no diagonal.
#[derive(Clone, Copy)]
struct Row<'a> {
    row: Option<&'a QuarterRow>,
    open: u16,
}

impl Row<'_> {
    /// The placements of `layer` that leave this column's square free.
    #[inline(always)]
    fn free<S: Simd>(self, simd: S, layer: &Layer<S>, column: usize) -> S::Vector {
        let Some(row) = self.row else { return layer.present };
        let [rising, falling] = row.diagonals[column % MAX_LINES];
        let clashing = simd
            .or(layer.slices[usize::from(rising) % 64], layer.slices[usize::from(falling) % 64]);
        simd.xor(simd.and(clashing, layer.present), layer.present)
    }
}

/// Fills one table, for `WIDTH` columns of the first row at a time.
#[inline(always)]
fn fill<S: Simd, const WIDTH: usize>(
    simd: S,
    layer: &Layer<S>,
    [first, second]: [Row; 2],
    table: usize,
    words: &mut Words,
) {
    let mut left = u32::from(first.open);
    while left != 0 {
        let mut firsts = [(0, layer.present); WIDTH];
        for (at, free) in &mut firsts {
            // Once there are no more, this repeats column 0.
            let column = left.trailing_zeros() as usize % MAX_LINES;
            (*at, *free) = (place::<S>(0, column), first.free(simd, layer, column));
            left &= left.wrapping_sub(1);
        }
        for column in positions(second.open.into()) {
            let free = second.free(simd, layer, column);
            let entries = &mut words[place::<S>(table % 4, column % MAX_LINES * MAX_LINES)..];
            for (at, first) in firsts {
                simd.store(simd.and(first, free), &mut entries[at..]);
            }
        }
    }
}

/// Takes the batches of this `SIZE` off the front of `prefix`. This is the plan's hottest loop.
#[inline(always)]
fn add_batches<S: Simd, const TABLES: usize, const SIZE: usize>(
    simd: S,
    words: &Words,
    prefix: &mut Prefix,
    sums: &mut impl Sums<S>,
) {
    let batches;
    (batches, prefix.batches) =
        prefix.batches.split_at(usize::from(prefix.counts[SIZE / TABLES - 1]) * SIZE);
    let batches = batches.as_chunks::<SIZE>().0;
    for (at, batch) in batches.iter().enumerate() {
        // The CPU cannot foresee the sets, so it is told of the one about ten tails on.
        let later = at + (24 / SIZE).max(2);
        sums.expect(simd, batches[later.min(batches.len() - 1)][0].into());
        let mut cells = simd.splat(0u64);
        for places in batch[1..].as_chunks::<TABLES>().0 {
            let mut fitting = simd.load(&words[usize::from(places[0])..]);
            for &place in &places[1..] {
                fitting = simd.and(fitting, simd.load(&words[usize::from(place)..]));
            }
            cells = simd.add(cells, simd.count_byte_ones(fitting));
        }
        sums.add(simd, batch[0].into(), cells);
    }
}
