//! Step 4: giving each placement of a block one bit of a vector.
//!
//! A *layer* is one vector's worth of placements. For a search they simply follow one another.
//! Otherwise each set of columns starts on a new byte, or *cell*, so that its bits can be counted
//! apart. Suppose that a vector had 12 cells, and that the sets from 20 on had 11, 20, 13, 0 and 40
//! placements:
//!
//! ```text
//! cell          0   1   2   3   4   5  |   6   7   8   9  10  11
//! set          20  20  21  21  21   -  |  22  22  24  24  24  24
//! placements    8   3   8   8   4   0  |   8   5   8   8   8   8
//! ```
//!
//! A shuffle cannot cross between the halves of a vector, so no set may. Set 22 needs two cells and
//! only one is left, so it starts the upper half, and is the layer's *middle*. Set 24 can be cut,
//! since the next layer takes the rest. The stored entries come in a window around the middle, and a
//! half takes no more sets than half a window has, so a set's entry and its cells share a half.

use super::block::Block;
use crate::vector::{MAX_BYTES, Simd};

/// The placements of a cell.
const CELL: u32 = 8;
/// A set's cells are written this many at a time, whether it needs them or not, to save a branch.
/// The next set overwrites those that were not needed.
const CELLS_AT_ONCE: usize = 8;
const ROOM: usize = MAX_BYTES + CELLS_AT_ONCE;

#[derive(Clone)]
pub(super) struct Layer<S: Simd> {
    /// For each diagonal, a *slice*: the placements that have a queen on it.
    pub(super) slices: [S::Vector; 64],
    /// The bits that stand for a placement.
    pub(super) present: S::Vector,
}

/// Which cells of a layer belong to which set. The examples are for the picture above.
pub(super) struct Cells {
    /// The first set of the upper half: 22.
    pub(super) middle: usize,
    /// The most cells that any set has: 4.
    pub(super) longest: usize,
    /// The set of each cell. That of an empty cell is anything.
    pub(super) sets: [u8; ROOM],
    /// Half a window of zeros, each set's first cell, and where the last one's cells end.
    bounds: [u8; 2 * MAX_BYTES],
    lower_sets: usize,
}

impl Cells {
    /// Entry `i` of the window has the cells from bound `i` up to bound `i + 1`. For a window of
    /// the sets 19 to 24 the bounds are 0, 0, 2, 6, 8, 8 and 12.
    #[inline(always)]
    pub(super) fn bounds(&self) -> &[u8] {
        &self.bounds[self.lower_sets..]
    }
}

/// How far a block has been laid out.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    set: usize,
    placement: u32,
}

impl<S: Simd> Layer<S> {
    pub(super) fn new(simd: S) -> Self {
        Self { slices: [simd.splat(0u64); 64], present: simd.splat(0u64) }
    }

    /// Takes the placements of `block` from `first` on, for a search.
    #[inline(always)]
    pub(super) fn pack(&mut self, simd: S, block: &Block, first: usize) {
        let (mut starts, mut present) = ([0; MAX_BYTES], [0; MAX_BYTES / 8]);
        for (cell, start) in starts[..S::BITS / 8].iter_mut().enumerate() {
            *start = (first as u32 + CELL * cell as u32).min(block.len() as u32);
        }
        for (word, present) in present[..S::BITS / 64].iter_mut().enumerate() {
            *present =
                !u64::MAX.unbounded_shl(block.len().saturating_sub(first + 64 * word) as u32);
        }
        self.present = simd.load(&present);
        simd.slice(block.padded(), &starts, &mut self.slices);
    }

    /// Takes the next placements of `block`, if there are any, for a window of `window` entries.
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        simd: S,
        block: &Block,
        window: usize,
        cursor: &mut Cursor,
    ) -> Option<Cells> {
        let (ends, Cursor { mut set, mut placement }) = (block.ends(), *cursor);
        while *ends.get(set)? == placement {
            set += 1;
        }
        // For each cell, the place in the block of its first placement, and its bits.
        let (mut starts, mut present) = ([0; ROOM], [0u8; ROOM]);
        let mut cells =
            Cells { middle: 0, longest: 0, sets: [0; _], bounds: [0; _], lower_sets: 0 };
        let (first_set, bounds) = (set, &mut cells.bounds[window / 2..]);
        for half in 0..2 {
            let (mut cell, end) = (half * S::BITS / 16, (half + 1) * S::BITS / 16);
            (cells.middle, cells.lower_sets) = (set, set - first_set);
            bounds[set - first_set] = cell as u8;
            while set < ends.len().min(cells.middle + window / 2) {
                let left = ends[set] - placement;
                let (needed, room) = (left.div_ceil(CELL) as usize, end - cell);
                if needed > room && (half == 0 || room == 0) {
                    break;
                }
                for (index, start) in starts[cell..][..CELLS_AT_ONCE].iter_mut().enumerate() {
                    *start = placement + CELL * index as u32;
                }
                cells.sets[cell..][..CELLS_AT_ONCE].fill(set as u8);
                let bits = !u64::MAX.unbounded_shl(left);
                present[cell..][..CELLS_AT_ONCE].copy_from_slice(&bits.to_le_bytes());

                cells.longest = cells.longest.max(needed.min(room));
                let taken = needed.min(room).min(CELLS_AT_ONCE);
                cell += taken;
                bounds[set - first_set + 1] = cell as u8;
                if taken == needed {
                    (placement, set) = (ends[set], set + 1);
                } else {
                    placement += CELL * taken as u32;
                }
            }
        }
        *cursor = Cursor { set, placement };
        self.present = simd.load(&present);
        simd.slice(block.padded(), starts.first_chunk().expect("room"), &mut self.slices);
        Some(cells)
    }
}
