//! 512-bit vectors for x86-64.

use std::arch::x86_64::*;

use super::{Lane, Simd};

/// Truth tables for `vpternlog`.
const MAJORITY: i32 = 0xe8;
const PARITY: i32 = 0x96;

/// Intel from Ice Lake, AMD from Zen 4.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Simd for Avx512 {
    type Vector = __m512i;
    const BITS: usize = 512;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(
            enable = "avx512f,avx512bw,avx512vl,avx512vpopcntdq,bmi1,bmi2,lzcnt,popcnt"
        )]
        #[inline(never)]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load<L: Lane>(self, from: &[L]) -> __m512i {
        let from = &from[..self.lanes::<L>()];
        // SAFETY: `from` is one vector long, and the load needs no alignment.
        unsafe { _mm512_loadu_si512(from.as_ptr().cast()) }
    }

    #[inline(always)]
    fn store<L: Lane>(self, vector: __m512i, to: &mut [L]) {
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
    fn splat(self, value: u64) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_set1_epi64(value as i64) }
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
    fn shift_left(self, vector: __m512i, places: u32) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_sllv_epi64(vector, self.splat(places.into())) }
    }

    #[inline(always)]
    fn shift_right(self, vector: __m512i, places: u32) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_srlv_epi64(vector, self.splat(places.into())) }
    }

    #[inline(always)]
    fn count_ones(self, vector: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_popcnt_epi64(vector) }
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
