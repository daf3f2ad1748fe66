//! Step 5, continued: from the counts of a layer's cells to those of its column sets.

use super::layer::Layer;
use super::tables::MOST_IN_A_CELL;
use crate::colours::counts::{EACH_LANE, chunk_sets};
use crate::vector::{MAX_BYTES, Simd};

/// What becomes of the counts of batches.
pub(super) trait Sums<S: Simd> {
    /// Takes a count for each cell, from a batch on the walked set with this number.
    fn add(&mut self, simd: S, set: usize, cells: S::Vector);

    /// What the batches add to the unit.
    fn total(self, simd: S) -> u64;
}

/// The even bytes and the odd ones, as 16-bit lanes.
#[inline(always)]
fn widen<S: Simd>(simd: S, cells: S::Vector) -> [S::Vector; 2] {
    let low_bytes = simd.splat(0x00ff_00ff_00ff_00ff_u64);
    [simd.and(cells, low_bytes), simd.and(simd.shift_right(cells, 8), low_bytes)]
}

/// A vector whose 16-bit lanes are a function of their numbers.
#[inline(always)]
fn lanes_of<S: Simd>(simd: S, value: impl Fn(usize) -> u16) -> S::Vector {
    let mut lanes = [0; MAX_BYTES / 2];
    for (index, lane) in lanes[..chunk_sets::<S>()].iter_mut().enumerate() {
        *lane = value(index);
    }
    simd.load_halfwords(&lanes)
}

/// What either kind of sum needs to know of a layer. It is worked out once for all its partners.
pub(super) type Picks<S> = [<S as Simd>::Vector; 4];

/// Adds each set's cells to its stored entry: the difference between the running sum
/// at its last cell and at the cell before its first.
pub(super) struct Store<'a, S: Simd> {
    pub(super) window: [&'a mut [u64]; 2],
    pub(super) picks: Picks<S>,
}

impl<S: Simd> Store<'_, S> {
    /// Picks that give each word the last lane of the word 1, 2 or 4 before it, or else a lane of
    /// the second vector.
    const EARLIER: [[u64; MAX_BYTES / 8]; 3] = {
        let mut picks = [[chunk_sets::<S>() as u64 * EACH_LANE; MAX_BYTES / 8]; 3];
        let mut at = 0;
        while at < 3 * MAX_BYTES / 8 {
            let (step, word) = (at / (MAX_BYTES / 8), at % (MAX_BYTES / 8));
            if let Some(earlier) = word.checked_sub(1 << step) {
                picks[step][word] = (4 * earlier as u64 + 3) * EACH_LANE;
            }
            at += 1;
        }
        picks
    };

    /// For each chunk of the window, where each set's two running sums are among the widened cells.
    #[inline(always)]
    pub(super) fn picks(simd: S, layer: &Layer<S>) -> Picks<S> {
        let mut picks = [layer.present; 4];
        for (index, picks) in picks.iter_mut().enumerate() {
            let cells = &layer.cell_before[index / 2 * chunk_sets::<S>() + index % 2..];
            *picks = lanes_of(
                simd,
                #[inline(always)]
                |set| cells[set] / 2 + cells[set] % 2 * chunk_sets::<S>() as u16,
            );
        }
        picks
    }
}

impl<S: Simd> Sums<S> for Store<'_, S> {
    #[inline(always)]
    fn add(&mut self, simd: S, set: usize, cells: S::Vector) {
        const { assert!(MAX_BYTES * MOST_IN_A_CELL <= u16::MAX as usize) };
        let [even, odd] = widen(simd, cells);
        let mut through_odd = simd.add(even, odd);
        through_odd = simd.add(through_odd, simd.shift_left(through_odd, 16));
        through_odd = simd.add(through_odd, simd.shift_left(through_odd, 32));
        let zero = simd.splat(0u64);
        through_odd =
            simd.add(through_odd, simd.pick([through_odd, zero], simd.load(&Self::EARLIER[0])));
        through_odd =
            simd.add(through_odd, simd.pick([through_odd, zero], simd.load(&Self::EARLIER[1])));
        if simd.lanes::<u64>() > 4 {
            through_odd =
                simd.add(through_odd, simd.pick([through_odd, zero], simd.load(&Self::EARLIER[2])));
        }
        let running = [simd.subtract(through_odd, odd), through_odd];
        let at = set * simd.lanes::<u64>();
        let ([low, high], picks) = (&mut self.window, self.picks);
        let in_low = simd.subtract(simd.pick(running, picks[1]), simd.pick(running, picks[0]));
        let in_high = simd.subtract(simd.pick(running, picks[3]), simd.pick(running, picks[2]));
        simd.store_at(simd.add_saturating(simd.load_at(low, at), in_low), low, at);
        simd.store_at(simd.add_saturating(simd.load_at(high, at), in_high), high, at);
    }

    #[inline(always)]
    fn total(self, _: S) -> u64 {
        0
    }
}

/// Multiplies each cell by its set's stored entry, and adds up the products.
pub(super) struct Multiply<'a, S: Simd> {
    window: [&'a mut [u64]; 2],
    picks: Picks<S>,
    /// The sum of pairs of 32-bit lanes, as 64-bit ones, wrapping.
    pairs: S::Vector,
    /// The sum of the higher lane of each pair, which the first sum has 2³² times too often.
    higher: S::Vector,
}

impl<'a, S: Simd> Multiply<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, window: [&'a mut [u64]; 2], picks: Picks<S>) -> Self {
        Self { window, picks, pairs: simd.splat(0u64), higher: simd.splat(0u64) }
    }

    /// The sets of the even cells and of the odd ones.
    #[inline(always)]
    pub(super) fn picks(simd: S, layer: &Layer<S>) -> Picks<S> {
        let sets = [
            simd.load_halfwords(&layer.sets),
            simd.load_halfwords(&layer.sets[chunk_sets::<S>()..]),
        ];
        let even = simd.pick(
            sets,
            lanes_of(
                simd,
                #[inline(always)]
                |lane| 2 * lane as u16,
            ),
        );
        let odd = simd.pick(
            sets,
            lanes_of(
                simd,
                #[inline(always)]
                |lane| 2 * lane as u16 + 1,
            ),
        );
        [even, odd, even, odd]
    }
}

impl<S: Simd> Sums<S> for Multiply<'_, S> {
    #[inline(always)]
    fn add(&mut self, simd: S, set: usize, cells: S::Vector) {
        // A lane gains under 2²³ from a batch, and a walk has under 2³⁰ of them, so no sum wraps.
        const { assert!(4 * MOST_IN_A_CELL * (i16::MAX as usize) < 1 << 23) };
        let at = set * simd.lanes::<u64>();
        let stored = [simd.load_at(self.window[0], at), simd.load_at(self.window[1], at)];
        let [even, odd] = widen(simd, cells);
        let even = simd.multiply_pairs(even, simd.pick(stored, self.picks[0]));
        let odd = simd.multiply_pairs(odd, simd.pick(stored, self.picks[1]));
        let products = simd.add(even, odd);
        self.pairs = simd.add(self.pairs, products);
        self.higher = simd.add(self.higher, simd.shift_right(products, 32));
    }

    #[inline(always)]
    fn total(self, simd: S) -> u64 {
        let lower = simd.subtract(self.pairs, simd.shift_left(self.higher, 32));
        simd.to_words(simd.add(lower, self.higher)).iter().sum()
    }
}
