//! 256-bit vectors for x86-64. Nothing here uses `pext`, which is slow on AMD before Zen 3.

use std::arch::x86_64::*;

use super::lane::{Integer, Lane};
use super::simd::{Fields, MAX_BYTES, STRIP, Simd, partitions};
use super::transpose::exchange;

/// Shuffles for `vpermd`, aligned so that none straddles a cache line.
#[repr(align(32))]
struct Shuffles<const CHOICES: usize>([[u32; 8]; CHOICES]);

impl<const CHOICES: usize> Shuffles<CHOICES> {
    const fn partitions() -> Self {
        let bytes = partitions::<CHOICES, 8>();
        let mut shuffles = [[0; 8]; CHOICES];
        let mut at = 0;
        while at < 8 * CHOICES {
            shuffles[at / 8][at % 8] = bytes[at / 8][at % 8] as u32;
            at += 1;
        }
        Self(shuffles)
    }
}

static PARTITIONS_32: Shuffles<256> = Shuffles::partitions();
static PARTITIONS_64: Shuffles<16> = Shuffles::partitions();

/// For each bit of a field, a shuffle that copies its column into the entries that have the bit,
/// and zeroes the others. The column of an even bit is in the low word of each half of the
/// register.
static COLUMN_SHUFFLES: [[u64; 4]; 4] = {
    let mut shuffles = [[0; 4]; 4];
    let mut at = 0;
    while at < 4 * 32 {
        let (bit, byte) = (at / 32, at % 32);
        let source = if byte >> bit & 1 == 1 { 8 * (bit as u64 % 2) } else { 0x80 };
        shuffles[bit][byte / 8] |= source << (8 * (byte % 8));
        at += 1;
    }
    shuffles
};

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

    /// Riffles the bytes of the first eight rows with those of the last eight. Four riffles
    /// transpose the 16 × 16 bytes in each half of the rows.
    #[inline(always)]
    fn riffle(self, rows: [__m256i; 16]) -> [__m256i; 16] {
        let mut riffled = rows;
        for (index, pair) in riffled.as_chunks_mut().0.iter_mut().enumerate() {
            let (a, b) = (rows[index], rows[index + 8]);
            // SAFETY: `self` proves that the CPU has AVX2.
            *pair = unsafe { [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)] };
        }
        riffled
    }
}

impl Simd for Avx2 {
    type Vector = __m256i;
    const BITS: usize = 256;
    const PART: usize = 16;
    /// Each half of the register has 16 entries for one half of the group.
    type Table = __m256i;
    type Strip = Fields;
    const FIELD_BITS: usize = 4;

    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load<L: Integer>(self, from: &[L]) -> __m256i {
        let from = &from[..self.lanes::<L>()];
        // SAFETY: `from` is one vector long, and the load needs no alignment.
        unsafe { _mm256_loadu_si256(from.as_ptr().cast()) }
    }

    #[inline(always)]
    fn store<L: Integer>(self, vector: __m256i, to: &mut [L]) {
        let to = &mut to[..self.lanes::<L>()];
        // SAFETY: `to` is one vector of plain integers, and the store needs no alignment.
        unsafe { _mm256_storeu_si256(to.as_mut_ptr().cast(), vector) }
    }

    #[inline(always)]
    fn store_chosen<L: Lane>(self, vector: __m256i, chosen: u32, to: &mut [L]) {
        let chosen = chosen as usize;
        let shuffle = if L::BITS == 32 {
            &PARTITIONS_32.0[chosen % 256]
        } else {
            &PARTITIONS_64.0[chosen % 16]
        };
        // SAFETY: `self` proves that the CPU has AVX2.
        self.store(unsafe { _mm256_permutevar8x32_epi32(vector, self.load(shuffle)) }, to);
    }

