//! Lists of signatures, and the vector passes that divide them.

use crate::vector::{Lane, MAX_LANES, Simd};

/// The signatures of some half-boards.
///
/// A pair of *strict* halves stands for two solutions: itself and its transpose. A pair with a
/// *tied* half stands for one. The strict halves come first, and every pass keeps the order.
#[derive(Clone, Debug, Default)]
pub(crate) struct List<L> {
    /// Longer than `len` by at least a vector, so that passes need no scalar tail.
    slots: Vec<L>,
    strict: usize,
    len: usize,
}

impl<L: Lane> List<L> {
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn strict(&self) -> usize {
        self.strict
    }

    #[inline(always)]
    pub(crate) fn signatures(&self) -> &[L] {
        &self.slots[..self.len]
    }

    /// The signatures, then at least a vector of padding.
    #[inline(always)]
    pub(crate) fn padded(&self) -> &[L] {
        &self.slots
    }

    /// Storage for `len` signatures and padding. What was there stays; finish with `set_lengths`.
    #[inline(always)]
    pub(crate) fn room_for(&mut self, len: usize) -> &mut [L] {
        if self.slots.len() < len + MAX_LANES {
            self.slots.resize(len + MAX_LANES, L::default());
        }
        &mut self.slots
    }

    /// Like `room_for`, but forgets what was there. Fresh zeroed pages take no memory until they are
    /// written, and a pass writes only about half of what it has room for.
    #[inline(always)]
    pub(crate) fn new_room_for(&mut self, len: usize) -> &mut [L] {
        if self.slots.len() < len + MAX_LANES {
            self.slots = Vec::new();
            self.slots = vec![L::default(); len + len / 2 + MAX_LANES];
        }
        &mut self.slots
    }

    #[inline(always)]
    pub(crate) fn set_lengths(&mut self, strict: usize, len: usize) {
        (self.strict, self.len) = (strict, len);
    }

    /// The diagonals that any signature has.
    #[inline(always)]
    pub(crate) fn diagonals(&self) -> u64 {
        self.signatures().iter().fold(0, |any, &signature| any | signature.into())
    }

    /// Moves the last `count` strict signatures to `to`.
    #[inline(always)]
    pub(crate) fn give(&mut self, count: usize, to: &mut Self) {
        let (from_end, to_end, to_len) = (self.strict, to.strict, to.len);
        let slots = to.room_for(to_len + count);
        slots.copy_within(to_end..to_len, to_end + count);
        slots[to_end..to_end + count].copy_from_slice(&self.slots[from_end - count..from_end]);
        self.slots.copy_within(from_end..self.len, from_end - count);
        to.set_lengths(to_end + count, to_len + count);
        self.set_lengths(from_end - count, self.len - count);
    }

    /// The strict signatures and the tied ones.
    #[inline(always)]
    fn parts(&self) -> [(usize, usize); 2] {
        [(0, self.strict), (self.strict, self.len)]
    }

    /// Fills `out` with the signatures that lack `diagonal`.
    #[inline(always)]
    pub(crate) fn copy_lacking<S: Simd>(&self, simd: S, diagonal: u64, out: &mut Self) {
        let (diagonal, lanes) = (simd.splat(L::repeat(diagonal)), simd.lanes::<L>());
        let (from, to) = (&self.slots[..], out.new_room_for(self.len));
        let (mut kept, mut ends) = (0, [0; 2]);
        for (part, (start, end)) in self.parts().into_iter().enumerate() {
            for vector in from[start..end].chunks_exact(lanes) {
                let signatures = simd.load(vector);
                simd.append(signatures, simd.disjoint::<L>(signatures, diagonal), to, &mut kept);
            }
            let rest = (end - start) % lanes;
            let signatures = simd.load(&from[end - rest..]);
            let lacking = simd.disjoint::<L>(signatures, diagonal) & simd.first_lanes::<L>(rest);
            simd.append(signatures, lacking, to, &mut kept);
            ends[part] = kept;
        }
        out.set_lengths(ends[0], ends[1]);
    }

    /// Moves the signatures that have `diagonal` to `out`.
    #[inline(always)]
    pub(crate) fn move_having<S: Simd>(&mut self, simd: S, diagonal: u64, out: &mut Self) {
        let (diagonal, lanes) = (simd.splat(L::repeat(diagonal)), simd.lanes::<L>());
        let (parts, slots, to) = (self.parts(), &mut self.slots[..], out.new_room_for(self.len));
        let (mut kept, mut moved, mut ends) = (0, 0, [(0, 0); 2]);
        for (part, (mut at, end)) in parts.into_iter().enumerate() {
            while at + lanes <= end {
                let signatures = simd.load(&slots[at..at + lanes]);
                let lacking = simd.disjoint::<L>(signatures, diagonal);
                simd.append(signatures, lacking, slots, &mut kept);
                simd.append(signatures, lacking ^ simd.first_lanes::<L>(lanes), to, &mut moved);
                at += lanes;
            }
            // The last store of a part may spill into the next, whose start is then put back.
            let (signatures, rest) = (simd.load(&slots[at..]), simd.first_lanes::<L>(end - at));
            let next = simd.load(&slots[end..]);
            let lacking = simd.disjoint::<L>(signatures, diagonal) & rest;
            simd.append(signatures, lacking, slots, &mut kept);
            simd.append(signatures, lacking ^ rest, to, &mut moved);
            simd.store(next, &mut slots[end..]);
            ends[part] = (kept, moved);
        }
        self.set_lengths(ends[0].0, ends[1].0);
        out.set_lengths(ends[0].1, ends[1].1);
    }
}
