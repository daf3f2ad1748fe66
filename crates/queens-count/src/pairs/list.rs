//! The signatures of a unit's top or bottom halves.

use crate::buffer::Buffer;
use crate::vector::{Lane, Simd};

/// Signatures in two parts. A pair of *strict* ones has weight 2, since it also stands for its
/// transpose, which is counted nowhere else. A pair with a *tied* one has weight 1.
#[derive(Debug, Default)]
pub(crate) struct List<L> {
    pub(crate) strict: Buffer<L>,
    pub(crate) tied: Buffer<L>,
}

impl<L: Lane> List<L> {
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.strict.len() + self.tied.len()
    }

    #[inline(always)]
    pub(crate) fn parts(&self) -> [&Buffer<L>; 2] {
        [&self.strict, &self.tied]
    }

    #[inline(always)]
    pub(crate) fn parts_mut(&mut self) -> [&mut Buffer<L>; 2] {
        [&mut self.strict, &mut self.tied]
    }

    /// The diagonals that any signature has.
    #[inline(always)]
    pub(crate) fn diagonals(&self) -> u64 {
        let mut any = L::default();
        for part in self.parts() {
            any = part.values().iter().fold(any, |any, &signature| any | signature);
        }
        any.into()
    }

    /// Fills `out` with the signatures that lack `diagonal`.
    #[inline(always)]
    pub(crate) fn copy_lacking(&self, simd: impl Simd, diagonal: u64, out: &mut Self) {
        for (part, out) in self.parts().into_iter().zip(out.parts_mut()) {
            part.copy_lacking(simd, L::truncate(diagonal), out);
        }
    }

    /// Fills `out` with the signatures that have `diagonal`, and keeps the others.
    #[inline(always)]
    pub(crate) fn move_having(&mut self, simd: impl Simd, diagonal: u64, out: &mut Self) {
        for (part, out) in self.parts_mut().into_iter().zip(out.parts_mut()) {
            part.move_having(simd, L::truncate(diagonal), out);
        }
    }
}
