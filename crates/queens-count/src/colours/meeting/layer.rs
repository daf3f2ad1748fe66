//! Step 4: giving each placement of a block one bit of a vector.
//!
//! A *layer* is one vector's worth of placements. Each set of columns starts on a new byte, or
//! *cell*, so that its bits can be counted apart. Suppose that a vector had two *parts* of six cells,
//! and that the sets from 20 on had 11, 20, 13, 0 and 40 placements:
//!
//! ```text
//! cell          0   1   2   3   4   5  |   6   7   8   9  10  11
//! set          20  20  21  21  21   -  |  22  22  24  24  24  24
//! placements    8   3   8   8   4   0  |   8   5   8   8   8   8
//! ```
//!
//! A shuffle cannot cross between parts, so no set may. Set 22 needs two cells and only one is left,
//! so it starts the upper part. Set 24 can be cut, since the next layer takes the rest. The stored
//! entries come in a *window*, which is also a vector. Here its upper part starts with set 22, and a
//! part takes no more sets than it has entries, so a set's entry and its cells share a part.

use std::array::from_fn;

use super::block::find_ends;
use crate::buffer::Buffer;
use crate::vector::{MAX_BYTES, Simd};

/// The placements of a cell.
const CELL: usize = 8;
/// A set's cells are written this many at a time, whether it needs them or not, to save a branch.
/// The next set overwrites those that were not needed.
const CELLS_AT_ONCE: usize = 8;
/// The most by which a window starts before the first set.
const MARGIN: usize = MAX_BYTES / 2;

/// The cells of all that is left of a block, and how far they have been made into layers.
#[derive(Default)]
pub(super) struct Cells {
    /// For each set, the place of the zero that ends it.
    ends: Buffer<u32>,
    /// After a margin that stays zero, each set's first cell; then where the last one's cells end.
    firsts: Buffer<u32>,
    /// For each cell, the place of its first placement, its set, and the bits that it uses.
    starts: Buffer<u32>,
    sets: Buffer<u8>,
    present: Buffer<u8>,
    next: usize,
}

pub(super) struct Layer<S: Simd> {
    /// For each diagonal, a *slice*: the placements that have a queen on it.
    pub(super) slices: [S::Vector; 64],
    /// The bits that stand for a placement.
    pub(super) present: S::Vector,
    /// The set of the window's first entry. It may lie before the block.
    pub(super) window: isize,
    /// The set of each cell. That of an empty cell is anything.
    pub(super) sets: [u8; 2 * MAX_BYTES],
    /// For each part, its range of the block's cells.
    parts: [[u32; 2]; 2],
}

impl Cells {
    /// Lays out the `sets` of a block, of which these `signatures` are left.
    #[inline(always)]
    pub(super) fn lay_out(&mut self, simd: impl Simd, signatures: &Buffer<u64>, sets: usize) {
        let ends = find_ends(simd, signatures, sets, &mut self.ends);
        let room = signatures.len() / CELL + sets + MAX_BYTES;
        let starts = &mut self.starts.new_room_for(room)[..room];
        let owners = &mut self.sets.new_room_for(room)[..room];
        let present = &mut self.present.new_room_for(room)[..room];
        let firsts = &mut self.firsts.new_room_for(MARGIN + sets + MAX_BYTES)[MARGIN..];
        let (mut start, mut cell) = (0, 0);
        for (set, (&end, first)) in ends.iter().zip(&mut *firsts).enumerate() {
            *first = cell as u32;
            loop {
                let (left, cells) = (end - start, cell..cell + CELLS_AT_ONCE);
                starts[cells.clone()].copy_from_slice(&from_fn::<_, CELLS_AT_ONCE, _>(|at| {
                    start + (CELL * at) as u32
                }));
                owners[cells.clone()].fill(set as u8);
                present[cells].copy_from_slice(&(!u64::MAX.unbounded_shl(left)).to_le_bytes());
                if left <= u64::BITS {
                    (start, cell) = (end + 1, cell + (left as usize).div_ceil(CELL));
                    break;
                }
                (start, cell) = (start + u64::BITS, cell + CELLS_AT_ONCE);
            }
        }
        firsts[sets..sets + MAX_BYTES + 1].fill(cell as u32);
        self.starts.set_len(cell);
        self.next = 0;
    }

    /// Makes the next `layer`, if there is one, for a window of so many `entries`.
    #[inline(always)]
    pub(super) fn next_layer<S: Simd>(
        &mut self,
        simd: S,
        signatures: &Buffer<u64>,
        entries: usize,
        layer: &mut Layer<S>,
    ) -> bool {
        if self.next == self.starts.len() {
            return false;
        }
        let (firsts, sets) = (&self.firsts.padded()[MARGIN..], self.sets.padded());
        let parts = S::BITS / 8 / S::PART;
        let (mut starts, mut present) = ([0; MAX_BYTES], [0; MAX_BYTES]);
        let (mut set, sets_in_part) = (usize::from(sets[self.next]), entries / parts);
        for part in 0..parts {
            let (first, at) = (self.next, part * S::PART);
            // The part ends when its cells or its entries run out. Only the last may cut a set.
            let mut end = (first + S::PART).min(firsts[set + sets_in_part] as usize);
            let mut next_set = set + sets_in_part;
            if end < firsts[next_set] as usize {
                next_set = usize::from(sets[end]);
                if part + 1 < parts {
                    end = first.max(firsts[next_set] as usize);
                }
            }
            let from_starts = &self.starts.padded()[first..][..S::PART];
            let from_present = &self.present.padded()[first..][..S::PART];
            for cell in 0..S::PART {
                let is_used = (cell as u8) < (end - first) as u8;
                starts[at + cell] = if is_used { from_starts[cell] } else { 0 };
                present[at + cell] = if is_used { from_present[cell] } else { 0 };
            }
            layer.sets[at..][..S::PART].copy_from_slice(&sets[first..][..S::PART]);
            // A window that starts on a cache line is much quicker to use.
            let aligned = set / entries * entries;
            if parts == 1 && end <= firsts[aligned + entries] as usize {
                set = aligned;
            }
            layer.window = set as isize - (part * sets_in_part) as isize;
            layer.parts[part] = [first as u32, end as u32];
            (self.next, set) = (end, next_set);
        }
        layer.present = simd.load(&present);
        simd.slice(signatures.padded(), &starts, &mut layer.slices);
        true
    }

    /// For each 16-bit entry of the `layer`'s window, its set's first cell and where they end.
    #[inline(always)]
    pub(super) fn bounds<S: Simd>(&self, layer: &Layer<S>) -> [[u16; MAX_BYTES / 2]; 2] {
        let firsts =
            &self.firsts.padded()[MARGIN.wrapping_add_signed(layer.window)..][..=S::BITS / 16];
        let mut bounds = [[0; _]; 2];
        for (next, bounds) in bounds.iter_mut().enumerate() {
            for entry in 0..S::BITS / 16 {
                let part = 2 * entry / S::PART;
                let [first, end] = layer.parts[part];
                bounds[entry] = (firsts[entry + next].max(first).min(end) - first) as u16
                    + (part * S::PART) as u16;
            }
        }
        bounds
    }
}

impl<S: Simd> Layer<S> {
    pub(super) fn new(simd: S) -> Self {
        let zero = simd.splat(0u64);
        Self { slices: [zero; 64], present: zero, window: 0, sets: [0; _], parts: [[0; 2]; 2] }
    }
}
