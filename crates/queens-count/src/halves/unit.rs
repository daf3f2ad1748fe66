//! Counting one unit: list its two halves, then join the lists.
//!
//! A *piece* of a unit is the pairs of a top and a bottom that pass a sieve each. At first the whole
//! unit is one piece, and only lists too long for memory make more:
//!
//! ```text
//! weigh(piece):
//!     list its tops and its bottoms, but give up on a list that grows too long      phases 1 and 2
//!     if both are complete: return the weight of the pairs that fit                 phases 3 to 5
//!     d = the diagonal on which they clash most often; say the tops were too long
//!     weigh(tops that lack d, all bottoms) + weigh(tops that have d, bottoms that lack d)
//! ```

use std::ops::ControlFlow;

use super::limits::Limits;
use super::listing::{Half, Key, Lister, Shape, Sieve};
use crate::bits::low_bits;
use crate::cancel::{Cancel, Cancelled};
use crate::pairs::{Census, List, Splitter};
use crate::vector::{Lane, Simd, run};

/// Between joins, the split may keep scratch room for this many of the longest lists.
const SPARE_LISTS: usize = 4;

/// The solutions whose top half stands on one set of columns.
#[derive(Clone, Copy)]
pub(crate) struct Unit<'a> {
    /// The top and the bottom.
    pub(crate) shapes: &'a [Shape; 2],
    /// The columns of each.
    pub(crate) columns: [u32; 2],
    /// Without one, no half is left out or tied: all are strict.
    pub(crate) key: Option<Key>,
    /// How many solutions a weight of 2 stands for.
    pub(crate) images: u32,
}

/// One thread's state for counting units.
pub(crate) struct UnitCounter<S: Simd> {
    narrow: WordCounter<S, u32>,
    wide: WordCounter<S, u64>,
}

impl<S: Simd> UnitCounter<S> {
    pub(crate) fn new(simd: S, limits: Limits, cancel: &Cancel) -> Self {
        Self {
            narrow: WordCounter::new(simd, limits, cancel),
            wide: WordCounter::new(simd, limits, cancel),
        }
    }

    /// How many solutions the unit stands for.
    pub(crate) fn count(&mut self, unit: &Unit<'_>) -> Result<u128, Cancelled> {
        // A vector holds twice as many narrow words.
        if unit.shapes.iter().all(Shape::is_narrow) {
            self.narrow.count(unit)
        } else {
            self.wide.count(unit)
        }
    }
}

/// A [`UnitCounter`] for words of one type.
pub(crate) struct WordCounter<S: Simd, L> {
    simd: S,
    cancel: Cancel,
    limits: Limits,
    listers: [Lister<L>; 2],
    pub(super) lists: [List<L>; 2],
    splitter: Splitter<S, L>,
}

impl<S: Simd, L: Lane> WordCounter<S, L> {
    pub(crate) fn new(simd: S, limits: Limits, cancel: &Cancel) -> Self {
        Self {
            simd,
            cancel: cancel.clone(),
            limits,
            listers: Default::default(),
            lists: Default::default(),
            splitter: Splitter::new(simd, cancel.clone()),
        }
    }

    fn count(&mut self, unit: &Unit<'_>) -> Result<u128, Cancelled> {
        let diagonals = low_bits(unit.shapes[0].signature_bits);
        let weight = self.weigh_piece(unit, [Sieve::new(unit.key); 2], diagonals)?;
        debug_assert!((weight * u128::from(unit.images)).is_multiple_of(2));
        Ok(weight * u128::from(unit.images) / 2)
    }

    /// Weighs the pairs that pass `sieves`, which say nothing of the `undecided` diagonals.
    fn weigh_piece(
        &mut self,
        unit: &Unit<'_>,
        sieves: [Sieve; 2],
        undecided: u64,
    ) -> Result<u128, Cancelled> {
        let limit = if undecided == 0 { usize::MAX } else { self.limits.list_len };
        let mut whole = [false; 2];
        for side in [0, 1] {
            whole[side] = self.list(unit, side, sieves[side], limit);
            self.cancel.check()?;
            if self.lists[side].len() == 0 {
                return Ok(0);
            }
        }
        let [top, bottom] = &mut self.lists;
        let Some(long) = whole.iter().position(|whole| !whole) else {
            let weight = self.splitter.join(top, bottom);
            self.splitter.trim(self.limits.list_len.saturating_mul(SPARE_LISTS));
            return weight;
        };

        let diagonal = Census::of(top).most_clashing::<L>(&Census::of(bottom), undecided);
        let (mut lacking, mut having) = (sieves, sieves.map(|sieve| sieve.lacking(diagonal)));
        lacking[long] = sieves[long].lacking(diagonal);
        having[long] = sieves[long].having(diagonal);
        Ok(self.weigh_piece(unit, lacking, undecided ^ diagonal)?
            + self.weigh_piece(unit, having, undecided ^ diagonal)?)
    }

    /// Lists one half. Returns whether that ran to the end, rather than past `limit`.
    pub(super) fn list(
        &mut self,
        unit: &Unit<'_>,
        side: usize,
        sieve: Sieve,
        limit: usize,
    ) -> bool {
        let Self { simd, cancel, limits, listers, lists, .. } = self;
        let go_on = |len: usize| {
            let go_on = len <= limit && !cancel.is_cancelled();
            if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let half = Half { shape: &unit.shapes[side], columns: unit.columns[side], sieve };
        run!(*simd, listers[side].list(*simd, half, limits, &mut lists[side], go_on)).is_continue()
    }
}
