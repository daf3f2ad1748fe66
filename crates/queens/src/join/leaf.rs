//! Phase 4: testing a stream of signatures against a whole block of them at once.
//!
//! The block is transposed, so that each diagonal becomes a vector with a bit for each of its
//! halves. For each byte of a signature, a table then holds the halves that fit each value:
//!
//! ```text
//! fits(signature) = table0[byte 0] & table1[byte 1] & table2[byte 2] & table3[byte 3]
//! ```

use super::list::List;
use super::tally::Tally;
use crate::vector::{Lane, MAX_LANES, Simd};

/// The stream is turned into table offsets this many signatures at a time.
const CHUNK: usize = 256;
/// The words of the widest vector.
const MAX_WORDS: usize = MAX_LANES / 2;
/// Any `u16` offset from the start of any table is in bounds, so look-ups need no check. The part
/// that no table uses is never touched.
const SPAN: usize = 3 * 256 * MAX_WORDS + (1 << 16) + MAX_WORDS;

/// Room for the four tables.
pub(crate) struct Leaf {
    words: Vec<u64>,
}

impl Leaf {
    pub(crate) fn new() -> Self {
        Self { words: vec![0; SPAN + MAX_WORDS] }
    }

    /// The weight of the pairs that share no `live` diagonal. `block` has at most `S::BITS` halves.
    #[inline(always)]
    pub(crate) fn join<S: Simd>(
        &mut self,
        simd: S,
        block: &mut List<u32>,
        stream: &List<u32>,
        live: u32,
    ) -> u64 {
        let to_cache_line = self.words.as_ptr().addr().wrapping_neg() % 64 / 8;
        let words = self.words[to_cache_line..].first_chunk_mut().expect("room was left to align");
        let mut tables = Tables { simd, words };

        let live = live & block.diagonals() as u32;
        let (present, strict) =
            (first_halves(simd, block.len()), first_halves(simd, block.strict()));
        tables.fill(&transpose(simd, block.room_for(S::BITS)), present, live);

        let (padded, tied) = (stream.padded(), stream.len() - stream.strict());
        let mut sum = 0;
        for (from, len, doubled) in
            [(0, stream.strict(), strict), (stream.strict(), tied, simd.splat(0))]
        {
            if len > 0 {
                sum += tables.weigh(&padded[from..], len, live, doubled);
            }
        }
        sum
    }
}

/// Transposes the 32 × 32 bits that each lane of 32 vectors holds, by swapping ever smaller
/// corners. In the result, bit `i` of lane `j` speaks for signature `i * lanes + j`.
#[inline(always)]
fn transpose<S: Simd>(simd: S, signatures: &[u32]) -> [S::Vector; 32] {
    let signatures = &signatures[..S::BITS];
    let mut rows = [simd.splat(0); 32];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = simd.load(&signatures[index * simd.lanes::<u32>()..]);
    }
    swap_corners::<S, 16>(simd, &mut rows);
    swap_corners::<S, 8>(simd, &mut rows);
    swap_corners::<S, 4>(simd, &mut rows);
    swap_corners::<S, 2>(simd, &mut rows);
    swap_corners::<S, 1>(simd, &mut rows);
    rows
}

#[inline(always)]
fn swap_corners<S: Simd, const SIDE: usize>(simd: S, rows: &mut [S::Vector; 32]) {
    let low_halves = simd.splat(u64::MAX / ((1 << SIDE) + 1));
    for pair in 0..16 {
        let upper = pair / SIDE * 2 * SIDE + pair % SIDE;
        let shifted = simd.shift_right(rows[upper], SIDE as u32);
        let change = simd.and(simd.xor(shifted, rows[upper + SIDE]), low_halves);
        rows[upper + SIDE] = simd.xor(rows[upper + SIDE], change);
        rows[upper] = simd.xor(rows[upper], simd.shift_left(change, SIDE as u32));
    }
}

/// The bits that speak for the first `count` signatures after [`transpose`].
#[inline(always)]
fn first_halves<S: Simd>(simd: S, count: usize) -> S::Vector {
    let lanes = simd.lanes::<u32>();
    let full_rows = (1u64 << (count / lanes)) - 1;
    let mut masks = [0u32; MAX_LANES];
    for (lane, mask) in masks.iter_mut().enumerate() {
        *mask = if lane < count % lanes { (2 * full_rows + 1) as u32 } else { full_rows as u32 };
    }
    simd.load(&masks)
}

/// Four tables of 256 vectors, and after them one vector of zeros.
struct Tables<'a, S> {
    simd: S,
    words: &'a mut [u64; SPAN],
}

