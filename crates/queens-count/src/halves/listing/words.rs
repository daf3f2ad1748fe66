//! Placements of queens, held as the two words that a [`shape`](super::shape) defines.

use crate::buffer::Buffer;
use crate::vector::{Lane, MAX_LANES, Simd};

/// Some placements: the signatures of all, and apart from those, their inner words.
#[derive(Default)]
pub(crate) struct Placements<L> {
    signatures: Buffer<L>,
    inners: Buffer<L>,
}

impl<L: Lane> Placements<L> {
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.inners.len()
    }

    /// The signatures and the inner words. The slices visibly have one length, so one bounds check
    /// serves both.
    #[inline(always)]
    pub(crate) fn words(&self) -> [&[L]; 2] {
        [&self.signatures.padded()[..self.len()], self.inners.values()]
    }

    /// Forgets the placements, and gives storage for `len` new ones. Finish with `set_len`.
    #[inline(always)]
    pub(crate) fn new_room_for(&mut self, len: usize) -> [&mut [L]; 2] {
        let padded = len + MAX_LANES;
        [
            &mut self.signatures.new_room_for(len)[..padded],
            &mut self.inners.new_room_for(len)[..padded],
        ]
    }

    #[inline(always)]
    pub(crate) fn set_len(&mut self, len: usize) {
        self.signatures.set_len(len);
        self.inners.set_len(len);
    }
}

/// A vector of placements.
#[derive(Clone, Copy)]
pub(crate) struct Words<S: Simd> {
    simd: S,
    signatures: S::Vector,
    inners: S::Vector,
}

impl<S: Simd> Words<S> {
    #[inline(always)]
    pub(crate) fn load<L: Lane>(simd: S, [signatures, inners]: [&[L]; 2], at: usize) -> Self {
        Self { simd, signatures: simd.load_at(signatures, at), inners: simd.load_at(inners, at) }
    }

    /// One placement in every lane.
    #[inline(always)]
    pub(crate) fn splat<L: Lane>(simd: S, signature: L, inner: L) -> Self {
        Self { simd, signatures: simd.splat(signature), inners: simd.splat(inner) }
    }

    /// A bit for each lane in which these placements and the `other` ones fit together.
    #[inline(always)]
    pub(crate) fn fitting<L: Lane>(self, other: Self) -> u32 {
        let Self { simd, signatures, inners } = self;
        let clashes =
            simd.or(simd.and(signatures, other.signatures), simd.and(inners, other.inners));
        simd.disjoint::<L>(clashes, clashes)
    }

    /// Combines the `chosen` lanes with the `other` ones, and adds them to the first `len` of
    /// `out`.
    #[inline(always)]
    pub(crate) fn append_combined<L: Lane>(
        self,
        other: Self,
        chosen: u32,
        [signatures, inners]: &mut [&mut [L]; 2],
        len: &mut usize,
    ) {
        let (simd, mut same_len) = (self.simd, *len);
        simd.append(simd.or(self.signatures, other.signatures), chosen, signatures, &mut same_len);
        simd.append(simd.or(self.inners, other.inners), chosen, inners, len);
    }

    /// Adds to the first `len` of `out` the signatures of the halves that these placements make
    /// with the `other` ones.
    #[inline(always)]
    pub(crate) fn append_halves<L: Lane>(self, other: Self, out: &mut [L], len: &mut usize) {
        let signatures = self.simd.or(self.signatures, other.signatures);
        self.simd.append(signatures, self.fitting::<L>(other), out, len);
    }
}
