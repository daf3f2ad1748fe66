//! Vectors in plain Rust, which the compiler maps onto whatever the target has.

use std::array::from_fn;

use super::{Lane, Simd};

const WORDS: usize = 4;
type Words = [u64; WORDS];

/// Runs on any CPU.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

#[inline(always)]
fn lane<L: Lane>(vector: Words, index: usize) -> L {
    L::truncate(vector[index * L::BITS / 64] >> (index * L::BITS % 64))
}

impl Simd for Portable {
    type Vector = Words;
    const BITS: usize = 64 * WORDS;

    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load<L: Lane>(self, from: &[L]) -> Words {
        let mut vector = [0; WORDS];
        for (index, &value) in from[..self.lanes::<L>()].iter().enumerate() {
            vector[index * L::BITS / 64] |= value.into() << (index * L::BITS % 64);
        }
        vector
    }

    #[inline(always)]
    fn store<L: Lane>(self, vector: Words, to: &mut [L]) {
        for (index, slot) in to[..self.lanes::<L>()].iter_mut().enumerate() {
            *slot = lane(vector, index);
        }
    }

    #[inline(always)]
    fn store_chosen<L: Lane>(self, vector: Words, chosen: u32, to: &mut [L]) {
        let to = &mut to[..self.lanes::<L>()];
        let mut packed = 0;
        for index in 0..self.lanes::<L>() {
            to[packed] = lane(vector, index);
            packed += (chosen >> index & 1) as usize;
        }
    }

    #[inline(always)]
    fn disjoint<L: Lane>(self, a: Words, b: Words) -> u32 {
        let both = self.and(a, b);
        (0..self.lanes::<L>())
            .fold(0, |mask, index| mask | u32::from(lane::<L>(both, index).into() == 0) << index)
    }

    #[inline(always)]
    fn splat(self, value: u64) -> Words {
        [value; WORDS]
    }

    #[inline(always)]
    fn and(self, a: Words, b: Words) -> Words {
        from_fn(|word| a[word] & b[word])
    }

    #[inline(always)]
    fn or(self, a: Words, b: Words) -> Words {
        from_fn(|word| a[word] | b[word])
    }

    #[inline(always)]
    fn xor(self, a: Words, b: Words) -> Words {
        from_fn(|word| a[word] ^ b[word])
    }

    #[inline(always)]
    fn add(self, a: Words, b: Words) -> Words {
        from_fn(|word| a[word].wrapping_add(b[word]))
    }

    #[inline(always)]
    fn shift_left(self, vector: Words, places: u32) -> Words {
        from_fn(|word| vector[word] << places)
    }

    #[inline(always)]
    fn shift_right(self, vector: Words, places: u32) -> Words {
        from_fn(|word| vector[word] >> places)
    }

    #[inline(always)]
    fn count_ones(self, vector: Words) -> Words {
        from_fn(|word| u64::from(vector[word].count_ones()))
    }
}
