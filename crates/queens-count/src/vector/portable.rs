//! Vectors in plain Rust, which the compiler maps onto whatever the target has.

use std::array::from_fn;

use bytemuck::{cast_slice, cast_slice_mut};

use super::lane::{Integer, Lane};
use super::simd::{Fields, GROUP, MAX_BYTES, MAX_LANES, STRIP, Simd};
use super::transpose;

const LOW_BIT_OF_BYTES: u64 = 0x0101_0101_0101_0101;

/// Runs on any CPU. With eight words, its vectors and fields are as wide as AVX-512's, so tests can
/// cover those on a CPU that lacks it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable<const WORDS: usize>;

/// Without a shuffle, a look-up is one load. So the roles are swapped to make its result a whole
/// word: the strip has the table, and a group has only its fields.
#[derive(Clone, Copy)]
pub(crate) struct Entries<const WORDS: usize> {
    /// For each value of a field, the strip's fields that share a bit with it. The square shape
    /// only sets the length: 16 values or 64.
    clashing: [[u64; WORDS]; WORDS],
    fields: Fields,
}

impl<const WORDS: usize> Default for Entries<WORDS> {
    fn default() -> Self {
        Self { clashing: [[0; WORDS]; WORDS], fields: Fields::default() }
    }
}

#[inline(always)]
fn lane<L: Integer>(vector: &[u64], index: usize) -> L {
    L::truncate(vector[index * L::BITS / 64] >> (index * L::BITS % 64))
}

impl<const WORDS: usize> Simd for Portable<WORDS> {
    type Vector = [u64; WORDS];
    const BITS: usize = 64 * WORDS;
    type Table = [u8; GROUP];
    type Strip = Entries<WORDS>;
    const FIELD_BITS: usize = (WORDS * WORDS).ilog2() as usize;

    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load<L: Integer>(self, from: &[L]) -> Self::Vector {
        let mut vector = [0; WORDS];
        for (index, &value) in from[..self.lanes::<L>()].iter().enumerate() {
            vector[index * L::BITS / 64] |= value.into() << (index * L::BITS % 64);
        }
        vector
    }

