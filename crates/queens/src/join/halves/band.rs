//! Phase 1: every placement of queens on a band of columns, grouped by the set of rows that it uses.
//!
//! A band grows a column at a time, and keeps each stage as a [`Level`]. Neighbouring units differ
//! only in their last columns, so most of the levels serve again.

use std::ops::Range;

use super::level::{Level, Span};
use super::shape::Shape;
use super::sieve::Key;
use crate::join::buffer::Buffer;
use crate::vector::{Lane, Simd, run};

/// What all the levels of a band depend on, apart from their shape and columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Setting {
    /// The rows that the band may use.
    pub(crate) rows: u32,
    /// The diagonals that it may not use.
    pub(crate) closed: u64,
    /// The key, and after how many columns the rows in use settle it.
    pub(crate) key: Option<(Key, usize)>,
}

#[derive(Default)]
pub(crate) struct Band<L> {
    /// With the shape's `id` and the number of columns.
    setting: Option<(Setting, u64, usize)>,
    /// The first has no columns.
    levels: Vec<Level<L>>,
    /// By set of rows, for all levels.
    spans: Vec<Span>,
    steps: Buffer<u32>,
}

impl<L: Lane> Band<L> {
    /// Becomes the placements on `columns` of `shape`.
    #[inline(always)]
    pub(crate) fn build(
        &mut self,
        simd: impl Simd,
        shape: &Shape,
        columns: &[u8],
        setting: Setting,
    ) {
        let whole_setting = Some((setting, shape.id, columns.len()));
        let reused = if self.setting == whole_setting {
            let levels = self.levels[1..].iter().zip(columns);
            levels.take_while(|(level, column)| level.column == **column).count()
        } else {
            self.setting = whole_setting;
            run!(simd, self.reset(simd, shape, columns.len(), setting));
            0
        };
        for (index, &column) in columns.iter().enumerate().skip(reused) {
            let (earlier, later) = self.levels.split_at_mut(index + 1);
            later[0].column = column;
            let column = &shape.columns[usize::from(column)];
            let squares = (column, column.open_rows(setting.closed), setting.rows);
            run!(
                simd,
                later[0].fill(simd, &earlier[index], squares, &mut self.spans, &mut self.steps)
            );
        }
    }

    /// Lists the sets of rows that each level will have, whatever its column.
    #[inline(always)]
    fn reset(&mut self, simd: impl Simd, shape: &Shape, columns: usize, setting: Setting) {
        self.spans.clear();
        self.spans.resize(2 * shape.tie() as usize, Span::default());
        self.levels.resize_with(columns + 1, Level::default);
        self.levels[0].begin(simd, &mut self.spans);
        for index in 0..=columns {
            if let [.., earlier, level] = &mut self.levels[..=index] {
                level.find_sets(earlier, setting.rows, &mut self.spans);
            }
            if let Some((key, _)) = setting.key.filter(|&(_, settled_by)| settled_by == index) {
                self.levels[index].apply_key(shape, key, &mut self.spans);
            }
        }
    }

    /// The signatures and the rests of the placements on all its columns.
    #[inline(always)]
    pub(crate) fn words(&self) -> [&[L]; 2] {
        self.levels[self.levels.len() - 1].placements.words()
    }

    /// Where those on a `set` of rows are. Whole vectors of them can be read, and the padding fits no
    /// queen. Tied ones have a set of their own, with [`Shape::tie`] added.
    #[inline(always)]
    pub(crate) fn on(&self, set: u32) -> Range<usize> {
        self.spans[set as usize].range()
    }
}
