//! Vectors in plain Rust, which the compiler maps onto whatever the target has.

use std::array::from_fn;

use super::{Lane, Simd};

/// Runs on any CPU. With eight words, tests get AVX-512's block size on a CPU that lacks it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable<const WORDS: usize>;

#[inline(always)]
fn lane<L: Lane>(vector: &[u64], index: usize) -> L {
    L::truncate(vector[index * L::BITS / 64] >> (index * L::BITS % 64))
}

impl<const WORDS: usize> Simd for Portable<WORDS> {
    type Vector = [u64; WORDS];
    const BITS: usize = 64 * WORDS;

    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load<L: Lane>(self, from: &[L]) -> Self::Vector {
        let mut vector = [0; WORDS];
        for (index, &value) in from[..self.lanes::<L>()].iter().enumerate() {
            vector[index * L::BITS / 64] |= value.into() << (index * L::BITS % 64);
        }
        vector
    }

    #[inline(always)]
    fn store<L: Lane>(self, vector: Self::Vector, to: &mut [L]) {
        for (index, slot) in to[..self.lanes::<L>()].iter_mut().enumerate() {
            *slot = lane(&vector, index);
        }
    }

    #[inline(always)]
    fn store_chosen<L: Lane>(self, vector: Self::Vector, chosen: u32, to: &mut [L]) {
        let to = &mut to[..self.lanes::<L>()];
        let mut packed = 0;
        for index in 0..self.lanes::<L>() {
            to[packed] = lane(&vector, index);
            packed += (chosen >> index & 1) as usize;
        }
    }

    #[inline(always)]
    fn disjoint<L: Lane>(self, a: Self::Vector, b: Self::Vector) -> u32 {
        let both = self.and(a, b);
        (0..self.lanes::<L>())
            .fold(0, |mask, index| mask | u32::from(lane::<L>(&both, index).into() == 0) << index)
    }

    #[inline(always)]
    fn splat(self, value: u64) -> Self::Vector {
        [value; WORDS]
    }

    #[inline(always)]
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|word| a[word] & b[word])
    }

    #[inline(always)]
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|word| a[word] | b[word])
    }

    #[inline(always)]
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|word| a[word] ^ b[word])
    }

    #[inline(always)]
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|word| a[word].wrapping_add(b[word]))
    }

    #[inline(always)]
    fn shift_left(self, vector: Self::Vector, places: u32) -> Self::Vector {
        from_fn(|word| vector[word] << places)
    }

    #[inline(always)]
    fn shift_right(self, vector: Self::Vector, places: u32) -> Self::Vector {
        from_fn(|word| vector[word] >> places)
    }

    #[inline(always)]
    fn count_ones(self, vector: Self::Vector) -> Self::Vector {
        from_fn(|word| u64::from(vector[word].count_ones()))
    }
}
