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
//! Each step skips all the pairs that clash on `d`, and leaves one diagonal fewer to test.

use super::census::Census;
use super::leaf::{self, Leaf};
use super::list::List;
use super::narrow::Packer;
use crate::Cancel;
use crate::vector::{Lane, Simd};

/// Up to this many pairs, testing each one is quicker than setting up a leaf.
const FEW_PAIRS: usize = 4096;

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
        // Splitting the longer list gives more splits, each of which thins the other.
        let (blocks, stream) = if a.len() >= b.len() { (a, b) } else { (b, a) };
        self.join_wide(blocks, stream)
    }

    /// Splits until the diagonals that can still clash fit 32 bits.
    fn join_wide(&mut self, blocks: &mut List<u64>, stream: &mut List<u64>) -> u128 {
        let simd = self.simd;
        simd.run(
            #[inline(always)]
            || {
                let mut live = blocks.diagonals() & stream.diagonals();
                let mut sum = 0;
                while live.count_ones() > u32::BITS && !self.is_small(blocks, stream) {
                    let mut having = self.spare_wide.pop().unwrap_or_default();
                    let mut lacking = self.spare_wide.pop().unwrap_or_default();
                    let splits_left =
                        (blocks.len() / S::BITS).checked_ilog2().map_or(0, |log| log + 1);
                    let diagonal;
                    if live.count_ones() > u32::BITS + splits_left {
                        // Too many diagonals would reach the leaves: set aside the few halves of
                        // the stream that have a rare one.
                        diagonal = Census::of(stream).rarest::<u64>(live);
                        stream.move_having(simd, diagonal, &mut having);
                        blocks.copy_lacking(simd, diagonal, &mut lacking);
                        sum += self.join_wide(&mut lacking, &mut having);
                    } else {
                        diagonal =
                            Census::of(blocks).most_clashing::<u64>(&Census::of(stream), live);
                        blocks.move_having(simd, diagonal, &mut having);
                        stream.copy_lacking(simd, diagonal, &mut lacking);
                        sum += self.join_wide(&mut having, &mut lacking);
                    }
                    live ^= diagonal;
                    self.spare_wide.extend([lacking, having]);
                }
                if self.is_small(blocks, stream) {
                    return sum + self.finish_small(blocks, stream);
                }
                let packer = Packer::new(live);
                let mut narrow_blocks = self.spare_narrow.pop().unwrap_or_default();
                let mut narrow_stream = self.spare_narrow.pop().unwrap_or_default();
                packer.pack_list(blocks, &mut narrow_blocks);
                packer.pack_list(stream, &mut narrow_stream);
                sum += self.join_narrow(&mut narrow_blocks, &narrow_stream, packer.live());
                self.spare_narrow.extend([narrow_stream, narrow_blocks]);
                sum
            },
        )
    }

    /// Splits until `blocks` fits a leaf. Only the `live` diagonals can clash.
    fn join_narrow(&mut self, blocks: &mut List<u32>, stream: &List<u32>, mut live: u64) -> u128 {
        let simd = self.simd;
        simd.run(
            #[inline(always)]
            || {
                let mut sum = 0;
                if blocks.len() > S::BITS && !self.is_small(blocks, stream) {
                    let in_stream = Census::of(stream);
                    let mut having = self.spare_narrow.pop().unwrap_or_default();
                    let mut lacking = self.spare_narrow.pop().unwrap_or_default();
                    while blocks.len() > S::BITS && live != 0 {
                        let diagonal = Census::of(blocks).most_clashing::<u32>(&in_stream, live);
                        live ^= diagonal;
                        blocks.move_having(simd, diagonal, &mut having);
                        stream.copy_lacking(simd, diagonal, &mut lacking);
                        sum += self.join_narrow(&mut having, &lacking, live);
                    }
                    self.spare_narrow.extend([lacking, having]);
                }
                sum + if live == 0 {
                    product(blocks.len(), stream.len()) + product(blocks.strict(), stream.strict())
                } else if self.is_small(blocks, stream) {
                    self.finish_small(blocks, stream)
                } else {
                    self.leaf.join(simd, blocks, stream, live as u32).into()
                }
            },
        )
    }

    /// Whether there is no point in splitting, as the lists are short or the count is cancelled.
    #[inline(always)]
    fn is_small<L: Lane>(&self, a: &List<L>, b: &List<L>) -> bool {
        a.len().saturating_mul(b.len()) <= FEW_PAIRS || self.cancel.is_cancelled()
    }

    #[inline(always)]
    fn finish_small<L: Lane>(&self, a: &List<L>, b: &List<L>) -> u128 {
        if self.cancel.is_cancelled() { 0 } else { leaf::pair_by_pair(self.simd, a, b).into() }
    }
}

fn product(a: usize, b: usize) -> u128 {
    a as u128 * b as u128
}
