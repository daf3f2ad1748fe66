//! Step 1: listing the placements of a quarter on one set of columns after another.
//!
//! ```text
//! list({}) = [the empty placement]
//! list(S)  = for each column x of S:
//!                for each placement of list(S without x) that leaves (the next row, x) free:
//!                    that placement, with a queen there
//! ```
//!
//! Lists are kept, since neighbouring sets have most of their subsets in common.

use std::ops::Range;

use super::quarter::{MAX_LINES, Quarter};
use crate::bits::positions;
use crate::buffer::Buffer;
use crate::memory::Charged;
use crate::vector::{Simd, run};

/// The bits that hold the column of one queen.
pub(super) const COLUMN_BITS: usize = MAX_LINES.ilog2() as usize;
/// Lists are forgotten once they hold this many placements, so that they stay in the cache.
const KEPT_PLACEMENTS: usize = 1 << 17;

/// Lists placements as *signatures*, which have a bit for each diagonal that a queen is on. With
/// `COLUMNS`, it also says where the queens are.
#[derive(Default)]
pub(super) struct Lister<const COLUMNS: bool> {
    /// For each set of columns, where its list starts and ends. It ends at 0 until it is made.
    spans: Charged<[u32; 2]>,
    /// The sets that have a list.
    listed: Vec<u16>,
    signatures: Buffer<u64>,
    columns: Buffer<u64>,
}

impl Lister<false> {
    /// The signatures of the placements on `set`.
    pub(super) fn signatures(&mut self, simd: impl Simd, quarter: &Quarter, set: u32) -> &[u64] {
        let span = self.list(simd, quarter, set);
        &self.signatures.values()[span]
    }
}

impl Lister<true> {
    /// The columns of each placement on `set`, as a word with the innermost row's in its highest
    /// bits. The words are in increasing order.
    pub(super) fn columns(&mut self, simd: impl Simd, quarter: &Quarter, set: u32) -> &[u64] {
        let span = self.list(simd, quarter, set);
        &self.columns.values()[span]
    }
}

impl<const COLUMNS: bool> Lister<COLUMNS> {
    /// Forgets every list. This comes before the first list of each `quarter`.
    pub(super) fn start(&mut self, quarter: &Quarter) {
        for set in self.listed.drain(..) {
            self.spans[usize::from(set)] = [0, 0];
        }
        if self.spans.len() < 1 << quarter.width {
            self.spans = Charged::zeroed(1 << quarter.width);
        }
        self.spans[0] = [0, 1];
        for buffer in [&mut self.signatures, &mut self.columns] {
            buffer.new_room_for(1)[0] = 0;
            buffer.set_len(1);
        }
    }

    fn list(&mut self, simd: impl Simd, quarter: &Quarter, set: u32) -> Range<usize> {
        debug_assert_eq!(set.count_ones() as usize, quarter.rows.len());
        if self.signatures.len() > KEPT_PLACEMENTS {
            self.start(quarter);
        }
        self.span(simd, quarter, set)
    }

    #[inline(always)]
    fn span(&mut self, simd: impl Simd, quarter: &Quarter, set: u32) -> Range<usize> {
        if self.spans[set as usize][1] == 0 {
            self.make(simd, quarter, set);
        }
        let [start, end] = self.spans[set as usize];
        start as usize..end as usize
    }

    fn make(&mut self, simd: impl Simd, quarter: &Quarter, set: u32) {
        run!(simd, {
            let row = set.count_ones() as usize - 1;
            let (mut shorter, mut most) = ([const { 0..0 }; MAX_LINES], 0);
            for (shorter, column) in shorter.iter_mut().zip(positions(set.into())) {
                *shorter = self.span(simd, quarter, set ^ 1 << column);
                most += shorter.len();
            }

            let start = self.signatures.len();
            let signatures = self.signatures.room_for(start + most);
            let columns = self.columns.room_for(if COLUMNS { start + most } else { 0 });
            let mut end = start;
            for (shorter, column) in shorter.iter().zip(positions(set.into())) {
                let square = simd.splat(quarter.rows[row].squares[column]);
                let column = simd.splat((column as u64) << (COLUMN_BITS * row));
                let mut at = shorter.start;
                while at < shorter.end {
                    let taken = simd.load_at(signatures, at);
                    let present = simd.first_lanes::<u64>(shorter.end - at);
                    let free = simd.disjoint::<u64>(taken, square) & present;
                    if COLUMNS {
                        let placed = simd.or(simd.load_at(columns, at), column);
                        // A copy of `end`, since the signatures' append is to move it.
                        simd.append(placed, free, columns, &mut { end });
                    }
                    simd.append(simd.or(taken, square), free, signatures, &mut end);
                    at += simd.lanes::<u64>();
                }
            }
            self.signatures.set_len(end);
            self.columns.set_len(if COLUMNS { end } else { 0 });
            let end = u32::try_from(end).expect("a worker has memory for far fewer placements");
            self.spans[set as usize] = [start as u32, end];
            self.listed.push(set as u16);
        });
    }
}
