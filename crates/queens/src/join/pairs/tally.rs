//! Phase 4, continued: counting the bits of many vectors.

use crate::vector::Simd;

/// Adds up bits in carry-save form (the Harley-Seal method), so that only one vector in sixteen
/// needs a population count.
pub(crate) struct Tally<S: Simd> {
    simd: S,
    /// The bit positions that count twice.
    doubled: S::Vector,
    /// For each bit position, its count modulo 16, in binary.
    digits: [S::Vector; 4],
    /// The rest of the count, divided by 16, in 64-bit lanes.
    sixteens: S::Vector,
    /// What was added one vector at a time, in 64-bit lanes.
    singles: S::Vector,
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S, doubled: S::Vector) -> Self {
        let zero = simd.splat(0);
        Self { simd, doubled, digits: [zero; 4], sixteens: zero, singles: zero }
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, bits: S::Vector) {
        self.singles = self.simd.add(self.singles, self.weigh(bits));
    }

    /// Adds `bits`, with no position counted twice.
    #[inline(always)]
    pub(crate) fn add_undoubled(&mut self, bits: S::Vector) {
        self.singles = self.simd.add(self.singles, self.simd.count_ones(bits));
    }

    /// Adds `vector(0)` to `vector(15)`.
    #[inline(always)]
    pub(crate) fn add_sixteen(&mut self, vector: impl Fn(usize) -> S::Vector) {
        let (first, second) = (self.add_eight(&vector, 0), self.add_eight(&vector, 8));
        let carry = self.simd.carry_save(&mut self.digits[3], first, second);
        self.sixteens = self.simd.add(self.sixteens, self.weigh(carry));
    }

    #[inline(always)]
    fn add_eight(&mut self, vector: &impl Fn(usize) -> S::Vector, from: usize) -> S::Vector {
        let (first, second) = (self.add_four(vector, from), self.add_four(vector, from + 4));
        self.simd.carry_save(&mut self.digits[2], first, second)
    }

    #[inline(always)]
    fn add_four(&mut self, vector: &impl Fn(usize) -> S::Vector, from: usize) -> S::Vector {
        let first = self.simd.carry_save(&mut self.digits[0], vector(from), vector(from + 1));
        let second = self.simd.carry_save(&mut self.digits[0], vector(from + 2), vector(from + 3));
        self.simd.carry_save(&mut self.digits[1], first, second)
    }

    #[inline(always)]
    fn weigh(&self, bits: S::Vector) -> S::Vector {
        let simd = self.simd;
        simd.add(simd.count_ones(bits), simd.count_ones(simd.and(bits, self.doubled)))
    }

    #[inline(always)]
    pub(crate) fn total(&self) -> u64 {
        let mut sum = self.sixteens;
        for &digit in self.digits.iter().rev() {
            sum = self.simd.add(self.simd.add(sum, sum), self.weigh(digit));
        }
        self.simd.to_words(self.simd.add(sum, self.singles)).iter().sum()
    }
}
