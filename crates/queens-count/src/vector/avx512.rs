//! 512-bit vectors for x86-64.

use std::arch::x86_64::*;

use super::lane::{Integer, Lane};
use super::simd::{Fields, MAX_BYTES, STRIP, Simd};

/// Truth tables for `vpternlog`.
const MAJORITY: i32 = 0xe8;
const PARITY: i32 = 0x96;

/// Shuffles that take bytes 0 and then 1, or 2 and then 3, from the 32-bit lanes of two vectors.
static BYTE_PAIRS: [[u64; 8]; 2] = {
    let mut shuffles = [[0; 8]; 2];
    let mut at = 0;
    while at < 128 {
        shuffles[at / 64][at % 64 / 8] |= ((at % 32 * 4 + at / 32) as u64) << (8 * (at % 8));
        at += 1;
    }
    shuffles
};
/// Shuffles that take the even bytes of two vectors, or the odd ones.
static ALTERNATE_BYTES: [[u64; 8]; 2] = {
    let mut shuffles = [[0; 8]; 2];
    let mut at = 0;
    while at < 128 {
        shuffles[at / 64][at % 64 / 8] |= ((at % 64 * 2 + at / 64) as u64) << (8 * (at % 8));
        at += 1;
    }
    shuffles
};
/// A shuffle that gathers byte `w` of each word into word `w`, last word first, as
/// `gf2p8affineqb` wants its rows.
static BYTES_OF_WORDS: [u64; 8] = {
    let mut shuffle = [0; 8];
    let mut word = 0;
    while word < 8 {
        shuffle[word] = 0x0008_1018_2028_3038 + u64::from_le_bytes([word as u8; 8]);
        word += 1;
    }
    shuffle
};
/// Each word holds the number of that word, above three bits that are all set, in each byte.
static WORD_NUMBERS: [u64; 8] = {
    let mut words = [0; 8];
    let mut word = 0;
    while word < 8 {
        words[word] = u64::from_le_bytes([(word as u8) << 3 | 7; 8]);
        word += 1;
    }
    words
};
/// Byte `k` has a bit for each value below 8 that shares no bit with `k`. The rest are zero.
static DISJOINT_VALUES: [u64; 8] = [0x0103_050f_1133_55ff, 0, 0, 0, 0, 0, 0, 0];
/// The identity matrix, with which `gf2p8affineqb` transposes the 8 × 8 bits of each word.
const IDENTITY: u64 = 0x8040_2010_0804_0201;

/// Intel from Ice Lake, AMD from Zen 4.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("avx512vnni")
            && is_x86_feature_detected!("gfni")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    /// Deals the 512 bytes out to the eight vectors in turn, like cards.
    #[inline(always)]
    fn deal_bytes(self, mut vectors: [__m512i; 8]) -> [__m512i; 8] {
        let alternate = [self.load(&ALTERNATE_BYTES[0]), self.load(&ALTERNATE_BYTES[1])];
        for _ in 0..3 {
            let from = vectors;
            for (index, vector) in vectors.iter_mut().enumerate() {
                let (low, high) = (from[index % 4 * 2], from[index % 4 * 2 + 1]);
                // SAFETY: `self` proves that the CPU has VBMI.
                *vector = unsafe { _mm512_permutex2var_epi8(low, alternate[index / 4], high) };
            }
        }
        vectors
    }

    /// Word `w` of a table holds the entries whose high three bits are `w`. It is made as a byte
    /// for each field, with a bit for each of those entries that the field misses, and is then
    /// transposed and inverted.
    #[inline(always)]
    fn table_of_eight(self, fields: u64) -> __m512i {
        let fields = self.and(self.splat(fields), self.load(&WORD_NUMBERS));
        // SAFETY: `self` proves that the CPU has VBMI and GFNI.
        unsafe {
            let missed = _mm512_permutexvar_epi8(fields, self.load(&DISJOINT_VALUES));
            _mm512_gf2p8affine_epi64_epi8::<0xff>(self.splat(IDENTITY), missed)
        }
    }
}

