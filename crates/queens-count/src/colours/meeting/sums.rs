//! Step 5, continued: from the counts of a layer's cells to those of its column sets.
//!
//! Take the layer that `layer.rs` draws, and suppose that a batch fits so many of its placements:
//!
//! ```text
//! cell      0   1   2   3   4   5  |   6   7   8   9  10  11
//! set      20  20  21  21  21   -  |  22  22  24  24  24  24
//! count     3   1   2   0   4   0  |   5   1   0   2   0   1
//! ```
//!
//! **Storing** brings the cells to their sets. An entry of the window has two bytes, so one shuffle
//! gives it two of its set's cells, or zeros. The shuffles are added, and then each entry's two bytes.
//! A *round* is three shuffles, which is enough for a set of six cells.
//!
//! ```text
//! entry of set      19      20      21   |    22      23      24
//! shuffle 1        -  -    0  1    2  3  |   6  7    -  -    8  9
//! shuffle 2        -  -    -  -    4  5  |   -  -    -  -   10 11
//! their sum        0  0    3  1    6  0  |   5  1    0  0    0  3
//! gain               0       4       6   |     6       0       3
//! ```
//!
//! **Multiplying** goes the other way: a shuffle brings each set's factor to its cells. Factors come
//! a byte at a time. Their high bytes, if there are any, are done likewise and count 256 times.
//!
//! ```text
//! factor    7   7  10  10  10   ?  |   2   2   9   9   9   9
//! product  21   7  20   0  40   0  |  10   2   0  18   0   9      which add up to 127
//! ```

use super::layer::Cells;
use super::walk::LONGEST_BATCH;
use crate::colours::counts::{Counts, Factors};
use crate::vector::{MAX_BYTES, NO_BYTE, Simd};

/// The most that a batch adds to a cell.
const MOST_IN_A_CELL: usize = 8 * LONGEST_BATCH;
/// The shuffles of a round, which are as many as can be added up in a byte.
const ROUND: usize = u8::MAX as usize / MOST_IN_A_CELL;

/// What becomes of the counts of batches.
pub(super) trait Sums<S: Simd> {
    /// Takes a count for each cell, from a batch on the walked set with this number.
    fn add(&mut self, simd: S, set: usize, cells: S::Vector);

    /// What the batches add to the unit.
    fn total(self, simd: S) -> u64;
}

/// The shuffles for one layer, which are worked out once for all its partners.
#[derive(Clone)]
pub(super) struct Picks<S: Simd> {
    middle: usize,
    /// Multiplying has only the first.
    shuffles: [[S::Vector; ROUND]; (MAX_BYTES / 2).div_ceil(2 * ROUND)],
    rounds: usize,
}

impl<S: Simd> Picks<S> {
    pub(super) fn new(simd: S) -> Self {
        Self { middle: 0, shuffles: [[simd.splat(0u64); ROUND]; _], rounds: 0 }
    }

    /// Makes as many rounds of shuffles as the longest set needs.
    #[inline(always)]
    pub(super) fn prepare_to_store(&mut self, simd: S, cells: &Cells) {
        (self.middle, self.rounds) = (cells.middle, cells.longest.div_ceil(2 * ROUND));
        let bounds = &cells.bounds()[..=S::BITS / 16];
        let shuffles = self.shuffles[..self.rounds].as_flattened_mut();
        for (pair, shuffle) in shuffles.iter_mut().enumerate() {
            let mut lanes = [0; MAX_BYTES / 2];
            for entry in 0..S::BITS / 16 {
                let own = |cell| u16::from(if cell < bounds[entry + 1] { cell } else { NO_BYTE });
                let first = bounds[entry] + 2 * pair as u8;
                lanes[entry] = own(first + 1) << 8 | own(first);
            }
            *shuffle = simd.load(&lanes);
        }
    }

