//! Phase 3: dividing a join until it fits a leaf.
//!
//! ```text
//! join(a, b):
//!     while the lists are long, or too many diagonals are live:
//!         d = the diagonal on which they clash most often
//!         let a be the longer list
//!         sum += join(a that have d, b that lack d)
//!         a = a that lack d
//!     sum + leaf(a, b)
//! ```
//!
//! Each step skips all the pairs that clash on `d`, and leaves one diagonal fewer that is *live*,
//! that is, on which a pair can still clash.
//!
//! A board with placed queens can have short lists with many live diagonals. There `d` is a rare
//! one, so that few halves are set aside, and the shortest lists are joined pair by pair.

use std::mem::swap;

use super::census::Census;
use super::leaf::Leaf;
use super::list::List;
use crate::buffer::Buffer;
use crate::cancel::{Cancel, Cancelled};
use crate::vector::{Lane, Simd, run};

/// Up to this many pairs, testing each one is quicker than setting up a leaf.
const FEW_PAIRS: u128 = 4096;
/// The longest list of a leaf. Beyond this, its sort gains no more.
const LEAF_LEN: usize = 12_000;
// A leaf multiplies its lengths in a `usize`, and adds up its weight in 64 bits.
const _: () = assert!(2 * LEAF_LEN * LEAF_LEN <= u32::MAX as usize);
/// A leaf with fewer pairs than this is mostly set-up.
const LEAF_PAIRS: u128 = 256 * 256;

/// Counts the pairs with disjoint signatures, and keeps its buffers from one join to the next.
pub(crate) struct Splitter<S: Simd, L> {
    simd: S,
    cancel: Cancel,
    leaf: Leaf<S>,
    spare: Vec<List<L>>,
}

impl<S: Simd, L: Lane> Splitter<S, L> {
    pub(crate) fn new(simd: S, cancel: Cancel) -> Self {
        Self { simd, cancel, leaf: Leaf::new(), spare: Vec::new() }
    }

    /// The weight of all disjoint pairs: 2 for two strict halves, and otherwise 1. Uses up both
    /// lists.
    pub(crate) fn join(&mut self, a: &mut List<L>, b: &mut List<L>) -> Result<u128, Cancelled> {
        let live = run!(self.simd, a.diagonals() & b.diagonals());
        self.join_live(a, b, live)
    }

    /// Frees the spare lists if they have room for more than `signatures`. Each grows to suit the
    /// worst join so far, so together they can come to far more than any one join needs.
    pub(crate) fn trim(&mut self, signatures: usize) {
        if self.spare.iter().flat_map(List::parts).map(Buffer::capacity).sum::<usize>() > signatures
        {
            self.spare.clear();
        }
    }

    fn join_live<'a>(
        &mut self,
        mut long: &'a mut List<L>,
        mut short: &'a mut List<L>,
        mut live: u64,
    ) -> Result<u128, Cancelled> {
        let simd = self.simd;
        run!(simd, {
            let mut sum = 0;
            loop {
                if long.len() < short.len() {
                    swap(&mut long, &mut short);
                }
                let pairs = product(long.len(), short.len());
                self.cancel.check()?;
                if live == 0 {
                    return Ok(sum + pairs + product(long.strict.len(), short.strict.len()));
                } else if pairs <= FEW_PAIRS {
                    return Ok(sum + u128::from(self.join_small(long, short)));
                } else if live.count_ones() <= u32::BITS && long.len() <= LEAF_LEN {
                    return Ok(sum + u128::from(self.leaf.join(simd, [long, short], live)));
                }

                let mut having = self.spare.pop().unwrap_or_default();
                let mut lacking = self.spare.pop().unwrap_or_default();
                // Each split leaves about three eighths of the pairs on either side.
                let splits_left = (pairs / LEAF_PAIRS).checked_ilog2().unwrap_or(0) * 3 / 4;
                let will_fit = live.count_ones() <= u32::BITS + splits_left;
                let diagonal = if will_fit {
                    Census::of(long).most_clashing::<L>(&Census::of(short), live)
                } else {
                    // The lists would run out before enough diagonals did, so set aside only the
                    // few halves that have a rare one.
                    Census::of(long).rarest::<L>(live)
                };
                live ^= diagonal;
                long.move_having(simd, diagonal, &mut having);
                short.copy_lacking(simd, diagonal, &mut lacking);
                sum += if will_fit {
                    self.join_live(&mut having, &mut lacking, live)?
                } else {
                    self.join(&mut having, &mut lacking)?
                };
                // They go back in the opposite order, so each keeps its job and its size.
                self.spare.extend([lacking, having]);
            }
        })
    }

    /// Tests each pair, without any tables.
    #[inline(always)]
    fn join_small(&self, long: &List<L>, short: &List<L>) -> u64 {
        let simd = self.simd;
        let mut sum = 0;
        for (long, is_strict) in long.parts().into_iter().zip([true, false]) {
            for (short, weight) in short.parts().into_iter().zip([1 + u64::from(is_strict), 1]) {
                for at in (0..long.len()).step_by(simd.lanes::<L>()) {
                    let signatures = simd.load(&long.padded()[at..]);
                    let present = simd.first_lanes::<L>(long.len() - at);
                    for &other in short.values() {
                        let fitting = simd.disjoint::<L>(signatures, simd.splat(other)) & present;
                        sum += weight * u64::from(fitting.count_ones());
                    }
                }
            }
        }
        sum
    }
}

fn product(a: usize, b: usize) -> u128 {
    a as u128 * b as u128
}
