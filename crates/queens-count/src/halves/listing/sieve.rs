//! Which halves go into a list.

use std::cmp::Ordering;

use crate::buffer::Buffer;
use crate::vector::{Lane, Simd};

/// A unit's symmetry key, which makes a solution and its transpose count once between them.
/// `docs/counting.md` defines keys, under "The plan `halves-8`".
///
/// A half whose own key is larger is left out, as its solutions are counted in transposed form. One
/// with an equal key is *tied*, and one with a smaller key is *strict*.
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

/// Picks the tops, or the bottoms, that are wanted. For a whole unit it has only the key. A unit
/// that is counted in pieces adds conditions on diagonals.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sieve {
    pub(crate) key: Option<Key>,
    /// The diagonals that a half must lack. No queen is ever put on them.
    pub(crate) forbidden: u64,
    /// Those that it must have, which is known only once it is finished.
    required: u64,
}

impl Sieve {
    pub(crate) fn new(key: Option<Key>) -> Self {
        Self { key, forbidden: 0, required: 0 }
    }

    pub(crate) fn lacking(self, diagonal: u64) -> Self {
        Self { forbidden: self.forbidden | diagonal, ..self }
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