    #[inline(always)]
    fn partition(self, vector: __m256i, chosen: u32) -> __m256i {
        let shuffle = self.load(&PARTITIONS_32.0[chosen as usize % 256]);
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_permutevar8x32_epi32(vector, shuffle) }
    }

    #[inline(always)]
    fn disjoint<L: Lane>(self, a: __m256i, b: __m256i) -> u32 {
        let (both, zero) = (self.and(a, b), self.splat(0u64));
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
    fn bytes(self, [a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
        let in_order = self.load(&[0u32, 4, 1, 5, 2, 6, 3, 7]);
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let by_byte = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15,
            ));
            // Bytes are gathered by fours, and those transposed, within each half of the registers.
            let (a, b) = (_mm256_shuffle_epi8(a, by_byte), _mm256_shuffle_epi8(b, by_byte));
            let (c, d) = (_mm256_shuffle_epi8(c, by_byte), _mm256_shuffle_epi8(d, by_byte));
            let first = [_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)];
            let second = [_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d)];
            [
                _mm256_permutevar8x32_epi32(_mm256_unpacklo_epi64(first[0], second[0]), in_order),
                _mm256_permutevar8x32_epi32(_mm256_unpackhi_epi64(first[0], second[0]), in_order),
                _mm256_permutevar8x32_epi32(_mm256_unpacklo_epi64(first[1], second[1]), in_order),
                _mm256_permutevar8x32_epi32(_mm256_unpackhi_epi64(first[1], second[1]), in_order),
            ]
        }
    }

    #[inline(always)]
    fn strip(self, fields: [u64; STRIP / 8]) -> Fields {
        Fields(fields)
    }

    #[inline(always)]
    fn table(self, strip: &Fields, group: usize) -> __m256i {
        let group = strip.group(group);
        let fields = self.load(&[group[0], group[0], group[1], group[1]]);
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let mut table = self.splat(0u64);
            for bit in [0, 2] {
                // A column is one bit of eight fields. Each field that has the bit adds its own to
                // it.
                let (even, odd) = (0x0101_0101_0101_0101u64 << bit, 0x0202_0202_0202_0202 << bit);
                let having = self.and(fields, self.load(&[even, odd, even, odd]));
                let members = _mm256_sign_epi8(self.splat(0x8040_2010_0804_0201u64), having);
                let columns = _mm256_sad_epu8(members, self.splat(0u64));
                for shuffle in &COLUMN_SHUFFLES[bit..bit + 2] {
                    table = self.or(table, _mm256_shuffle_epi8(columns, self.load(shuffle)));
                }
            }
            table
        }
    }

    #[inline(always)]
    fn look_up(self, table: __m256i, strip: &Fields, index: usize) -> __m256i {
        let fields = strip.group(index);
        // SAFETY: `self` proves that the CPU has AVX2, and `fields` holds the 16 bytes loaded.
        unsafe {
            let fields = _mm256_broadcastsi128_si256(_mm_loadu_si128(fields.as_ptr().cast()));
            _mm256_shuffle_epi8(table, fields)
        }
    }

    #[inline(always)]
    fn splat<L: Lane>(self, value: L) -> __m256i {
        let value = value.into();
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            if L::BITS == 32 {
                _mm256_set1_epi32(value as i32)
            } else {
                _mm256_set1_epi64x(value as i64)
            }
        }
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
    fn shift_right(self, vector: __m256i, places: u32) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_srlv_epi64(vector, self.splat(u64::from(places))) }
    }

    #[inline(always)]
    fn count_ones(self, vector: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_sad_epu8(self.count_byte_ones(vector), self.splat(0u64)) }
    }

    #[inline(always)]
    fn count_byte_ones(self, vector: __m256i) -> __m256i {
        let nibble = self.splat(0x0f0f_0f0f_0f0f_0f0f_u64);
        let (low, high) = (self.and(vector, nibble), self.and(self.shift_right(vector, 4), nibble));
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let ones_in_nibble = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let low = _mm256_shuffle_epi8(ones_in_nibble, low);
            let high = _mm256_shuffle_epi8(ones_in_nibble, high);
            _mm256_add_epi8(low, high)
        }
    }

    #[inline(always)]
    fn add_saturating(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_adds_epu16(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, vector: __m256i, places: u32) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_sllv_epi64(vector, self.splat(u64::from(places))) }
    }

    #[inline(always)]
    fn add_pairs(self, vector: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_madd_epi16(vector, _mm256_set1_epi16(1)) }
    }

    #[inline(always)]
    fn multiply_byte_pairs(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_maddubs_epi16(a, b) }
    }

    #[inline(always)]
    fn pick(self, from: __m256i, indices: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_shuffle_epi8(from, indices) }
    }

    #[inline(always)]
    fn slice(self, words: &[u64], starts: &[u32; MAX_BYTES], out: &mut [__m256i; 64]) {
        let mut cells = [&[0; 8]; 32];
        for (cell, &start) in cells.iter_mut().zip(starts) {
            *cell = words[start as usize..].first_chunk().expect("eight words");
        }
        // Shuffles transpose the bytes, which leaves only the bits within them to the shifts.
        for word in [0, 2, 4, 6] {
            let mut rows = [self.splat(0u64); 16];
            for (index, row) in rows.iter_mut().enumerate() {
                let (low, high) =
                    (&cells[index][word..word + 2], &cells[index + 16][word..word + 2]);
                // SAFETY: `self` proves that the CPU has AVX2, and each slice has the 16 bytes loaded.
                *row = unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) };
            }
            let rows = self.riffle(self.riffle(self.riffle(self.riffle(rows))));
            for (index, row) in rows.into_iter().enumerate() {
                out[index % 8 * 8 + word + index / 8] = row;
            }
        }
        exchange::<Self, 1>(self, out);
    }

    #[inline(always)]
    fn prefetch<T>(self, values: &[T], at: usize) {
        prefetch(values, at);
    }
}

/// [`Simd::prefetch`] for any x86-64 CPU.
#[inline(always)]
pub(super) fn prefetch<T>(values: &[T], at: usize) {
    // SAFETY: a prefetch reads nothing, so any address will do, and every x86-64 CPU has it.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(values.as_ptr().wrapping_add(at).cast()) }
}
