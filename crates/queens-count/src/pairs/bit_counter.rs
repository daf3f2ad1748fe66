//! Phase 5, continued: counting the bits of many tiles.

use crate::vector::{GROUP, STRIP, Simd};

/// Adds up bits in carry-save form (the Harley-Seal method), so that a tile needs one population
/// count, whether it is two vectors or four.
pub(crate) struct BitCounter<S: Simd> {
    simd: S,
    /// For each bit position, its count modulo the vectors in a tile, in binary.
    digits: [S::Vector; 2],
    /// What those digits leave of the count, divided by that number, in 64-bit lanes.
    carries: S::Vector,
}

impl<S: Simd> BitCounter<S> {
    const VECTORS: usize = GROUP * STRIP / S::BITS;

    #[inline(always)]
    pub(crate) fn new(simd: S) -> Self {
        const { assert!(Self::VECTORS == 2 || Self::VECTORS == 4) };
        Self { simd, digits: [simd.splat(0u64); 2], carries: simd.splat(0u64) }
    }

    #[inline(always)]
    pub(crate) fn add_tile(&mut self, vector: impl Fn(usize) -> S::Vector) {
        let (simd, [ones, twos]) = (self.simd, &mut self.digits);
        let mut carry = simd.carry_save(ones, vector(0), vector(1));
        if Self::VECTORS == 4 {
            carry = simd.carry_save(twos, carry, simd.carry_save(ones, vector(2), vector(3)));
        }
        self.carries = simd.add(self.carries, simd.count_ones(carry));
    }

    #[inline(always)]
    pub(crate) fn total(&self) -> u64 {
        let (simd, mut sum) = (self.simd, self.carries);
        for &digit in self.digits[..Self::VECTORS / 2].iter().rev() {
            sum = simd.add(simd.add(sum, sum), simd.count_ones(digit));
        }
        simd.to_words(sum).iter().sum()
    }
}
