//! Step 1: listing the placements of a quarter on one set of columns after another.
//!
//! ```text
//! list({}) = [the empty placement]
//! list(S)  = for each column x of S:
//!                for each placement of list(S without x) that leaves (the next row, x) free:
//!                    that placement, with a queen there
//! ```
//!
//! Lists are kept, since neighbouring sets have most of their subsets in common. Those of four
//! columns are so short that it is quicker to try all 24 orders.

use std::array::from_fn;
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
    /// The signatures of the placements on `set`, and their columns, with the outermost row's in the
    /// lowest bits. They take as many of the outer rows as `set` has columns.
    pub(super) fn placements(
        &mut self,
        simd: impl Simd,
        quarter: &Quarter,
        set: u32,
    ) -> (&[u64], &[u64]) {
        let span = self.list(simd, quarter, set);
        (&self.signatures.values()[span.clone()], &self.columns.values()[span])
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
            let Range { start, end } = match set.count_ones() {
                4 => self.try_each_order(quarter, set),
                _ => self.extend_subsets(simd, quarter, set),
            };
            self.signatures.set_len(end);
            self.columns.set_len(if COLUMNS { end } else { 0 });
            let end = u32::try_from(end).expect("a worker has memory for far fewer placements");
            self.spans[set as usize] = [start as u32, end];
            self.listed.push(set as u16);
        });
    }

    #[inline(always)]
    fn try_each_order(&mut self, quarter: &Quarter, set: u32) -> Range<usize> {
        /// The ways to deal four columns to two pairs of rows.
        const DEALS: [[usize; 4]; 6] =
            [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2], [1, 2, 0, 3], [1, 3, 0, 2], [2, 3, 0, 1]];
        let mut members = positions(set.into());
        let members: [_; 4] = from_fn(|_| members.next().unwrap_or(0) % MAX_LINES);
        let squares: [_; 4] = from_fn(|row| members.map(|at| quarter.rows[row].squares[at]));
        let (start, mut len) = (self.signatures.len(), 0);
        let signatures = &mut self.signatures.room_for(start + 24)[start..][..24];
        let columns = self.columns.room_for(if COLUMNS { start + 24 } else { 0 });
        for deal in &DEALS {
            for swaps in 0..4 {
                let (mut signature, mut placed) = (0, 0);
                for row in 0..4 {
                    let member = deal[row ^ (swaps >> (row / 2) & 1)] % 4;
                    signature |= squares[row][member];
                    placed |= members[member] << (COLUMN_BITS * row);
                }
                signatures[len] = signature;
                if COLUMNS {
                    columns[start + len] = placed as u64;
                }
                len += usize::from(signature.count_ones() == 8);
            }
        }
        start..start + len
    }

    #[inline(always)]
    fn extend_subsets(&mut self, simd: impl Simd, quarter: &Quarter, set: u32) -> Range<usize> {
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
        start..end
    }
}