    /// Finds the place of each cell's set in the window.
    #[inline(always)]
    pub(super) fn prepare_to_multiply(&mut self, simd: S, cells: &Cells) {
        let first_set = cells.middle.wrapping_sub(S::BITS / 16) as u8;
        let mut places = cells.sets;
        places.iter_mut().for_each(|set| *set = set.wrapping_sub(first_set));
        (self.middle, self.shuffles[0][0]) = (cells.middle, simd.load(&places));
    }
}

/// Adds each set's cells to its stored entry.
pub(super) struct Store<'a, S: Simd> {
    window: Counts<'a>,
    /// Most layers have only this round, which stays in registers.
    first: [S::Vector; ROUND],
    others: &'a [[S::Vector; ROUND]],
}

impl<'a, S: Simd> Store<'a, S> {
    #[inline(always)]
    pub(super) fn new(counts: &'a mut Counts, picks: &'a Picks<S>) -> Self {
        let window = counts.window::<S>(picks.middle);
        Self { window, first: picks.shuffles[0], others: &picks.shuffles[1..picks.rounds] }
    }

    #[inline(always)]
    fn round(simd: S, cells: S::Vector, [a, b, c]: [S::Vector; ROUND]) -> S::Vector {
        let bytes =
            simd.add(simd.add(simd.pick(cells, a), simd.pick(cells, b)), simd.pick(cells, c));
        simd.multiply_byte_pairs(bytes, simd.splat(0x0101_0101_u32))
    }
}

impl<S: Simd> Sums<S> for Store<'_, S> {
    #[inline(always)]
    fn add(&mut self, simd: S, set: usize, cells: S::Vector) {
        let mut gains = Self::round(simd, cells, self.first);
        for &shuffles in self.others {
            gains = simd.add(gains, Self::round(simd, cells, shuffles));
        }
        self.window.add(simd, set, gains);
    }

    #[inline(always)]
    fn total(self, _: S) -> u64 {
        0
    }
}

/// Multiplies each cell by its set's factor, and adds up the products.
///
/// The products come in 32-bit lanes, which would soon overflow, so each two lanes are added as one
/// word, *low* + 2³² *high*. The *high* are also added on their own, so that they can be taken out.
pub(super) struct Multiply<'a, S: Simd, const IS_WIDE: bool> {
    window: Factors<'a>,
    places: S::Vector,
    words: S::Vector,
    highs: S::Vector,
}

impl<'a, S: Simd, const IS_WIDE: bool> Multiply<'a, S, IS_WIDE> {
    #[inline(always)]
    pub(super) fn new(simd: S, factors: Factors<'a>, picks: &Picks<S>) -> Self {
        let (window, zero) = (factors.window::<S>(picks.middle), simd.splat(0u64));
        Self { window, places: picks.shuffles[0][0], words: zero, highs: zero }
    }

    /// The products with one byte of the factors, added up by fours.
    #[inline(always)]
    fn products(&self, simd: S, set: usize, cells: S::Vector, is_high: bool) -> S::Vector {
        let bytes = simd.pick(self.window.load(simd, set, is_high), self.places);
        let worth: u32 = if is_high { 0x0100_0100 } else { 0x0001_0001 };
        simd.multiply_pairs(simd.multiply_byte_pairs(bytes, cells), simd.splat(worth))
    }
}

impl<S: Simd, const IS_WIDE: bool> Sums<S> for Multiply<'_, S, IS_WIDE> {
    #[inline(always)]
    fn add(&mut self, simd: S, set: usize, cells: S::Vector) {
        // A lane gains under 2²⁴ from a batch, and a walk has under 2³⁰ of them, so no total wraps.
        const { assert!(MOST_IN_A_CELL <= 64) };
        let mut products = self.products(simd, set, cells, false);
        if IS_WIDE {
            products = simd.add(products, self.products(simd, set, cells, true));
        }
        self.words = simd.add(self.words, products);
        self.highs = simd.add(self.highs, simd.shift_right(products, 32));
    }

    #[inline(always)]
    fn total(self, simd: S) -> u64 {
        let lows = simd.subtract(self.words, simd.shift_left(self.highs, 32));
        simd.to_words(simd.add(lows, self.highs)).iter().sum()
    }
}
