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
//! **Storing** brings the cells to their sets. First each cell takes in the next two of its set, which
//! makes a *run*. An entry of the window has two bytes, so one shuffle, or *round*, gives it two runs.
//! Those are added, and a set of more than six cells needs more rounds.
//!
//! ```text
//! run       4   1   6   4   4   0  |   6   1   2   3   1   1
//!
//! entry of set      19      20      21   |    22      23      24
//! takes the runs   -  -    0  -    2  -  |   6  -    -  -    8 11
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

use super::layer::{Cells, Layer};
use super::walk::{LONGEST_BATCH, MAX_TAIL};
use crate::colours::counts::{Counts, Factors};
use crate::vector::{MAX_BYTES, Simd};

/// The most that a batch adds to a cell.
const MOST_IN_A_CELL: usize = 8 * LONGEST_BATCH;
/// As many cells as can be added up in a byte.
const RUN: usize = u8::MAX as usize / MOST_IN_A_CELL;

/// What becomes of the counts of batches.
pub(super) trait Sums<S: Simd> {
    /// Asks the cache for the entries of a set that is soon to be added.
    fn expect(&self, simd: S, set: usize);

    /// Takes a count for each cell, from a batch on the walked set with this number.
    fn add(&mut self, simd: S, set: usize, cells: S::Vector);

    /// What the batches add to the unit.
    fn total(self, simd: S) -> u64;
}

/// The shuffles that store a layer's counts, which are worked out once for all its partners.
pub(super) struct Picks<S: Simd> {
    /// Each comes with a mask of the cells that it keeps.
    neighbours: [[S::Vector; 2]; RUN - 1],
    /// Each comes with a 1 for each run that it keeps.
    rounds: Vec<[S::Vector; 2]>,
}

impl<S: Simd> Picks<S> {
    pub(super) fn new(simd: S) -> Self {
        Self { neighbours: [[simd.splat(0u64); 2]; _], rounds: Vec::new() }
    }

    /// Makes as many rounds as the longest set needs.
    #[inline(always)]
    pub(super) fn prepare(&mut self, simd: S, cells: &Cells, layer: &Layer<S>) {
        for (step, neighbours) in (1..).zip(&mut self.neighbours) {
            let (mut picks, mut kept) = ([0; MAX_BYTES], [0; MAX_BYTES]);
            for cell in 0..S::BITS / 8 {
                let is_own = (layer.sets[cell] == layer.sets[cell + step])
                    & (cell % S::PART + step < S::PART);
                (picks[cell], kept[cell]) = ((cell + step) as u8, u8::MAX * u8::from(is_own));
            }
            *neighbours = [simd.load(&picks), simd.load(&kept)];
        }
        let [firsts, ends] = cells.bounds(layer);
        let longest = firsts.iter().zip(&ends).fold(0, |most, (first, end)| most.max(end - first));
        self.rounds.clear();
        for round in 0..usize::from(longest).div_ceil(2 * RUN) {
            let (mut picks, mut ones) = ([0; MAX_BYTES / 2], [0; MAX_BYTES / 2]);
            for entry in 0..S::BITS / 16 {
                let first = firsts[entry] + (2 * RUN * round) as u16;
                let second = first + RUN as u16;
                picks[entry] = second << 8 | first;
                ones[entry] = u16::from(second < ends[entry]) << 8 | u16::from(first < ends[entry]);
            }
            self.rounds.push([simd.load(&picks), simd.load(&ones)]);
        }
    }
}

/// Adds each set's cells to its stored entry.
pub(super) struct Store<'a, S: Simd> {
    window: Counts<'a>,
    neighbours: [[S::Vector; 2]; RUN - 1],
    /// Every layer has this round, which stays in registers.
    first: [S::Vector; 2],
    others: &'a [[S::Vector; 2]],
}

impl<'a, S: Simd> Store<'a, S> {
    #[inline(always)]
    pub(super) fn new(counts: &'a mut Counts, layer: &Layer<S>, picks: &'a Picks<S>) -> Self {
        let (&first, others) = picks.rounds.split_first().expect("they are prepared");
        Self { window: counts.window(layer.window), neighbours: picks.neighbours, first, others }
    }
}

impl<S: Simd> Sums<S> for Store<'_, S> {
    #[inline(always)]
    fn expect(&self, simd: S, set: usize) {
        simd.prefetch(self.window.0, set);
    }

    #[inline(always)]
    fn add(&mut self, simd: S, set: usize, cells: S::Vector) {
        let mut runs = cells;
        for [picks, kept] in self.neighbours {
            runs = simd.add(runs, simd.and(simd.pick(cells, picks), kept));
        }
        let mut gains = simd.multiply_byte_pairs(simd.pick(runs, self.first[0]), self.first[1]);
        for &[picks, ones] in self.others {
            gains = simd.add(gains, simd.multiply_byte_pairs(simd.pick(runs, picks), ones));
        }
        self.window.add(simd, set, gains);
    }

    #[inline(always)]
    fn total(self, _: S) -> u64 {
        0
    }
}

/// Multiplies each cell by its set's factor, which has so many `BYTES`, and adds up the products.
pub(super) struct Multiply<'a, S: Simd, const BYTES: usize> {
    window: Factors<'a>,
    /// Where each cell finds its factor in the window.
    places: S::Vector,
    /// The products with each byte, in 32-bit lanes.
    sums: [S::Vector; BYTES],
}

impl<'a, S: Simd, const BYTES: usize> Multiply<'a, S, BYTES> {
    #[inline(always)]
    pub(super) fn new(simd: S, factors: Factors<'a>, layer: &Layer<S>) -> Self {
        let mut places = layer.sets;
        places.iter_mut().for_each(|set| *set = set.wrapping_sub(layer.window as u8));
        Self {
            window: factors.window(layer.window),
            places: simd.load(&places),
            sums: [simd.splat(0u64); _],
        }
    }
}

impl<S: Simd, const BYTES: usize> Sums<S> for Multiply<'_, S, BYTES> {
    #[inline(always)]
    fn expect(&self, simd: S, set: usize) {
        // Only a small board has no high bytes, and its factors stay in the cache.
        if BYTES > 1 {
            (0..BYTES).for_each(|byte| self.window.prefetch(simd, set, byte));
        }
    }

    #[inline(always)]
    fn add(&mut self, simd: S, set: usize, cells: S::Vector) {
        // A prefix has under 2¹⁹ tails, and each adds under 2¹³ to a lane.
        const { assert!(MAX_TAIL <= 5 && MOST_IN_A_CELL <= 64) };
        for (byte, sums) in self.sums.iter_mut().enumerate() {
            let factors = simd.pick(self.window.load(simd, set, byte), self.places);
            *sums = simd.add_byte_products(*sums, factors, cells);
        }
    }

    #[inline(always)]
    fn total(self, simd: S) -> u64 {
        let mut total = 0;
        for (byte, sums) in self.sums.into_iter().enumerate() {
            let lows = simd.and(sums, simd.splat(u64::from(u32::MAX)));
            let words = simd.to_words(simd.add(lows, simd.shift_right(sums, 32)));
            total += words.iter().sum::<u64>() << (8 * byte);
        }
        total
    }
}
