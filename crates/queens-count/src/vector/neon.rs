//! Vectors for 64-bit ARM. Each is a pair of registers: there are enough of them, and the scalar
//! work of each step is then shared by twice as many lanes.

use std::arch::aarch64::*;

use super::lane::{Integer, Lane};
use super::simd::{Fields, MAX_BYTES, STRIP, Simd, partitions};
use super::transpose;

type Pair = [uint64x2_t; 2];

static PARTITIONS_32: [[u8; 32]; 256] = partitions();
static PARTITIONS_64: [[u8; 32]; 16] = partitions();

/// Every 64-bit ARM CPU that runs a desktop or server system.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon(());

impl Neon {
    pub(crate) fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }

    #[inline(always)]
    fn shuffle(self, vector: Pair, shuffle: &[u8; 32]) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON, and `shuffle` holds the 32 bytes loaded.
        unsafe {
            let bytes =
                uint8x16x2_t(vreinterpretq_u8_u64(vector[0]), vreinterpretq_u8_u64(vector[1]));
            let shuffle = vld1q_u8_x2(shuffle.as_ptr());
            [
                vreinterpretq_u64_u8(vqtbl2q_u8(bytes, shuffle.0)),
                vreinterpretq_u64_u8(vqtbl2q_u8(bytes, shuffle.1)),
            ]
        }
    }

    /// The even bytes of `a` and then `b`, and the odd ones.
    #[inline(always)]
    fn unzip(self, a: Pair, b: Pair) -> [Pair; 2] {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe {
            let a = [vreinterpretq_u8_u64(a[0]), vreinterpretq_u8_u64(a[1])];
            let b = [vreinterpretq_u8_u64(b[0]), vreinterpretq_u8_u64(b[1])];
            let even = [vuzp1q_u8(a[0], a[1]), vuzp1q_u8(b[0], b[1])];
            let odd = [vuzp2q_u8(a[0], a[1]), vuzp2q_u8(b[0], b[1])];
            [
                [vreinterpretq_u64_u8(even[0]), vreinterpretq_u64_u8(even[1])],
                [vreinterpretq_u64_u8(odd[0]), vreinterpretq_u64_u8(odd[1])],
            ]
        }
    }
}