impl Simd for Avx512 {
    type Vector = __m512i;
    const BITS: usize = 512;
    /// A register of 64 entries for each half of the group.
    type Table = [__m512i; 2];
    type Strip = Fields;
    const FIELD_BITS: usize = 6;

    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi,avx512vpopcntdq,gfni")]
        #[target_feature(enable = "avx512bitalg,avx512vnni,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load<L: Integer>(self, from: &[L]) -> __m512i {
        let from = &from[..self.lanes::<L>()];
        // SAFETY: `from` is one vector long, and the load needs no alignment.
        unsafe { _mm512_loadu_si512(from.as_ptr().cast()) }
    }

    #[inline(always)]
    fn store<L: Integer>(self, vector: __m512i, to: &mut [L]) {
        let to = &mut to[..self.lanes::<L>()];
        // SAFETY: `to` is one vector of plain integers, and the store needs no alignment.
        unsafe { _mm512_storeu_si512(to.as_mut_ptr().cast(), vector) }
    }

    #[inline(always)]
    fn store_chosen<L: Lane>(self, vector: __m512i, chosen: u32, to: &mut [L]) {
        // Compressing straight to memory is very slow on Zen 4, so pack in a register.
        // SAFETY: `self` proves that the CPU has AVX-512.
        let packed = unsafe {
            if L::BITS == 32 {
                _mm512_mask_compress_epi32(vector, chosen as u16, vector)
            } else {
                _mm512_mask_compress_epi64(vector, chosen as u8, vector)
            }
        };
        self.store(packed, to);
    }

    #[inline(always)]
    fn partition(self, vector: __m512i, chosen: u32) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe {
            let backwards = _mm512_set_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
            let others = _mm512_mask_compress_epi32(vector, !chosen as u16, vector);
            let others = _mm512_permutexvar_epi32(backwards, others);
            _mm512_mask_compress_epi32(others, chosen as u16, vector)
        }
    }

    #[inline(always)]
    fn disjoint<L: Lane>(self, a: __m512i, b: __m512i) -> u32 {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe {
            if L::BITS == 32 {
                _mm512_testn_epi32_mask(a, b).into()
            } else {
                _mm512_testn_epi64_mask(a, b).into()
            }
        }
    }

    #[inline(always)]
    fn bytes(self, [a, b, c, d]: [__m512i; 4]) -> [__m512i; 4] {
        let (low, high) = (self.load(&BYTE_PAIRS[0]), self.load(&BYTE_PAIRS[1]));
        // SAFETY: `self` proves that the CPU has VBMI.
        unsafe {
            let first = [_mm512_permutex2var_epi8(a, low, b), _mm512_permutex2var_epi8(a, high, b)];
            let second =
                [_mm512_permutex2var_epi8(c, low, d), _mm512_permutex2var_epi8(c, high, d)];
            [
                _mm512_shuffle_i64x2::<0x44>(first[0], second[0]),
                _mm512_shuffle_i64x2::<0xee>(first[0], second[0]),
                _mm512_shuffle_i64x2::<0x44>(first[1], second[1]),
                _mm512_shuffle_i64x2::<0xee>(first[1], second[1]),
            ]
        }
    }

    #[inline(always)]
    fn strip(self, fields: [u64; STRIP / 8]) -> Fields {
        Fields(fields)
    }

    #[inline(always)]
    fn table(self, strip: &Fields, group: usize) -> [__m512i; 2] {
        let group = strip.group(group);
        [self.table_of_eight(group[0]), self.table_of_eight(group[1])]
    }

    #[inline(always)]
    fn look_up(self, table: [__m512i; 2], strip: &Fields, index: usize) -> __m512i {
        // SAFETY: `self` proves that the CPU has VBMI.
        unsafe { _mm512_permutexvar_epi8(self.load(&strip.0), table[index]) }
    }

    #[inline(always)]
    fn splat<L: Lane>(self, value: L) -> __m512i {
        let value = value.into();
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe {
            if L::BITS == 32 {
                _mm512_set1_epi32(value as i32)
            } else {
                _mm512_set1_epi64(value as i64)
            }
        }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_xor_si512(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_add_epi64(a, b) }
    }

    #[inline(always)]
    fn shift_right(self, vector: __m512i, places: u32) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_srlv_epi64(vector, self.splat(u64::from(places))) }
    }

    #[inline(always)]
    fn count_ones(self, vector: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_popcnt_epi64(vector) }
    }

    #[inline(always)]
    fn count_byte_ones(self, vector: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has BITALG.
        unsafe { _mm512_popcnt_epi8(vector) }
    }

    #[inline(always)]
    fn add_saturating(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_adds_epu16(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, vector: __m512i, places: u32) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_sllv_epi64(vector, self.splat(u64::from(places))) }
    }

    #[inline(always)]
    fn add_pairs(self, vector: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_madd_epi16(vector, _mm512_set1_epi16(1)) }
    }

    #[inline(always)]
    fn multiply_byte_pairs(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_maddubs_epi16(a, b) }
    }

    #[inline(always)]
    fn pick(self, from: __m512i, indices: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has VBMI.
        unsafe { _mm512_permutexvar_epi8(indices, from) }
    }

    #[inline(always)]
    fn add_byte_products(self, sums: __m512i, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has VNNI.
        unsafe { _mm512_dpbusd_epi32(sums, a, b) }
    }

    #[inline(always)]
    fn slice(self, words: &[u64], starts: &[u32; MAX_BYTES], out: &mut [__m512i; 64]) {
        // Each eight words become a vector whose byte `d` holds their bits `d`. That leaves
        // 64 × 64 bytes to transpose, which two rounds of eight vectors do.
        let by_byte = self.load(&BYTES_OF_WORDS);
        for (out, starts) in out.as_chunks_mut::<8>().0.iter_mut().zip(starts.as_chunks::<8>().0) {
            let mut eight = [by_byte; 8];
            for (vector, &start) in eight.iter_mut().zip(starts) {
                let words = self.load_at(words, start as usize);
                // SAFETY: `self` proves that the CPU has VBMI and GFNI.
                *vector = unsafe {
                    let bytes = _mm512_permutexvar_epi8(by_byte, words);
                    _mm512_gf2p8affine_epi64_epi8::<0>(self.splat(IDENTITY), bytes)
                };
            }
            *out = self.deal_bytes(eight);
        }
        for first in 0..8 {
            let mut eight = [by_byte; 8];
            for (index, vector) in eight.iter_mut().enumerate() {
                *vector = out[first + 8 * index];
            }
            for (index, vector) in self.deal_bytes(eight).into_iter().enumerate() {
                out[first + 8 * index] = vector;
            }
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, values: &[T], at: usize) {
        super::avx2::prefetch(values, at);
    }

    #[inline(always)]
    fn and_lanes(self, vector: __m512i) -> u32 {
        // The compiler would turn a loop over the plain version into gathers, which are slow.
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_reduce_and_epi32(vector) as u32 }
    }

    #[inline(always)]
    fn carry_save(self, digit: &mut __m512i, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe {
            let carry = _mm512_ternarylogic_epi64::<MAJORITY>(*digit, a, b);
            *digit = _mm512_ternarylogic_epi64::<PARITY>(*digit, a, b);
            carry
        }
    }
}
