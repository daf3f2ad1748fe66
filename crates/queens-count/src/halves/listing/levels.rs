//! Phase 1: every placement on some columns, grouped by the set of rows that it uses.
//!
//! ```text
//! level[0] = the one placement without a queen
//! for k from 1 to the number of columns:
//!     unless level[k] is left from a unit with the same first k columns:
//!         level[k] = each placement of level[k - 1] with each queen of column k that fits it
//! ```
//!
//! Neighbouring units differ only in their last columns, so most of the levels serve again. Bands
//! of rows could be shared by all units, but would miss the cache. This is used for the band, and
//! also for a long tail.
//!
//! A *set* has a bit for each row of the shape. Which sets a level has does not depend on the
//! columns, so they are found once for each [`Setting`]. At the level that settles the key, a set
//! with a larger key is dropped, and one with an equal key gets [`Shape::tie_mark`], which it passes
//! on to the sets that are made from it.

use super::cut::KeyTest;
use super::level::{Level, NextColumn, Span, Steps};
use super::shape::Shape;
use crate::vector::{Lane, Simd, run};

/// What all the levels depend on, apart from their columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Setting {
    pub(crate) shape_id: u64,
    /// The rows that a placement may use.
    pub(crate) allowed_rows: u32,
    /// The diagonals that it may not use.
    pub(crate) forbidden: u64,
    pub(crate) key_test: Option<KeyTest>,
}

/// The placements on the first 0, 1, 2, ... of some columns.
#[derive(Default)]
pub(crate) struct Levels<L> {
    setting: Option<Setting>,
    /// By their number of columns.
    levels: Vec<Level<L>>,
    /// The last level whose placements are up to date.
    built: usize,
    /// The level that was last asked for.
    current: usize,
    /// By set. One table serves all levels, since the sets of level `k` have `k` rows.
    spans: Vec<Span>,
    steps: Steps,
}

/// The placements of a level that use one set of rows.
#[derive(Clone, Copy)]
pub(crate) struct OnRows<'a, L> {
    /// The signatures and the inner words of the whole level.
    pub(crate) words: [&'a [L]; 2],
    pub(crate) span: Span,
}

impl<L: Lane> Levels<L> {
    /// Becomes the placements on `columns` of `shape`.
    #[inline(always)]
    pub(crate) fn build(
        &mut self,
        simd: impl Simd,
        shape: &Shape,
        columns: &[u8],
        setting: Setting,
    ) {
        debug_assert_eq!(setting.shape_id, shape.id);
        if self.setting != Some(setting) {
            self.setting = Some(setting);
            run!(simd, self.reset(simd, shape, setting));
        }
        let built = self.levels[1..=self.built].iter().zip(columns);
        let reused = built.take_while(|(level, column)| level.column == **column).count();
        self.current = columns.len();
        if reused < columns.len() {
            self.built = columns.len();
        }
        for (index, &column) in columns.iter().enumerate().skip(reused) {
            let (earlier, later) = self.levels.split_at_mut(index + 1);
            let (earlier, level) = (&earlier[index], &mut later[0]);
            level.column = column;
            let squares = &shape.columns[usize::from(column)];
            let open_rows = squares.open_rows(setting.forbidden);
            let next = NextColumn { squares, open_rows, allowed_rows: setting.allowed_rows };
            run!(simd, level.fill(simd, earlier, next, &mut self.spans, &mut self.steps));
        }
    }

    /// Forgets all placements, and lists the sets of rows that each level will have.
    #[inline(always)]
    fn reset(&mut self, simd: impl Simd, shape: &Shape, setting: Setting) {
        self.levels.iter_mut().for_each(|level| level.forget_sets(&mut self.spans));
        self.spans.resize(2 * shape.tie_mark() as usize, Span::default());
        self.levels.resize_with(shape.rows + 1, Level::default);
        self.levels[0].begin(simd, &mut self.spans);
        self.built = 0;
        for index in 0..=shape.rows {
            if let [.., earlier, level] = &mut self.levels[..=index] {
                level.find_sets(earlier, setting.allowed_rows, &mut self.spans);
            }
            if let Some(test) = setting.key_test.filter(|test| test.settled_after == index) {
                self.levels[index].apply_key(shape, test.key, &mut self.spans);
            }
        }
    }

    /// The signatures and the inner words of the placements on all its columns.
    #[inline(always)]
    pub(crate) fn words(&self) -> [&[L]; 2] {
        self.levels[self.current].placements.words()
    }

    /// Where those on each set are.
    #[inline(always)]
    pub(crate) fn spans(&self) -> &[Span] {
        &self.spans
    }

    #[inline(always)]
    pub(crate) fn on(&self, set: u32) -> OnRows<'_, L> {
        OnRows { words: self.words(), span: self.spans[set as usize] }
    }
}
