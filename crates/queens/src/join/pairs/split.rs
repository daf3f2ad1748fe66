//! Phase 3: dividing a join until one list fits a leaf.
//!
//! ```text
//! join(blocks, stream):
//!     while blocks is longer than a vector has bits:
//!         d = the diagonal on which the two lists clash most often
//!         sum += join(blocks that have d, stream that lacks d)
//!         blocks = blocks that lack d
//!     sum + leaf(blocks, stream)
//! ```
//!
//! Each step skips all the pairs that clash on `d`, and leaves one diagonal fewer that is *live*,
//! that is, on which a pair can still clash.

use super::census::Census;
use super::leaf::Leaf;
use super::narrow::Packer;
use crate::Cancel;
use crate::join::list::List;
use crate::vector::{Lane, Simd, run};

/// Up to this many pairs, testing each one is quicker than setting up a leaf.
const FEW_PAIRS: usize = 4096;
/// Cutting the longer list into blocks skips more pairs, but makes more leaves to set up. That
/// pays from about this many blocks.
const MANY_BLOCKS: usize = 48;

/// Counts the pairs with disjoint signatures, and keeps its buffers from one join to the next.
pub(crate) struct Splitter<S> {
    simd: S,
    cancel: Cancel,
    leaf: Leaf,
    spare_wide: Vec<List<u64>>,
    spare_narrow: Vec<List<u32>>,
}

impl<S: Simd> Splitter<S> {
    pub(crate) fn new(simd: S, cancel: Cancel) -> Self {
        Self { simd, cancel, leaf: Leaf::new(), spare_wide: Vec::new(), spare_narrow: Vec::new() }
    }

    /// The weight of all disjoint pairs: 2 for two strict halves, and otherwise 1. Uses up both
    /// lists. After a cancellation the result is meaningless.
    pub(crate) fn join(&mut self, a: &mut List<u64>, b: &mut List<u64>) -> u128 {
        let live = run!(self.simd, a.diagonals() & b.diagonals());
        let (long, short) = if a.len() >= b.len() { (a, b) } else { (b, a) };
        if long.len() >= MANY_BLOCKS * S::BITS {
            self.join_wide(long, short, live)
        } else {
            self.join_wide(short, long, live)
        }
    }

    /// Frees the spare lists if they have room for more than `signatures`. Each grows to suit the
    /// worst join so far, so together they can come to far more than any one join needs.
    pub(crate) fn trim(&mut self, signatures: usize) {
        let wide: usize = self.spare_wide.iter().map(|list| list.padded().len()).sum();
        let narrow: usize = self.spare_narrow.iter().map(|list| list.padded().len()).sum();
        if wide + narrow / 2 > signatures {
            self.spare_wide.clear();
            self.spare_narrow.clear();
        }
    }

    /// Splits until the `live` diagonals fit 32 bits.
    fn join_wide(&mut self, blocks: &mut List<u64>, stream: &mut List<u64>, mut live: u64) -> u128 {
        let simd = self.simd;
        run!(simd, {
            let mut sum = 0;
            let [mut having, mut lacking] = two_of(&mut self.spare_wide);
            let mut in_stream = None;
            while live.count_ones() > u32::BITS && !self.is_small(blocks, stream) {
                let in_stream = in_stream.get_or_insert_with(
                    #[inline(always)]
                    || Census::of(stream),
                );
                let splits_left = blocks.len().div_ceil(S::BITS).next_power_of_two().ilog2();
                if live.count_ones() < u32::BITS + splits_left {
                    let diagonal = Census::of(blocks).most_clashing::<u64>(in_stream, live);
                    live ^= diagonal;
                    blocks.move_having(simd, diagonal, &mut having);
                    stream.copy_lacking(simd, diagonal, &mut lacking);
                    sum += self.join_wide(&mut having, &mut lacking, live);
                } else {
                    // Too many diagonals would reach the leaves, so set aside the few halves of
                    // the stream that have a rare one.
                    let diagonal = in_stream.rarest::<u64>(live);
                    live ^= diagonal;
                    stream.move_having(simd, diagonal, &mut having);
                    blocks.copy_lacking(simd, diagonal, &mut lacking);
                    sum += self.join(&mut lacking, &mut having);
                }
            }
            self.spare_wide.extend([lacking, having]);
            if self.is_small(blocks, stream) {
                return sum + self.join_small(blocks, stream);
            }

            let packer = Packer::new(live);
            let [mut narrow_blocks, mut narrow_stream] = two_of(&mut self.spare_narrow);
            packer.pack_list(blocks, &mut narrow_blocks);
            packer.pack_list(stream, &mut narrow_stream);
            sum += self.join_narrow(&mut narrow_blocks, &narrow_stream, packer.live());
            self.spare_narrow.extend([narrow_stream, narrow_blocks]);
            sum
        })
    }

