//! Step 4: giving each placement of a block one bit of a vector.
//!
//! A *cell* is a byte of the vector, and holds up to eight placements of one column set. A set takes
//! as many cells as it needs, and the next set follows. A *layer* is one vector's worth:
//!
//! ```text
//! set         -        0        0        2        3        3       (set 1 has no placements)
//! present  00000000 11111111 00000111 00011111 11111111 00000001
//! ```
//!
//! Its sets lie in two neighbouring chunks, its *window*, so that two vectors hold their counts.
//! Its first cell stays empty, so that a running sum of the cells starts from 0.

use super::block::Block;
use crate::colours::counts::chunk_sets;
use crate::vector::{MAX_BYTES, Simd};

/// The placements of a cell.
const CELL: u32 = 8;
/// A set's cells are written this many at a time, whether it needs them or not.
const CELLS_AT_ONCE: usize = 8;
const ROOM: usize = MAX_BYTES + CELLS_AT_ONCE;

#[derive(Clone)]
pub(super) struct Layer<S: Simd> {
    /// For each diagonal, a *slice*: the placements that have a queen on it.
    pub(super) slices: [S::Vector; 64],
    /// The bits that stand for a placement.
    pub(super) present: S::Vector,
    /// The first chunk of the window.
    pub(super) chunk: usize,
    /// The set of each cell, counting from the start of the window.
    pub(super) sets: [u16; ROOM],
    /// For each set of the window, the last cell before its own; then the last cell of all.
    pub(super) cell_before: [u16; MAX_BYTES + 1],
}

/// How far a block has been laid out.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    set: usize,
    placement: u32,
}

impl<S: Simd> Layer<S> {
    pub(super) fn new(simd: S) -> Self {
        let zero = simd.splat(0u64);
        Self {
            slices: [zero; 64],
            present: zero,
            chunk: 0,
            sets: [0; ROOM],
            cell_before: [0; MAX_BYTES + 1],
        }
    }

    /// Takes the next placements of `block`. Returns false if there are none.
    #[inline(always)]
    pub(super) fn fill(&mut self, simd: S, block: &Block, cursor: &mut Cursor) -> bool {
        let (ends, Cursor { mut set, mut placement }) = (block.ends(), *cursor);
        while ends.get(set) == Some(&placement) {
            set += 1;
        }
        if set == ends.len() {
            return false;
        }
        let last_window = ends.len().div_ceil(chunk_sets::<S>()).saturating_sub(2);
        self.chunk = (set / chunk_sets::<S>()).min(last_window);
        let first_set = self.chunk * chunk_sets::<S>();
        let ends = &ends[..ends.len().min(first_set + 2 * chunk_sets::<S>())];

        let (mut starts, mut present, mut cells) = ([0; ROOM], [0; ROOM], 1);
        self.cell_before.fill(0);
        while set < ends.len() && cells < S::BITS / 8 {
            let left = ends[set] - placement;
            for (index, start) in starts[cells..][..CELLS_AT_ONCE].iter_mut().enumerate() {
                *start = placement + CELL * index as u32;
            }
            self.sets[cells..][..CELLS_AT_ONCE].fill((set - first_set) as u16);
            let bits = !u64::MAX.unbounded_shl(left);
            present[cells..][..CELLS_AT_ONCE].copy_from_slice(&bits.to_le_bytes());

            let (needed, room) =
                (left.div_ceil(CELL) as usize, CELLS_AT_ONCE.min(S::BITS / 8 - cells));
            let after = &mut self.cell_before[set - first_set + 1];
            if needed <= room {
                (cells, placement, set) = (cells + needed, ends[set], set + 1);
            } else {
                (cells, placement) = (cells + room, placement + CELL * room as u32);
            }
            *after = cells as u16 - 1;
        }
        self.cell_before[(set - first_set + 1).min(MAX_BYTES)..].fill(cells as u16 - 1);
        *cursor = Cursor { set, placement };

        let mut words = [0; MAX_BYTES / 8];
        for (word, bytes) in words.iter_mut().zip(present.as_chunks().0) {
            *word = u64::from_le_bytes(*bytes);
        }
        self.present = simd.load(&words);
        simd.slice(block.padded(), starts.first_chunk().expect("room"), &mut self.slices);
        true
    }
}
