//! Phase 4: testing a stream of signatures against a whole block of them at once.
//!
//! The block is transposed, so that each diagonal becomes a vector with a bit for each of its
//! halves. For each byte of a signature, a table then holds the halves that fit each value:
//!
//! ```text
//! fitting(signature) = table0[byte 0] & table1[byte 1] & table2[byte 2] & table3[byte 3]
//! ```

use super::tally::Tally;
use crate::join::list::List;
use crate::join::transpose::{first_halves, transpose_block};
use crate::vector::{Lane, MAX_LANES, Simd};

/// The words of the widest vector.
const MAX_WORDS: usize = MAX_LANES / 2;
/// Any `u16` offset from the start of any table is in bounds, so look-ups need no check. The part
/// that no table uses is never touched.
const SPAN: usize = 3 * 256 * MAX_WORDS + (1 << 16) + MAX_WORDS;
const EVEN_BYTES: u32 = 0x00ff_00ff;

/// Four tables of 256 vectors.
type Tables = [u64; SPAN];

/// Room for the tables.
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
        let tables: &mut Tables =
            self.words[to_cache_line..].first_chunk_mut().expect("room was left to align");

        let live = live & block.diagonals() as u32;
        let (present, strict) =
            (first_halves(simd, block.len()), first_halves(simd, block.strict()));
        let having = transpose_block(simd, block.room_for(S::BITS));
        for (table, having) in having.as_chunks().0.iter().enumerate() {
            // Twice the room of a table, so that the sum of two offsets needs no bounds check.
            let entries = &mut tables[table * 256 * words::<S>()..][..2 * 256 * words::<S>()];
            fill_table(simd, entries, having, present, live.to_le_bytes()[table]);
        }

        let lookup = Lookup { simd, tables, live };
        simd.run(
            #[inline(always)]
            move || weigh(lookup, stream, strict),
        )
    }
}

/// The length of a table entry.
const fn words<S: Simd>() -> usize {
    S::BITS / 64
}

/// Writes the entry for each value that a byte with these `live` bits can take: the `present`
/// halves, less those `having` any of its diagonals.
#[inline(always)]
fn fill_table<S: Simd>(
    simd: S,
    entries: &mut [u64],
    having: &[S::Vector; 8],
    present: S::Vector,
    live: u8,
) {
    let having = |bit: u8| having[bit.trailing_zeros() as usize % 8];
    let offset = |value: u8| usize::from(value) * words::<S>();

    // The entries for three of the bits stay in registers, and multiply those for the rest.
    // A byte with fewer than three live bits makes up the number with dead ones.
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
        let from_value = &mut entries[offset(value)..];
        for (factor_value, factor) in factors {
            simd.store(simd.and(fitting, factor), &mut from_value[offset(factor_value)..]);
        }
        // The next subset of `rest` is an earlier one and one more bit.
        value = value.wrapping_sub(rest) & rest;
        if value == 0 {
            return;
        }
        let bit = value & value.wrapping_neg();
        fitting = simd.and_not(simd.load(&entries[offset(value ^ bit)..]), having(bit));
    }
}

/// Counts the halves that fit each signature of `stream`. Those that are `strict` count twice with
/// a strict signature. This is the counter's hottest loop.
#[inline(always)]
fn weigh<S: Simd>(lookup: Lookup<'_, S>, stream: &List<u32>, strict: S::Vector) -> u64 {
    let (strict_stream, tied_stream) = stream.signatures().split_at(stream.strict());
    let (rounds, left_over) = strict_stream.as_chunks::<16>();
    let mut tally = Tally::new(lookup.simd, strict);
    // Each round works out the offsets for the next, so that its look-ups need not wait.
    let mut buffers = [Offsets::default(); 2];
    let padded = stream.padded().as_chunks::<16>().0;
    buffers[0].set(lookup, &padded[0]);
    for (round, next) in padded[1..=rounds.len()].iter().enumerate() {
        buffers[(round + 1) % 2].set(lookup, next);
        let Offsets { even, odd } = &buffers[round % 2];
        tally.add_sixteen(
            #[inline(always)]
            |index| lookup.at(even[index], odd[index]),
        );
    }
    for &signature in left_over {
        tally.add(lookup.fitting(signature));
    }
    for &signature in tied_stream {
        tally.add_undoubled(lookup.fitting(signature));
    }
    tally.total()
}

/// The tables, once they are filled.
#[derive(Clone, Copy)]
struct Lookup<'a, S> {
    simd: S,
    tables: &'a Tables,
    live: u32,
}

impl<S: Simd> Lookup<'_, S> {
    /// A bit for each half of the block that fits `signature`.
    #[inline(always)]
    fn fitting(self, signature: u32) -> S::Vector {
        let offsets = |bytes: u32| (bytes & EVEN_BYTES) * words::<S>() as u32;
        self.at(offsets(signature & self.live), offsets((signature & self.live) >> 8))
    }

    /// The same, for a signature whose [`Offsets`] are known.
    #[inline(always)]
    fn at(self, even: u32, odd: u32) -> S::Vector {
        let entry = |table: usize, offset: u32| {
            &self.tables[table * 256 * words::<S>() + usize::from(offset as u16)..]
        };
        let simd = self.simd;
        let low = simd.and(simd.load(entry(0, even)), simd.load(entry(1, odd)));
        simd.and(low, simd.and(simd.load(entry(2, even >> 16)), simd.load(entry(3, odd >> 16))))
    }
}

/// Where sixteen signatures' entries are in their tables, in words, two offsets to a `u32`.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Offsets {
    /// For bytes 0 and 2.
    even: [u32; 16],
    /// For bytes 1 and 3.
    odd: [u32; 16],
}

impl Offsets {
    #[inline(always)]
    fn set<S: Simd>(&mut self, Lookup { simd, live, .. }: Lookup<'_, S>, signatures: &[u32; 16]) {
        let even_bytes = simd.splat(u32::repeat(u64::from(live & EVEN_BYTES)));
        let odd_bytes = simd.splat(u32::repeat(u64::from(live & !EVEN_BYTES)));
        let scale = words::<S>().ilog2();
        for vector in 0..16 / simd.lanes::<u32>() {
            let at = vector * simd.lanes::<u32>();
            let signatures = simd.load(&signatures[at..]);
            simd.store(
                simd.shift_left(simd.and(signatures, even_bytes), scale),
                &mut self.even[at..],
            );
            simd.store(
                simd.shift_right(simd.and(signatures, odd_bytes), 8 - scale),
                &mut self.odd[at..],
            );
        }
    }
}
