//! Phase 1, continued: making one level from the one before, by adding a column.
//!
//! ```text
//! for each set of this level:
//!     for each row of the set:
//!         for each vector v of the earlier placements on the set without that row:      a *step*
//!             keep v | queen(row) from the lanes where they fit
//!     pad to a whole vector, and note the set's span
//! ```
//!
//! The inner loops are too short for their ends to be predicted. So one pass only writes the steps
//! down, and a second takes them.

use std::cmp::Ordering;
use std::mem::{replace, take};
use std::ops::Range;

use super::shape::{Column, MAX_ROWS, Shape};
use super::sieve::Key;
use super::words::{Placements, Words};
use crate::bits::positions;
use crate::buffer::Buffer;
use crate::vector::{Lane, MAX_LANES, Simd};

/// Where the placements on a set of rows are in their level. Their last vector is filled up with
/// padding: inner words of all ones, which fit no queen.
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

/// The column that a level adds.
#[derive(Clone, Copy)]
pub(crate) struct NextColumn<'a> {
    pub(crate) squares: &'a Column,
    /// The rows on which this column can have a queen.
    pub(crate) open_rows: u32,
    /// The rows that the sets are made of.
    pub(crate) allowed_rows: u32,
}

/// Room to plan the filling of a level.
#[derive(Default)]
pub(crate) struct Steps {
    /// Each is where a vector of earlier placements begins, times `MAX_ROWS`, plus the row to add.
    steps: Buffer<u32>,
    /// For each set, how many steps there are up to its last.
    counts: Buffer<u32>,
}

/// The placements on the first few of some columns.
#[derive(Default)]
pub(crate) struct Level<L> {
    /// The last of those columns.
    pub(crate) column: u8,
    pub(crate) placements: Placements<L>,
    /// The sets of rows that its placements can have.
    sets: Vec<u32>,
    /// [`Shape::tie_mark`], if this is the level that adds it to some sets.
    new_mark: u32,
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
        self.new_mark = 0;
        // Every candidate is written, and kept only if it is new, which needs no branch.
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
        self.new_mark = shape.tie_mark();
        self.sets.retain_mut(|set| {
            let span = take(&mut spans[*set as usize]);
            match key.compare(*set, shape.all_rows()) {
                Ordering::Less => {}
                Ordering::Equal => *set |= shape.tie_mark(),
                Ordering::Greater => return false,
            }
            spans[*set as usize] = span;
            true
        });
    }

    /// Becomes each placement of `earlier` with each queen that fits it in the next column.
    #[inline(always)]
    pub(crate) fn fill<S: Simd>(
        &mut self,
        simd: S,
        earlier: &Self,
        NextColumn { squares, open_rows, allowed_rows }: NextColumn<'_>,
        spans: &mut [Span],
        Steps { steps, counts }: &mut Steps,
    ) {
        let lanes = simd.lanes::<L>();
        // A step has to fit 32 bits. The limits allow a level 14! / 7! placements at most.
        debug_assert!(earlier.placements.len() < u32::MAX as usize / MAX_ROWS / 2);
        let most_steps = earlier.placements.len() / lanes * earlier.spare_rows(allowed_rows);
        let (steps, counts) =
            (steps.new_room_for(most_steps), counts.new_room_for(self.sets.len()));

        let mut listed = 0;
        for (&set, count) in self.sets.iter().zip(&mut *counts) {
            for row in positions((set & allowed_rows).into()) {
                // If this level marks the ties, the earlier one has them unmarked.
                let span = spans[((set & !self.new_mark) ^ (1 << row)) as usize];
                list_steps::<S, L>(simd, span, row, steps, listed);
                let vectors = (span.end - span.start + lanes as u32 - 1) >> lanes.ilog2();
                // The steps of a row that is not open are written over, which needs no branch.
                listed += (vectors * (open_rows >> row & 1)) as usize;
            }
            *count = listed as u32;
        }

        debug_assert!(listed <= most_steps);

        let from = earlier.placements.words();
        let mut out = self.placements.new_room_for((listed + self.sets.len()) * lanes);
        let (mut done, mut len) = (0, 0);
        for (&set, &listed) in self.sets.iter().zip(&*counts) {
            let start = len as u32;
            for &step in &steps[replace(&mut done, listed as usize)..listed as usize] {
                let (at, row) = (step as usize / MAX_ROWS, step as usize % MAX_ROWS);
                let [signature, inner] = [squares.signatures[row], squares.inners[row]];
                let queen = Words::splat(simd, L::truncate(signature), L::truncate(inner));
                let words = Words::load(simd, from, at);
                words.append_combined(queen, words.fitting::<L>(queen), &mut out, &mut len);
            }
            let [_, inners] = &mut out;
            simd.store_at(simd.splat(!0u64), inners, len);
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
