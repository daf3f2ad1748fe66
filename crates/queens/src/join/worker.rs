//! Counting one unit: list its two halves, then join the lists.

use std::ops::ControlFlow;

use super::bits::low_bits;
use super::halves::{Batch, Half, Sieve};
use super::list::List;
use super::pairs::{Census, Splitter};
use crate::Cancel;
use crate::vector::{Simd, run};

/// The solutions whose top half stands on one set of columns.
#[derive(Clone, Copy)]
pub(crate) struct Unit<'a> {
    /// The top and the bottom.
    pub(crate) halves: [&'a Half; 2],
    /// The columns of each.
    pub(crate) columns: [u32; 2],
    /// A half with a larger symmetry key is left out, and one with an equal key is tied.
    pub(crate) key: u64,
    /// How many solutions a pair of strict halves stands for. A tied pair stands for half as many.
    pub(crate) images: u32,
}

/// The key of a unit on a board without symmetry keys: every half has 0, and so is strict.
pub(crate) const NO_KEY: u64 = 1;

/// One thread's state for counting units.
pub(crate) struct Worker<S> {
    simd: S,
    cancel: Cancel,
    list_len: usize,
    batch: Box<Batch>,
    tied: List<u64>,
    lists: [List<u64>; 2],
    splitter: Splitter<S>,
}

impl<S: Simd> Worker<S> {
    /// A worker whose lists hold about `list_len` signatures at most.
    pub(crate) fn new(simd: S, list_len: usize, cancel: &Cancel) -> Self {
        Self {
            simd,
            cancel: cancel.clone(),
            list_len,
            batch: Box::new([0; _]),
            tied: List::default(),
            lists: Default::default(),
            splitter: Splitter::new(simd, cancel.clone()),
        }
    }

    /// How many solutions the unit stands for. After a cancellation the result is meaningless.
    pub(crate) fn count(&mut self, unit: &Unit<'_>) -> u128 {
        let shape = unit.halves[0].shape();
        let weight =
            self.weigh_piece(unit, Sieve::pair(shape, unit.key), low_bits(2 * shape.width()));
        weight * u128::from(unit.images) / 2
    }

    /// Weighs the pairs that pass `sieves`. If a list grows too long, splits them on one of the
    /// `undecided` diagonals, as the join itself would, and lists each part anew.
    fn weigh_piece(&mut self, unit: &Unit<'_>, sieves: [Sieve; 2], undecided: u64) -> u128 {
        let limit = if undecided == 0 { usize::MAX } else { self.list_len };
        let mut whole = [false; 2];
        for side in [0, 1] {
            whole[side] = self.list(unit, side, &sieves[side], limit);
            if self.lists[side].len() == 0 || self.cancel.is_cancelled() {
                return 0;
            }
        }
        let [top, bottom] = &mut self.lists;
        let Some(long) = whole.iter().position(|whole| !whole) else {
            let weight = self.splitter.join(top, bottom);
            self.splitter.trim(self.list_len.saturating_mul(2));
            return weight;
        };

        let diagonal = Census::of(top).most_clashing::<u64>(&Census::of(bottom), undecided);
        let (mut lacking, mut having) = (sieves, sieves.map(|sieve| sieve.lacking(diagonal)));
        lacking[long] = sieves[long].lacking(diagonal);
        having[long] = sieves[long].having(diagonal);
        self.weigh_piece(unit, lacking, undecided ^ diagonal)
            + self.weigh_piece(unit, having, undecided ^ diagonal)
    }

    /// Runs only phases 1 and 2, for the benchmarks: the unit's two lists, however long.
    #[allow(dead_code, reason = "the benchmarks compile this module into their own crate")]
    pub(crate) fn lists(&mut self, unit: &Unit<'_>) -> &[List<u64>; 2] {
        for (side, sieve) in Sieve::pair(unit.halves[0].shape(), unit.key).iter().enumerate() {
            self.list(unit, side, sieve, usize::MAX);
        }
        &self.lists
    }

    /// Lists one half. Returns whether that ran to the end, rather than past `limit`.
    fn list(&mut self, unit: &Unit<'_>, side: usize, sieve: &Sieve, limit: usize) -> bool {
        let Self { simd, cancel, batch, tied, lists, .. } = self;
        let (simd, list) = (*simd, &mut lists[side]);
        list.set_lengths(0, 0);
        tied.set_lengths(0, 0);
        let mut take = |batch: &mut [u64], len: usize| {
            run!(simd, sieve.sift(simd, (batch, len), list, tied));
            let go_on = list.len() + tied.len() <= limit && !cancel.is_cancelled();
            if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let (half, columns) = (unit.halves[side], unit.columns[side]);
        let flow = run!(simd, half.placements(simd, columns, sieve.bound(), batch, &mut take));

        let (strict, len) = (list.len(), list.len() + tied.len());
        list.room_for(len)[strict..len].copy_from_slice(tied.signatures());
        list.set_lengths(strict, len);
        flow.is_continue()
    }
}