    /// Splits until `blocks` fits a leaf.
    fn join_narrow(&mut self, blocks: &mut List<u32>, stream: &List<u32>, mut live: u64) -> u128 {
        let simd = self.simd;
        run!(simd, {
            let mut sum = 0;
            if blocks.len() > S::BITS && !self.is_small(blocks, stream) {
                let in_stream = Census::of(stream);
                let [mut having, mut lacking] = two_of(&mut self.spare_narrow);
                while blocks.len() > S::BITS && live != 0 {
                    let diagonal = Census::of(blocks).most_clashing::<u32>(&in_stream, live);
                    blocks.move_having(simd, diagonal, &mut having);
                    stream.copy_lacking(simd, diagonal, &mut lacking);
                    let returned = Self::surplus(&having, blocks);
                    if returned > 0 {
                        having.give(returned, blocks);
                    }
                    sum += self.join_narrow(&mut having, &lacking, live ^ diagonal);
                    if returned == 0 {
                        live ^= diagonal;
                    }
                }
                self.spare_narrow.extend([lacking, having]);
            }
            sum + if live == 0 {
                product(blocks.len(), stream.len()) + product(blocks.strict(), stream.strict())
            } else if self.is_small(blocks, stream) {
                self.join_small(blocks, stream)
            } else {
                self.leaf.join(simd, blocks, stream, live as u32).into()
            }
        })
    }

    /// How many of `having` had better go back to the `rest`, whose stream suits any half, than
    /// take up a leaf that is mostly empty.
    #[inline(always)]
    fn surplus(having: &List<u32>, rest: &List<u32>) -> usize {
        let (full_leaves, surplus) = (having.len() / S::BITS, having.len() % S::BITS);
        let is_cheap = surplus < S::BITS / 4 || rest.len() % S::BITS + surplus <= S::BITS;
        if (1..=4).contains(&full_leaves) && is_cheap { surplus.min(having.strict()) } else { 0 }
    }

    /// Whether there is no point in splitting, as the lists are short or the count is cancelled.
    #[inline(always)]
    fn is_small<L: Lane>(&self, a: &List<L>, b: &List<L>) -> bool {
        a.len().saturating_mul(b.len()) <= FEW_PAIRS || self.cancel.is_cancelled()
    }

    /// Tests each pair, without any tables.
    #[inline(always)]
    fn join_small<L: Lane>(&self, a: &List<L>, b: &List<L>) -> u128 {
        if self.cancel.is_cancelled() {
            return 0;
        }
        let simd = self.simd;
        let (long, short) = if a.len() >= b.len() { (a, b) } else { (b, a) };
        if short.len() == 0 {
            return 0;
        }
        let mut sum = 0;
        for at in (0..long.len()).step_by(simd.lanes::<L>()) {
            let signatures = simd.load(&long.padded()[at..]);
            let present = simd.first_lanes::<L>(long.len() - at);
            let strict = simd.first_lanes::<L>(long.strict().saturating_sub(at));
            for (index, &other) in short.signatures().iter().enumerate() {
                let fitting = simd.disjoint::<L>(signatures, simd.splat(L::repeat(other.into())));
                let doubled = if index < short.strict() { strict } else { 0 };
                sum += (fitting & present).count_ones() + (fitting & doubled).count_ones();
            }
        }
        sum.into()
    }
}

/// Two lists to work in. They go back in the opposite order, so each keeps its job and its size.
fn two_of<L: Lane>(spare: &mut Vec<List<L>>) -> [List<L>; 2] {
    [spare.pop().unwrap_or_default(), spare.pop().unwrap_or_default()]
}

fn product(a: usize, b: usize) -> u128 {
    a as u128 * b as u128
}