impl Simd for Neon {
    type Vector = Pair;
    const BITS: usize = 256;
    const PART: usize = 16;
    /// A register of 16 entries for each half of the group.
    type Table = [uint8x16_t; 2];
    type Strip = Fields;
    const FIELD_BITS: usize = 4;

    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "neon")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found NEON.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load<L: Integer>(self, from: &[L]) -> Pair {
        let from = &from[..self.lanes::<L>()];
        // SAFETY: `from` is one vector long, and any bits make a valid vector.
        unsafe { from.as_ptr().cast::<Pair>().read_unaligned() }
    }

    #[inline(always)]
    fn store<L: Integer>(self, vector: Pair, to: &mut [L]) {
        let to = &mut to[..self.lanes::<L>()];
        // SAFETY: `to` is one vector of plain integers.
        unsafe { to.as_mut_ptr().cast::<Pair>().write_unaligned(vector) }
    }

    #[inline(always)]
    fn store_chosen<L: Lane>(self, vector: Pair, chosen: u32, to: &mut [L]) {
        let chosen = chosen as usize;
        let shuffle =
            if L::BITS == 32 { &PARTITIONS_32[chosen % 256] } else { &PARTITIONS_64[chosen % 16] };
        self.store(self.shuffle(vector, shuffle), to);
    }

    #[inline(always)]
    fn partition(self, vector: Pair, chosen: u32) -> Pair {
        self.shuffle(vector, &PARTITIONS_32[chosen as usize % 256])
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
    fn bytes(self, [a, b, c, d]: [Pair; 4]) -> [Pair; 4] {
        let (first, second) = (self.unzip(a, b), self.unzip(c, d));
        let (even, odd) = (self.unzip(first[0], second[0]), self.unzip(first[1], second[1]));
        [even[0], odd[0], even[1], odd[1]]
    }

    #[inline(always)]
    fn strip(self, fields: [u64; STRIP / 8]) -> Fields {
        Fields(fields)
    }

    #[inline(always)]
    fn table(self, strip: &Fields, group: usize) -> Self::Table {
        let group = strip.group(group);
        const VALUES: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        // SAFETY: `self` proves that the CPU has NEON, and each array holds the 16 bytes loaded.
        unsafe {
            let fields = vreinterpretq_u8_u64(vld1q_u64(group.as_ptr()));
            let members = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
            let mut table = [vdupq_n_u8(0); 2];
            for bit in 0..Self::FIELD_BITS {
                // A column is one bit of eight fields. Each field that has the bit adds its own to
                // it.
                let bit = vdupq_n_u8(1 << bit);
                let having = vandq_u8(vtstq_u8(fields, bit), members);
                let columns = [vaddv_u8(vget_low_u8(having)), vaddv_u8(vget_high_u8(having))];
                let entries = vtstq_u8(vld1q_u8(VALUES.as_ptr()), bit);
                for (half, column) in table.iter_mut().zip(columns) {
                    *half = vorrq_u8(*half, vandq_u8(entries, vdupq_n_u8(column)));
                }
            }
            table
        }
    }

    #[inline(always)]
    fn look_up(self, table: Self::Table, strip: &Fields, index: usize) -> Pair {
        let fields = strip.group(index);
        // SAFETY: `self` proves that the CPU has NEON, and `fields` holds the 16 bytes loaded.
        unsafe {
            let fields = vreinterpretq_u8_u64(vld1q_u64(fields.as_ptr()));
            [
                vreinterpretq_u64_u8(vqtbl1q_u8(table[0], fields)),
                vreinterpretq_u64_u8(vqtbl1q_u8(table[1], fields)),
            ]
        }
    }

    #[inline(always)]
    fn splat<L: Lane>(self, value: L) -> Pair {
        let value = value.into();
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe {
            if L::BITS == 32 {
                [vreinterpretq_u64_u32(vdupq_n_u32(value as u32)); 2]
            } else {
                [vdupq_n_u64(value); 2]
            }
        }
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

    #[inline(always)]
    fn count_byte_ones(self, vector: Pair) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        vector.map(|half| unsafe { vreinterpretq_u64_u8(vcntq_u8(vreinterpretq_u8_u64(half))) })
    }

    #[inline(always)]
    fn add_saturating(self, a: Pair, b: Pair) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        [0, 1].map(|half| unsafe {
            let (a, b) = (vreinterpretq_u16_u64(a[half]), vreinterpretq_u16_u64(b[half]));
            vreinterpretq_u64_u16(vqaddq_u16(a, b))
        })
    }

    #[inline(always)]
    fn shift_left(self, vector: Pair, places: u32) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        vector.map(|half| unsafe { vshlq_u64(half, vdupq_n_s64(places.into())) })
    }

    #[inline(always)]
    fn add_pairs(self, vector: Pair) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        vector
            .map(|half| unsafe { vreinterpretq_u64_u32(vpaddlq_u16(vreinterpretq_u16_u64(half))) })
    }

    #[inline(always)]
    fn multiply_byte_pairs(self, a: Pair, b: Pair) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        [0, 1].map(|half| unsafe {
            let (a, b) = (vreinterpretq_u8_u64(a[half]), vreinterpretq_u8_u64(b[half]));
            let low = vmull_u8(vget_low_u8(a), vget_low_u8(b));
            vreinterpretq_u64_u16(vpaddq_u16(low, vmull_high_u8(a, b)))
        })
    }

    #[inline(always)]
    fn slice(self, words: &[u64], starts: &[u32; MAX_BYTES], out: &mut [Self::Vector; 64]) {
        transpose::slice(self, words, starts, out);
    }

    #[inline(always)]
    fn pick(self, from: Pair, indices: Pair) -> Pair {
        // SAFETY: `self` proves that the CPU has NEON.
        [0, 1].map(|half| unsafe {
            let indices = vandq_u8(vreinterpretq_u8_u64(indices[half]), vdupq_n_u8(0x0f));
            vreinterpretq_u64_u8(vqtbl1q_u8(vreinterpretq_u8_u64(from[half]), indices))
        })
    }
}
