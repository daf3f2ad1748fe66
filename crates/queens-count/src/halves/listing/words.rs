//! Placements of queens, held as the two words that a [`shape`](super::shape) defines.

use crate::buffer::Buffer;
use crate::vector::{Lane, MAX_LANES, Simd};

/// Some placements: the signatures of all, and apart from those, their rests.
#[derive(Default)]
pub(crate) struct Placements<L> {
    signatures: Buffer<L>,
    rests: Buffer<L>,
}

impl<L: Lane> Placements<L> {
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.rests.len()
    }

    /// The signatures and the rests. The slices visibly have one length, so one bounds check serves
    /// both.
    #[inline(always)]
    pub(crate) fn words(&self) -> [&[L]; 2] {
        [&self.signatures.padded()[..self.len()], self.rests.values()]
    }

    /// Forgets the placements, and gives storage for `len` new ones. Finish with `set_len`.
    #[inline(always)]
    pub(crate) fn new_room_for(&mut self, len: usize) -> [&mut [L]; 2] {
        let padded = len + MAX_LANES;
        [
            &mut self.signatures.new_room_for(len)[..padded],
            &mut self.rests.new_room_for(len)[..padded],
        ]
    }

    #[inline(always)]
    pub(crate) fn set_len(&mut self, len: usize) {
        self.signatures.set_len(len);
        self.rests.set_len(len);
    }
}

/// A vector of placements.
#[derive(Clone, Copy)]
pub(crate) struct Words<S: Simd> {
    simd: S,
    signatures: S::Vector,
    rests: S::Vector,
}

impl<S: Simd> Words<S> {
    #[inline(always)]
    pub(crate) fn load<L: Lane>(simd: S, [signatures, rests]: [&[L]; 2], at: usize) -> Self {
        Self { simd, signatures: simd.load_at(signatures, at), rests: simd.load_at(rests, at) }
    }

    /// One placement in every lane.
    #[inline(always)]
    pub(crate) fn splat<L: Lane>(simd: S, signature: L, rest: L) -> Self {
        Self { simd, signatures: simd.splat(signature), rests: simd.splat(rest) }
    }

    /// A bit for each lane in which these placements and the `other` ones fit together.
    #[inline(always)]
    pub(crate) fn fitting<L: Lane>(self, other: Self) -> u32 {
        let Self { simd, signatures, rests } = self;
        let clashes = simd.or(simd.and(signatures, other.signatures), simd.and(rests, other.rests));
        simd.disjoint::<L>(clashes, clashes)
    }

    /// Combines the `chosen` lanes with the `other` ones, and adds them to the first `len` of
    /// `out`.
    #[inline(always)]
    pub(crate) fn append_combined<L: Lane>(
        self,
        other: Self,
        chosen: u32,
        [signatures, rests]: &mut [&mut [L]; 2],
        len: &mut usize,
    ) {
        let (simd, mut same_len) = (self.simd, *len);
        simd.append(simd.or(self.signatures, other.signatures), chosen, signatures, &mut same_len);
        simd.append(simd.or(self.rests, other.rests), chosen, rests, len);
    }

    /// Adds to the first `len` of `out` the signatures of the halves that these placements make
    /// with the `other` ones.
    #[inline(always)]
    pub(crate) fn append_halves<L: Lane>(self, other: Self, out: &mut [L], len: &mut usize) {
        let signatures = self.simd.or(self.signatures, other.signatures);
        self.simd.append(signatures, self.fitting::<L>(other), out, len);
    }
}
