//! Vectors for 64-bit ARM. Each is a pair of registers: there are enough of them, and a leaf then
//! takes twice as many halves for the same work on indices.

use std::arch::aarch64::*;

use super::{Lane, Simd, packing_shuffles};

type Pair = [uint64x2_t; 2];

static PACK_32: [[u8; 32]; 256] = packing_shuffles();
static PACK_64: [[u8; 32]; 16] = packing_shuffles();

/// Every 64-bit ARM CPU that runs a desktop or server system.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon(());

impl Neon {
    pub(crate) fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

impl Simd for Neon {
    type Vector = Pair;
    const BITS: usize = 256;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "neon")]
        #[inline(never)]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found NEON.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load<L: Lane>(self, from: &[L]) -> Pair {
        let from = &from[..self.lanes::<L>()];
        // SAFETY: `from` is one vector long, and any bits make a valid vector.
        unsafe { from.as_ptr().cast::<Pair>().read_unaligned() }
    }

    #[inline(always)]
    fn store<L: Lane>(self, vector: Pair, to: &mut [L]) {
        let to = &mut to[..self.lanes::<L>()];
        // SAFETY: `to` is one vector of plain integers.
        unsafe { to.as_mut_ptr().cast::<Pair>().write_unaligned(vector) }
    }

    #[inline(always)]
    fn store_chosen<L: Lane>(self, vector: Pair, chosen: u32, to: &mut [L]) {
        let chosen = chosen as usize;
        let shuffle = if L::BITS == 32 { &PACK_32[chosen % 256] } else { &PACK_64[chosen % 16] };
        // SAFETY: `self` proves that the CPU has NEON, and `shuffle` holds the 32 bytes loaded.
        let packed = unsafe {
            let bytes =
                uint8x16x2_t(vreinterpretq_u8_u64(vector[0]), vreinterpretq_u8_u64(vector[1]));
            let shuffle = vld1q_u8_x2(shuffle.as_ptr());
            [
                vreinterpretq_u64_u8(vqtbl2q_u8(bytes, shuffle.0)),
                vreinterpretq_u64_u8(vqtbl2q_u8(bytes, shuffle.1)),
            ]
        };
        self.store(packed, to);
    }

    #[inline(always)]
    fn disjoint<L: Lane>(self, a: Pair, b: Pair) -> u32 {
        const LANE_BITS: [u16; 8] = [1, 2, 4, 8, 16, 32, 64, 128];
        let both = self.and(a, b);
        // SAFETY: `self` proves that the CPU has NEON, and `LANE_BITS` holds the 8 values loaded.
        unsafe {
            let lane_bits = vld1q_u16(LANE_BITS.as_ptr());
            if L::BITS == 32 {
                let zero = [
                    vreinterpretq_u16_u32(vceqzq_u32(vreinterpretq_u32_u64(both[0]))),
                    vreinterpretq_u16_u32(vceqzq_u32(vreinterpretq_u32_u64(both[1]))),
                ];
                vaddvq_u16(vandq_u16(vuzp1q_u16(zero[0], zero[1]), lane_bits)).into()
            } else {
                let zero = [
                    vreinterpretq_u32_u64(vceqzq_u64(both[0])),
                    vreinterpretq_u32_u64(vceqzq_u64(both[1])),
                ];
                let lane_bits = vmovl_u16(vget_low_u16(lane_bits));
                vaddvq_u32(vandq_u32(vuzp1q_u32(zero[0], zero[1]), lane_bits))
            }
        }
    }

    #[inline(always)]
    fn splat(self, value: u64) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { [vdupq_n_u64(value); 2] }
    }

    #[inline(always)]
    fn and(self, a: Pair, b: Pair) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { [vandq_u64(a[0], b[0]), vandq_u64(a[1], b[1])] }
    }

    #[inline(always)]
    fn or(self, a: Pair, b: Pair) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { [vorrq_u64(a[0], b[0]), vorrq_u64(a[1], b[1])] }
    }

    #[inline(always)]
    fn xor(self, a: Pair, b: Pair) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { [veorq_u64(a[0], b[0]), veorq_u64(a[1], b[1])] }
    }

    #[inline(always)]
    fn add(self, a: Pair, b: Pair) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { [vaddq_u64(a[0], b[0]), vaddq_u64(a[1], b[1])] }
    }

    #[inline(always)]
    fn shift_left(self, vector: Pair, places: u32) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe {
            let by = vdupq_n_s64(places.into());
            [vshlq_u64(vector[0], by), vshlq_u64(vector[1], by)]
        }
    }

    #[inline(always)]
    fn shift_right(self, vector: Pair, places: u32) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe {
            let by = vdupq_n_s64(-i64::from(places));
            [vshlq_u64(vector[0], by), vshlq_u64(vector[1], by)]
        }
    }

    #[inline(always)]
    fn count_ones(self, vector: Pair) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe {
            let bytes = [
                vcntq_u8(vreinterpretq_u8_u64(vector[0])),
                vcntq_u8(vreinterpretq_u8_u64(vector[1])),
            ];
            [
                vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(bytes[0]))),
                vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(bytes[1]))),
            ]
        }
    }
}
