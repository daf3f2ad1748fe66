//! Phase 1, continued: adding one column to the placements of a band.

use std::cmp::Ordering;
use std::mem::{replace, take};
use std::ops::Range;

use super::shape::{Column, MAX_ROWS, Shape};
use super::sieve::Key;
use super::words::{Placements, Words};
use crate::bits::positions;
use crate::buffer::Buffer;
use crate::vector::{Lane, MAX_LANES, Simd};

/// Where the placements on a set of rows are in their level. The rest of the last vector is
/// padding: rests of all ones, which fit no queen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline(always)]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Room to plan the filling of a level.
#[derive(Default)]
pub(crate) struct Steps {
    /// Each is where a vector of earlier placements begins, times `MAX_ROWS`, plus the row to add.
    steps: Buffer<u32>,
    /// For each set, how many steps there are up to its last.
    counts: Buffer<u32>,
}

/// The placements on the first few columns of a band.
#[derive(Default)]
pub(crate) struct Level<L> {
    /// The last of those columns.
    pub(crate) column: u8,
    pub(crate) placements: Placements<L>,
    /// The sets of rows that its placements can have.
    sets: Vec<u32>,
    /// [`Shape::tie`], if this is the level that adds it to some sets.
    new_tie: u32,
}

impl<L: Lane> Level<L> {
    /// Empties the `spans` of its sets, which can be far fewer than all.
    #[inline(always)]
    pub(crate) fn forget_sets(&mut self, spans: &mut [Span]) {
        self.sets.drain(..).for_each(|set| spans[set as usize] = Span::default());
    }

    /// Becomes the one placement without a queen.
    #[inline(always)]
    pub(crate) fn begin(&mut self, simd: impl Simd, spans: &mut [Span]) {
        let lanes = simd.lanes::<L>();
        self.sets.push(0);
        spans[0] = Span { start: 0, end: 1 };
        for words in self.placements.new_room_for(lanes) {
            words[..lanes].fill(L::truncate(!0));
            words[0] = L::default();
        }
        self.placements.set_len(lanes);
    }

    /// Lists the sets that add one of `rows` to a set of `earlier`. Their `spans` must be empty.
    #[inline(always)]
    pub(crate) fn find_sets(&mut self, earlier: &Self, rows: u32, spans: &mut [Span]) {
        self.new_tie = 0;
        self.sets.resize(earlier.sets.len() * earlier.spare_rows(rows) + 1, 0);
        let (sets, mut found) = (&mut self.sets[..], 0);
        for &earlier_set in &earlier.sets {
            for row in positions((rows & !earlier_set).into()) {
                let set = earlier_set | 1 << row;
                sets[found] = set;
                // Until the level is filled, any end but 0 marks a set as found.
                found += usize::from(replace(&mut spans[set as usize].end, 1) == 0);
            }
        }
        self.sets.truncate(found);
    }

    /// For the level that settles the key: drops the sets with a larger one, and marks the ties.
    #[inline(always)]
    pub(crate) fn apply_key(&mut self, shape: &Shape, key: Key, spans: &mut [Span]) {
        self.new_tie = shape.tie();
        self.sets.retain_mut(|set| {
            let span = take(&mut spans[*set as usize]);
            match key.compare(*set, shape.all_rows()) {
                Ordering::Less => {}
                Ordering::Equal => *set |= shape.tie(),
                Ordering::Greater => return false,
            }
            spans[*set as usize] = span;
            true
        });
    }

    /// Becomes each placement of `earlier` with each queen that fits it, on the `open_rows` of
    /// `column`. The band has the choice of `rows`.
    #[inline(always)]
    pub(crate) fn fill<S: Simd>(
        &mut self,
        simd: S,
        earlier: &Self,
        (column, open_rows, rows): (&Column, u32, u32),
        spans: &mut [Span],
        Steps { steps, counts }: &mut Steps,
    ) {
        let lanes = simd.lanes::<L>();
        // A band has 14! / 7! placements at most, which leaves a step room to spare.
        debug_assert!(earlier.placements.len() < u32::MAX as usize / MAX_ROWS / 2);
        let most_steps = earlier.placements.len() / lanes * earlier.spare_rows(rows);
        let (steps, counts) =
            (steps.new_room_for(most_steps), counts.new_room_for(self.sets.len()));

        // A loop over each earlier set would be too short to predict, so all the steps are listed
        // first. For the same reason, a closed row is not skipped by a branch.
        let mut listed = 0;
        for (&set, count) in self.sets.iter().zip(&mut *counts) {
            for row in positions((set & rows).into()) {
                // If this level marks the ties, the earlier one has them unmarked.
                let span = spans[((set & !self.new_tie) ^ (1 << row)) as usize];
                list_steps::<S, L>(simd, span, row, steps, listed);
                let vectors = (span.end - span.start + lanes as u32 - 1) >> lanes.ilog2();
                listed += (vectors * (open_rows >> row & 1)) as usize;
            }
            *count = listed as u32;
        }

        let from = earlier.placements.words();
        let mut out = self.placements.new_room_for((listed + self.sets.len()) * lanes);
        let (mut done, mut len) = (0, 0);
        for (&set, &listed) in self.sets.iter().zip(&*counts) {
            let start = len as u32;
            for &step in &steps[replace(&mut done, listed as usize)..listed as usize] {
                let (at, row) = (step as usize / MAX_ROWS, step as usize % MAX_ROWS);
                let [signature, rest] = [column.signatures[row], column.rests[row]];
                let queen = Words::splat(simd, L::truncate(signature), L::truncate(rest));
                let words = Words::load(simd, from, at);
                words.append_combined(queen, words.fitting::<L>(queen), &mut out, &mut len);
            }
            simd.store_at(simd.splat(!0u64), out[1], len);
            spans[set as usize] = Span { start, end: len as u32 };
            len = (len + lanes - 1) & !(lanes - 1);
        }
        self.placements.set_len(len);
    }

    /// How many of `rows` each of its sets leaves free.
    #[inline(always)]
    fn spare_rows(&self, rows: u32) -> usize {
        self.sets.first().map_or(0, |set| (rows & !set).count_ones() as usize)
    }
}

/// Writes from `steps[at]` on a step for each vector of `span`, and perhaps a few more.
#[inline(always)]
fn list_steps<S: Simd, L: Lane>(simd: S, span: Span, row: usize, steps: &mut [u32], mut at: usize) {
    let (lanes, at_once) = (simd.lanes::<L>(), simd.lanes::<u32>());
    let strides: [u32; MAX_LANES] = const {
        let (mut strides, mut vector) = ([0; MAX_LANES], 0);
        while vector < MAX_LANES {
            strides[vector] = (vector * S::BITS / L::BITS * MAX_ROWS) as u32;
            vector += 1;
        }
        strides
    };
    let mut first = span.start;
    loop {
        let first_step = simd.splat(first * MAX_ROWS as u32 + row as u32);
        simd.store_at(simd.add(first_step, simd.load(&strides)), steps, at);
        (first, at) = (first + (at_once * lanes) as u32, at + at_once);
        if first >= span.end {
            return;
        }
    }
}
