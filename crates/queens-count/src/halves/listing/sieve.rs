//! Which of a half's placements go into its list.

use std::cmp::Ordering;

use crate::buffer::Buffer;
use crate::vector::{Lane, Simd};

/// A unit's symmetry key. `docs/counting.md` defines keys, under "The plan".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub(crate) value: u32,
    /// How many of a pattern's lowest bits a key leaves out.
    pub(crate) dropped_bits: usize,
    /// The columns on the left of the board.
    pub(crate) left: u32,
    /// The board's rightmost column.
    pub(crate) right_edge: usize,
}

impl Key {
    /// Compares a half's key with this one, given the `rows` whose queens are on one of the sides.
    #[inline(always)]
    pub(crate) fn compare(self, rows: u32, all_rows: u32) -> Ordering {
        (rows.min(rows ^ all_rows) >> self.dropped_bits).cmp(&self.value)
    }
}

/// Picks the placements of one half that a piece of a unit needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sieve {
    /// A half with a larger key is left out, and one with an equal key is tied.
    pub(crate) key: Option<Key>,
    /// The diagonals that a placement must lack.
    pub(crate) closed: u64,
    /// Those that it must have.
    required: u64,
}

impl Sieve {
    pub(crate) fn new(key: Option<Key>) -> Self {
        Self { key, closed: 0, required: 0 }
    }

    pub(crate) fn lacking(self, diagonal: u64) -> Self {
        Self { closed: self.closed | diagonal, ..self }
    }

    pub(crate) fn having(self, diagonal: u64) -> Self {
        Self { required: self.required | diagonal, ..self }
    }

    /// Drops the signatures from `start` on that lack a required diagonal.
    #[inline(always)]
    pub(crate) fn sift<L: Lane>(self, simd: impl Simd, signatures: &mut Buffer<L>, start: usize) {
        if self.required == 0 {
            return;
        }
        let required = simd.splat(L::truncate(self.required));
        let (len, mut kept) = (signatures.len(), start);
        let slots = signatures.room_for(len);
        for at in (start..len).step_by(simd.lanes::<L>()) {
            let vector = simd.load_at(slots, at);
            let passing = simd.disjoint::<L>(simd.xor(vector, required), required);
            simd.append(vector, passing & simd.first_lanes::<L>(len - at), slots, &mut kept);
        }
        signatures.set_len(kept);
    }
}
