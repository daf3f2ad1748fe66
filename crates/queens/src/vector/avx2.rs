//! 256-bit vectors for x86-64. Nothing here uses `pext`, which is slow on AMD before Zen 3.

use std::arch::x86_64::*;

use super::{Lane, Simd, packing_shuffles};

/// Shuffles for `vpermd`, aligned so that none straddles a cache line.
#[repr(align(32))]
struct Shuffles<const CHOICES: usize>([[u32; 8]; CHOICES]);

impl<const CHOICES: usize> Shuffles<CHOICES> {
    const fn packing() -> Self {
        let bytes = packing_shuffles::<CHOICES, 8>();
        let mut shuffles = [[0; 8]; CHOICES];
        let mut at = 0;
        while at < 8 * CHOICES {
            shuffles[at / 8][at % 8] = bytes[at / 8][at % 8] as u32;
            at += 1;
        }
        Self(shuffles)
    }
}

static PACK_32: Shuffles<256> = Shuffles::packing();
static PACK_64: Shuffles<16> = Shuffles::packing();

/// Intel from Haswell, AMD from Excavator.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Simd for Avx2 {
    type Vector = __m256i;
    const BITS: usize = 256;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[inline(never)]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load<L: Lane>(self, from: &[L]) -> __m256i {
        let from = &from[..self.lanes::<L>()];
        // SAFETY: `from` is one vector long, and the load needs no alignment.
        unsafe { _mm256_loadu_si256(from.as_ptr().cast()) }
    }

    #[inline(always)]
    fn store<L: Lane>(self, vector: __m256i, to: &mut [L]) {
        let to = &mut to[..self.lanes::<L>()];
        // SAFETY: `to` is one vector of plain integers, and the store needs no alignment.
        unsafe { _mm256_storeu_si256(to.as_mut_ptr().cast(), vector) }
    }

    #[inline(always)]
    fn store_chosen<L: Lane>(self, vector: __m256i, chosen: u32, to: &mut [L]) {
        let chosen = chosen as usize;
        let shuffle =
            if L::BITS == 32 { &PACK_32.0[chosen % 256] } else { &PACK_64.0[chosen % 16] };
        // SAFETY: `self` proves that the CPU has AVX2.
        self.store(unsafe { _mm256_permutevar8x32_epi32(vector, self.load(shuffle)) }, to);
    }

    #[inline(always)]
    fn disjoint<L: Lane>(self, a: __m256i, b: __m256i) -> u32 {
        let (both, zero) = (self.and(a, b), self.splat(0));
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            if L::BITS == 32 {
                _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(both, zero))) as u32
            } else {
                _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(both, zero))) as u32
            }
        }
    }

    #[inline(always)]
    fn splat(self, value: u64) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_set1_epi64x(value as i64) }
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_or_si256(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_xor_si256(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_add_epi64(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, vector: __m256i, places: u32) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_sllv_epi64(vector, self.splat(places.into())) }
    }

    #[inline(always)]
    fn shift_right(self, vector: __m256i, places: u32) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_srlv_epi64(vector, self.splat(places.into())) }
    }

    #[inline(always)]
    fn count_ones(self, vector: __m256i) -> __m256i {
        let nibble = self.splat(0x0f0f_0f0f_0f0f_0f0f);
        let (low, high) = (self.and(vector, nibble), self.and(self.shift_right(vector, 4), nibble));
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let ones_in_nibble = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let low = _mm256_shuffle_epi8(ones_in_nibble, low);
            let high = _mm256_shuffle_epi8(ones_in_nibble, high);
            _mm256_sad_epu8(_mm256_add_epi8(low, high), self.splat(0))
        }
    }
}