impl<S: Simd> Tables<'_, S> {
    const WORDS: usize = S::BITS / 64;
    const TABLE: usize = 256 * Self::WORDS;

    /// Writes the entry for each value that a byte of `live` diagonals can take.
    #[inline(always)]
    fn fill(&mut self, having: &[S::Vector; 32], present: S::Vector, live: u32) {
        let simd = self.simd;
        for (table, live) in live.to_le_bytes().into_iter().enumerate() {
            let entries = &mut self.words[table * Self::TABLE..][..Self::TABLE];
            let having = |bit: u8| having[8 * table + bit.trailing_zeros() as usize % 8];

            // The entries for three of the diagonals stay in registers, and multiply all others.
            let mut rest = live;
            while rest.count_ones() < 3 {
                rest |= rest + 1;
            }
            let mut factors = [(0, present); 8];
            for known in [1, 2, 4] {
                let bit = rest & rest.wrapping_neg();
                rest ^= bit;
                for index in 0..known {
                    let (value, fitting) = factors[index];
                    factors[known + index] = (value | bit, simd.and_not(fitting, having(bit)));
                }
            }

            let (mut value, mut fitting) = (0u8, present);
            loop {
                for (low_value, factor) in factors {
                    let entry = &mut entries[usize::from(value | low_value) * Self::WORDS..];
                    simd.store(simd.and(fitting, factor), entry);
                }
                value = value.wrapping_sub(rest) & rest;
                if value == 0 {
                    break;
                }
                let bit = value & value.wrapping_neg();
                fitting = simd.and_not(
                    simd.load(&entries[usize::from(value ^ bit) * Self::WORDS..]),
                    having(bit),
                );
            }
        }
    }

    /// Counts the halves that fit each of `stream[..len]`, and the `doubled` ones twice.
    #[inline(always)]
    fn weigh(&self, stream: &[u32], len: usize, live: u32, doubled: S::Vector) -> u64 {
        let simd = self.simd;
        let mut tally = Tally::new(simd, doubled);
        // Two offsets in each `u32`: for bytes 0 and 2, and for bytes 1 and 3.
        let (mut even, mut odd) = ([0u32; CHUNK + 16], [0u32; CHUNK + 16]);
        let even_bytes = simd.splat(u32::repeat(u64::from(live & 0x00ff_00ff)));
        let odd_bytes = simd.splat(u32::repeat(u64::from(live & 0xff00_ff00)));
        let scale = Self::WORDS.ilog2();

        for start in (0..len).step_by(CHUNK) {
            let len = CHUNK.min(len - start);
            let mut at = 0;
            while at < len {
                let signatures = simd.load(&stream[start + at..]);
                simd.store(
                    simd.shift_left(simd.and(signatures, even_bytes), scale),
                    &mut even[at..],
                );
                simd.store(
                    simd.shift_right(simd.and(signatures, odd_bytes), 8 - scale),
                    &mut odd[at..],
                );
                at += simd.lanes::<u32>();
            }
            // The last round is made up with look-ups of the zeros past the last table.
            odd[len..len + 16].fill((Self::TABLE as u32) << 16);

            let rounds = even.as_chunks::<16>().0.iter().zip(odd.as_chunks::<16>().0);
            for (even, odd) in rounds.take(len.div_ceil(16)) {
                tally.add_sixteen(
                    #[inline(always)]
                    |index| self.fitting(even[index], odd[index]),
                );
            }
        }
        tally.total()
    }

    #[inline(always)]
    fn fitting(&self, even: u32, odd: u32) -> S::Vector {
        let simd = self.simd;
        let low = simd.and(self.entry(0, even as u16), self.entry(1, odd as u16));
        let high = simd.and(self.entry(2, (even >> 16) as u16), self.entry(3, (odd >> 16) as u16));
        simd.and(low, high)
    }

    #[inline(always)]
    fn entry(&self, table: usize, offset: u16) -> S::Vector {
        self.simd.load(&self.words[table * Self::TABLE + usize::from(offset)..])
    }
}

/// The weight of the disjoint pairs of two short lists, without any tables.
#[inline(always)]
pub(crate) fn pair_by_pair<S: Simd, L: Lane>(simd: S, a: &List<L>, b: &List<L>) -> u64 {
    let (long, short) = if a.len() >= b.len() { (a, b) } else { (b, a) };
    let mut sum = 0;
    for at in (0..long.len()).step_by(simd.lanes::<L>()) {
        let signatures = simd.load(&long.padded()[at..]);
        let present = simd.first_lanes::<L>(long.len() - at);
        let strict = simd.first_lanes::<L>(long.strict().saturating_sub(at));
        for (index, &other) in short.signatures().iter().enumerate() {
            let fitting = simd.disjoint::<L>(signatures, simd.splat(L::repeat(other.into())));
            let doubled = if index < short.strict() { strict } else { 0 };
            sum += u64::from((fitting & present | (fitting & doubled) << 16).count_ones());
        }
    }
    sum
}
