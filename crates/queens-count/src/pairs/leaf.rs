//! Phases 4 and 5, for two lists that are short enough and have at most 32 live diagonals.

use super::census::Census;
use super::list::List;
use super::pack::Packer;
use super::sort::sort;
use super::tiles::Tiles;
use crate::buffer::Buffer;
use crate::vector::{GROUP, Lane, STRIP, Simd, run};

/// The most diagonals to sort by.
const MOST_PASSES: usize = 10;
/// A pass of the sort costs as much as it saves at about this many pairs for each signature.
const PAIRS_PER_PASS: usize = 160;

/// Room for the work of a leaf.
pub(crate) struct Leaf<S: Simd> {
    packed: Buffer<u32>,
    spare: Buffer<u32>,
    /// The strict and tied parts of the long list, and then of the short one.
    parts: [Part<S>; 4],
}

/// One part of a list, padded with signatures that have every live diagonal.
struct Part<S: Simd> {
    tiles: Tiles<S>,
    /// Without the padding.
    len: usize,
    /// How many signatures have no live diagonal. Only those fit the padding of another part.
    blank: usize,
}

impl<S: Simd> Leaf<S> {
    pub(crate) fn new() -> Self {
        let parts = std::array::from_fn(|_| Part { tiles: Tiles::new(), len: 0, blank: 0 });
        Self { packed: Buffer::default(), spare: Buffer::default(), parts }
    }

    /// The weight of the pairs that share no `live` diagonal, of which there is at least one.
    #[inline(always)]
    pub(crate) fn join<L: Lane>(&mut self, simd: S, lists: [&List<L>; 2], live: u64) -> u64 {
        debug_assert!((1..=u32::BITS).contains(&live.count_ones()));
        // Each kernel gets a loop for three numbers of fields, with its tables in registers.
        match (live.count_ones() as usize).div_ceil(S::FIELD_BITS) {
            ..=4 if S::FIELD_BITS == 6 => self.join_by_fields::<L, 4>(simd, lists, live),
            5 if S::FIELD_BITS == 6 => self.join_by_fields::<L, 5>(simd, lists, live),
            7 if S::FIELD_BITS == 4 => self.join_by_fields::<L, 7>(simd, lists, live),
            8 if S::FIELD_BITS == 4 => self.join_by_fields::<L, 8>(simd, lists, live),
            _ => self.join_by_fields::<L, 6>(simd, lists, live),
        }
    }

    #[inline(always)]
    fn join_by_fields<L: Lane, const FIELDS: usize>(
        &mut self,
        simd: S,
        [long, short]: [&List<L>; 2],
        live: u64,
    ) -> u64 {
        let packer = Packer::new(live, (FIELDS * S::FIELD_BITS).min(32));
        let mut diagonals = [0; MOST_PASSES];
        let passes = passes(long.len(), short.len()).min(live.count_ones() as usize);
        if passes > 0 {
            let (in_long, in_short, mut unused) = (Census::of(long), Census::of(short), live);
            for packed in &mut diagonals[..passes] {
                let diagonal = in_long.most_clashing::<L>(&in_short, unused);
                unused ^= diagonal;
                *packed = packer.pack_one(diagonal);
            }
        }

        let Self { packed, spare, parts } = self;
        let padding = packer.pack_one(live);
        let sources =
            [(&long.strict, false), (&long.tied, true), (&short.strict, true), (&short.tied, true)];
        for (part, (source, serves_as_groups)) in parts.iter_mut().zip(sources) {
            part.len = source.len();
            if part.len == 0 {
                continue;
            }
            let groups = part.len.div_ceil(GROUP);
            let slots = packed.new_room_for(part.len + GROUP + STRIP);
            part.blank = run!(simd, packer.pack_all(source.values(), slots));
            slots[part.len..][..GROUP].fill(padding);
            packed.set_len(groups * GROUP);
            let diagonals = &diagonals[..passes.min(groups.ilog2() as usize + 1)];
            run!(simd, sort(simd, packed, diagonals, spare));

            let slots = packed.room_for(groups * GROUP + STRIP);
            slots[groups * GROUP..][..STRIP].fill(padding);
            let strips = &slots[..part.len.next_multiple_of(STRIP)];
            let groups = if serves_as_groups { groups } else { 0 };
            run!(simd, part.tiles.fill::<FIELDS>(simd, strips, groups));
        }

        // Groups need more set-up than strips but less padding, so they go to the part that is
        // usually the shorter.
        let [long_strict, long_tied, short_strict, short_tied] = &*parts;
        2 * short_strict.fitting::<FIELDS>(simd, long_strict)
            + short_tied.fitting::<FIELDS>(simd, long_strict)
            + long_tied.fitting::<FIELDS>(simd, short_strict)
            + long_tied.fitting::<FIELDS>(simd, short_tied)
    }
}

impl<S: Simd> Part<S> {
    /// How many pairs from this part, as groups, and `strips` share no diagonal.
    #[inline(always)]
    fn fitting<const FIELDS: usize>(&self, simd: S, strips: &Self) -> u64 {
        if self.len == 0 || strips.len == 0 {
            return 0;
        }
        let with_padding = self.blank * (strips.len.wrapping_neg() % STRIP)
            + strips.blank * (self.len.wrapping_neg() % GROUP);
        run!(simd, self.tiles.fitting::<FIELDS>(simd, &strips.tiles)) - with_padding as u64
    }
}

/// How many diagonals are worth sorting by. Each costs a pass over both lists, and skips about
/// 30% of the tiles that are left, so two halve them. That ends once a run is shorter than a strip.
#[inline(always)]
fn passes(long: usize, short: usize) -> usize {
    let pairs_per_signature = long * short / (long + short);
    let paying = (2 * pairs_per_signature.pow(2) / PAIRS_PER_PASS.pow(2)).checked_ilog2();
    let filling_strips = (long * 3 / 2 / STRIP).checked_ilog2();
    (paying.min(filling_strips).unwrap_or(0) as usize).min(MOST_PASSES)
}
