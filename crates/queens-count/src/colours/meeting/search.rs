//! Step 5 for a crowded colour, where hardly any pair fits.
//!
//! Counting bits would be a waste there, so a *search* only notes which words of the vectors are not
//! zero. It then visits each bit of those, and adds the factor of that pair's two sets. Since it asks
//! for the sets afterwards, its layers need no cells, and its walks no batches.

use super::block::Block;
use super::tables::Tables;
use super::walk::{GROUP, Unbatched};
use crate::bits::positions;
use crate::colours::counts::Factors;
use crate::vector::{MAX_LANES, Simd, run};

/// So many groups are tested before any is looked into.
const GROUPS_AT_ONCE: usize = 256;

/// A ring of groups: the number of each, and a bit for each of its 32-bit words yet to be visited.
pub(super) type Notes = [(usize, u64); GROUPS_AT_ONCE];

/// One layer's tables against the walked placements of one prefix.
pub(super) struct Search<'a, S: Simd> {
    pub(super) tables: &'a Tables<S>,
    pub(super) block: &'a Block,
    /// The place in the block of the layer's first placement.
    pub(super) first: usize,
    pub(super) walked: Unbatched<'a>,
    pub(super) factors: Factors<'a>,
}

impl<S: Simd> Search<'_, S> {
    /// The sum of the factors of the pairs that fit.
    #[inline(always)]
    pub(super) fn sum(self, simd: S, notes: &mut Notes) -> u64 {
        match self.walked.placement_bytes {
            1 => run!(simd, self.sum_for::<1>(simd, notes)),
            2 => run!(simd, self.sum_for::<2>(simd, notes)),
            3 => run!(simd, self.sum_for::<3>(simd, notes)),
            _ => run!(simd, self.sum_for::<4>(simd, notes)),
        }
    }

    #[inline(always)]
    fn sum_for<const BYTES: usize>(self, simd: S, notes: &mut Notes) -> u64 {
        let Self { tables, block, first, walked, factors } = self;
        let (placements, groups) = walked.placements::<BYTES>();
        let (sliced, lanes, mut sum) = (&block.padded()[first..], simd.lanes::<u32>(), 0);
        let chunks = placements.chunks(GROUP * GROUPS_AT_ONCE);
        for (placements, groups) in chunks.zip(groups.chunks(GROUPS_AT_ONCE)) {
            // A note is always written, and kept only if it has a bit, so that nothing branches.
            let (mut next, mut noted) = (0, 0);
            for (group, members) in groups.iter().enumerate() {
                let mut empty = 0;
                for (member, placement) in members.iter().enumerate() {
                    let fitting = tables.fitting::<BYTES>(simd, placement);
                    empty |= u64::from(simd.disjoint::<u32>(fitting, fitting)) << (member * lanes);
                }
                let words = empty ^ u64::MAX >> (64 - GROUP * lanes);
                notes[noted % GROUPS_AT_ONCE] = (group, words);
                noted += usize::from(words != 0);
            }
            while next < noted {
                let (group, words) = notes[next % GROUPS_AT_ONCE];
                let (word, others) = (words.trailing_zeros() as usize, words & (words - 1));
                notes[noted % GROUPS_AT_ONCE] = (group, others);
                (next, noted) = (next + 1, noted + usize::from(others != 0));

                let Some(placement) = placements.get(group * GROUP + word / lanes) else {
                    continue;
                };
                let (d, mut fitting) = (walked.set_of(placement), [0u32; MAX_LANES]);
                simd.store(tables.fitting::<BYTES>(simd, placement), &mut fitting);
                for bit in positions(fitting[word % lanes].into()) {
                    let c = block.set_of(sliced[word % lanes * 32 + bit]);
                    sum += u64::from(factors.get(c, d));
                }
            }
        }
        sum
    }
}
