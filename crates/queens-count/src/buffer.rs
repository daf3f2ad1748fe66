//! A growable run of lanes, and the vector passes that divide it.

use crate::memory::Charged;
use crate::vector::{Integer, Lane, MAX_LANES, Simd};

const CACHE_LINE: usize = 64;

/// Like a `Vec`, but it begins on a cache line and has a vector of room past its end, so that
/// passes need no scalar loop to finish. Its memory counts toward its thread's bound.
#[derive(Debug, Default)]
pub(crate) struct Buffer<L> {
    slots: Charged<L>,
    start: usize,
    len: usize,
}

impl<L: Integer> Buffer<L> {
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// How many values its memory would hold.
    #[inline(always)]
    pub(crate) fn capacity(&self) -> usize {
        self.slots.len()
    }

    #[inline(always)]
    pub(crate) fn values(&self) -> &[L] {
        &self.padded()[..self.len]
    }

    /// The values, then at least a vector of padding if any room was ever asked for.
    #[inline(always)]
    pub(crate) fn padded(&self) -> &[L] {
        &self.slots[self.start..]
    }

    /// Storage for `len` values and padding. The present values stay; finish with `set_len`.
    #[inline(always)]
    pub(crate) fn room_for(&mut self, len: usize) -> &mut [L] {
        if self.slots.len() < self.start + len + MAX_LANES {
            self.grow(len);
        }
        &mut self.slots[self.start..]
    }

    /// Empties the buffer, and then does as `room_for`.
    #[inline(always)]
    pub(crate) fn new_room_for(&mut self, len: usize) -> &mut [L] {
        self.len = 0;
        self.room_for(len)
    }

    /// Adds as many values as `like` has, and returns them to be written.
    #[inline(always)]
    pub(crate) fn extend<T>(&mut self, like: &[T]) -> &mut [L] {
        let (start, end) = (self.len, self.len + like.len());
        self.room_for(end);
        self.len = end;
        &mut self.slots[self.start..][start..end]
    }

    #[inline(always)]
    pub(crate) fn set_len(&mut self, len: usize) {
        debug_assert!(len == 0 || self.start + len + MAX_LANES <= self.slots.len());
        self.len = len;
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        if self.len == 0 {
            self.slots = Charged::default();
            self.start = 0;
        }
        let mut slots = Charged::<L>::zeroed(len + len / 2 + 2 * MAX_LANES);
        let start = slots.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<L>();
        slots[start..][..self.len].copy_from_slice(self.values());
        (self.slots, self.start) = (slots, start);
    }
}

impl<L: Lane> Buffer<L> {
    /// Fills `out` with the values that lack `bit`.
    #[inline(always)]
    pub(crate) fn copy_lacking<S: Simd>(&self, simd: S, bit: L, out: &mut Self) {
        let (bit, lanes) = (simd.splat(bit), simd.lanes::<L>());
        let (to, mut kept) = (out.new_room_for(self.len), 0);
        for vector in self.values().chunks_exact(lanes) {
            simd.prefetch(vector, 16 * lanes);
            let values = simd.load(vector);
            simd.append(values, simd.disjoint::<L>(values, bit), to, &mut kept);
        }
        if let leftover @ 1.. = self.len % lanes {
            let values = simd.load(&self.padded()[self.len - leftover..]);
            let lacking = simd.disjoint::<L>(values, bit) & simd.first_lanes::<L>(leftover);
            simd.append(values, lacking, to, &mut kept);
        }
        out.len = kept;
    }

    /// Fills `out` with the values that have `bit`, and keeps the others.
    #[inline(always)]
    pub(crate) fn move_having<S: Simd>(&mut self, simd: S, bit: L, out: &mut Self) {
        let (bit, lanes, len) = (simd.splat(bit), simd.lanes::<L>(), self.len);
        let (slots, to) = (self.room_for(len), out.new_room_for(len));
        let (mut at, mut kept, mut moved) = (0, 0, 0);
        while at + lanes <= len {
            let values = simd.load(&slots[at..at + lanes]);
            let lacking = simd.disjoint::<L>(values, bit);
            simd.append(values, lacking, slots, &mut kept);
            simd.append(values, lacking ^ simd.first_lanes::<L>(lanes), to, &mut moved);
            at += lanes;
        }
        let (values, leftover) = (simd.load(&slots[at..]), simd.first_lanes::<L>(len - at));
        let lacking = simd.disjoint::<L>(values, bit) & leftover;
        simd.append(values, lacking, slots, &mut kept);
        simd.append(values, lacking ^ leftover, to, &mut moved);
        (self.len, out.len) = (kept, moved);
    }
}