    #[inline(always)]
    fn store<L: Integer>(self, vector: Self::Vector, to: &mut [L]) {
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
    fn partition(self, vector: Self::Vector, chosen: u32) -> Self::Vector {
        let (mut sorted, lanes) = ([0u32; MAX_LANES], self.lanes::<u32>());
        let mut packed = 0;
        for index in 0..lanes {
            let is_chosen = chosen >> index & 1 == 1;
            let place = if is_chosen { packed } else { lanes - 1 - (index - packed) };
            sorted[place % lanes] = lane(&vector, index);
            packed += usize::from(is_chosen);
        }
        self.load(&sorted)
    }

    #[inline(always)]
    fn disjoint<L: Lane>(self, a: Self::Vector, b: Self::Vector) -> u32 {
        let both = self.and(a, b);
        (0..self.lanes::<L>())
            .fold(0, |mask, index| mask | u32::from(lane::<L>(&both, index).into() == 0) << index)
    }

    #[inline(always)]
    fn bytes(self, vectors: [Self::Vector; 4]) -> [Self::Vector; 4] {
        let mut bytes = [[0; WORDS]; 4];
        for (word, lanes) in vectors.as_flattened().as_chunks::<4>().0.iter().enumerate() {
            for index in 0..8 {
                for (bytes, byte) in bytes.iter_mut().zip(lane::<u32>(lanes, index).to_le_bytes()) {
                    bytes[word] |= u64::from(byte) << (8 * index);
                }
            }
        }
        bytes
    }

    #[inline(always)]
    fn strip(self, fields: [u64; STRIP / 8]) -> Self::Strip {
        let mut entries = Entries { fields: Fields(fields), ..Entries::default() };
        let clashing = entries.clashing.as_flattened_mut();
        for bit in 0..Self::FIELD_BITS {
            // Any order of the fields will do, so each word's go to another bit of the bytes.
            let bits = fields.iter().map(|word| word >> bit & LOW_BIT_OF_BYTES);
            let having = bits.fold(0, |having, bits| having << 1 | bits);
            for value in 0..1 << bit {
                clashing[value | 1 << bit] = clashing[value] | having;
            }
        }
        entries
    }

    #[inline(always)]
    fn table(self, strip: &Self::Strip, group: usize) -> [u8; GROUP] {
        let [low, high] = *strip.fields.group(group);
        (u128::from(low) | u128::from(high) << 64).to_le_bytes()
    }

    #[inline(always)]
    fn look_up(self, table: [u8; GROUP], strip: &Self::Strip, index: usize) -> Self::Vector {
        let clashing = strip.clashing.as_flattened();
        from_fn(|word| clashing[usize::from(table[index * WORDS + word]) % clashing.len()])
    }

    #[inline(always)]
    fn splat<L: Lane>(self, value: L) -> Self::Vector {
        [value.into() * if L::BITS == 32 { 0x1_0000_0001 } else { 1 }; WORDS]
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
    fn shift_right(self, vector: Self::Vector, places: u32) -> Self::Vector {
        from_fn(|word| vector[word] >> places)
    }

    #[inline(always)]
    fn count_ones(self, vector: Self::Vector) -> Self::Vector {
        from_fn(|word| u64::from(vector[word].count_ones()))
    }

    #[inline(always)]
    fn count_byte_ones(self, vector: Self::Vector) -> Self::Vector {
        vector.map(|word| {
            let twos = word - (word >> 1 & (0x55 * LOW_BIT_OF_BYTES));
            let fours =
                (twos & (0x33 * LOW_BIT_OF_BYTES)) + (twos >> 2 & (0x33 * LOW_BIT_OF_BYTES));
            (fours + (fours >> 4)) & (0x0f * LOW_BIT_OF_BYTES)
        })
    }

    #[inline(always)]
    fn add_saturating(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        const TOP_BITS: u64 = 0x8000_8000_8000_8000;
        from_fn(|word| {
            // Without its top bit, no lane carries into the next.
            let (a, b) = (a[word], b[word]);
            let sum = (a & !TOP_BITS) + (b & !TOP_BITS);
            let overflowed = (a & b | (a | b) & sum) & TOP_BITS;
            sum | (a | b) & TOP_BITS | (overflowed - (overflowed >> 15))
        })
    }

    #[inline(always)]
    fn shift_left(self, vector: Self::Vector, places: u32) -> Self::Vector {
        from_fn(|word| vector[word] << places)
    }

    #[inline(always)]
    fn add_pairs(self, vector: Self::Vector) -> Self::Vector {
        vector.map(|word| (word + (word >> 16)) & 0x0000_ffff_0000_ffff)
    }

    #[inline(always)]
    fn multiply_byte_pairs(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        let mut sums = a;
        for (lane, b) in
            cast_slice_mut::<_, u16>(&mut sums).iter_mut().zip(cast_slice::<_, u16>(&b))
        {
            *lane = (*lane & 0xff) * (b & 0xff) + (*lane >> 8) * (b >> 8);
        }
        sums
    }

    #[inline(always)]
    fn slice(self, words: &[u64], starts: &[u32; MAX_BYTES], out: &mut [Self::Vector; 64]) {
        transpose::slice(self, words, starts, out);
    }

    #[inline(always)]
    fn pick(self, from: Self::Vector, indices: Self::Vector) -> Self::Vector {
        let (mut bytes, mut picked) = ([0u8; 256], [0u64; WORDS]);
        for (bytes, word) in bytes.as_chunks_mut().0.iter_mut().zip(from) {
            *bytes = word.to_le_bytes();
        }
        for (byte, &at) in cast_slice_mut(&mut picked).iter_mut().zip(cast_slice::<_, u8>(&indices))
        {
            *byte = bytes[usize::from(at)];
        }
        picked
    }
}
