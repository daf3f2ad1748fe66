//! Phase 1: every placement of queens on a band of columns, grouped by the set of rows that it
//! uses.
//!
//! A band grows a column at a time, and keeps each stage as a [`Level`]. Neighbouring units differ
//! only in their last columns, so most of the levels serve again.

use super::level::{Level, Span, Steps};
use super::shape::Shape;
use super::sieve::Key;
use crate::vector::{Lane, Simd, run};

/// What all the levels of a band depend on, apart from their shape and columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Setting {
    /// The rows that the band may use.
    pub(crate) allowed_rows: u32,
    /// The diagonals that it may not use.
    pub(crate) closed: u64,
    /// The key, and after how many columns the rows in use settle it.
    pub(crate) key: Option<(Key, usize)>,
}

#[derive(Default)]
pub(crate) struct Band<L> {
    /// With the shape's `id`.
    setting: Option<(Setting, u64)>,
    /// By their number of columns.
    levels: Vec<Level<L>>,
    /// The last level whose placements are up to date.
    built: usize,
    /// The level that was last asked for.
    current: usize,
    /// By set of rows, for all levels.
    spans: Vec<Span>,
    steps: Steps,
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
        if self.setting != Some((setting, shape.id)) {
            self.setting = Some((setting, shape.id));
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
            let column = &shape.columns[usize::from(column)];
            let squares = (column, column.open_rows(setting.closed), setting.allowed_rows);
            run!(simd, level.fill(simd, earlier, squares, &mut self.spans, &mut self.steps));
        }
    }

    /// Forgets all placements, and lists the sets of rows that each level will have.
    #[inline(always)]
    fn reset(&mut self, simd: impl Simd, shape: &Shape, setting: Setting) {
        self.levels.iter_mut().for_each(|level| level.forget_sets(&mut self.spans));
        self.spans.resize(2 * shape.tie() as usize, Span::default());
        self.levels.resize_with(shape.rows + 1, Level::default);
        self.levels[0].begin(simd, &mut self.spans);
        self.built = 0;
        for index in 0..=shape.rows {
            if let [.., earlier, level] = &mut self.levels[..=index] {
                level.find_sets(earlier, setting.allowed_rows, &mut self.spans);
            }
            if let Some((key, _)) = setting.key.filter(|&(_, settled_by)| settled_by == index) {
                self.levels[index].apply_key(shape, key, &mut self.spans);
            }
        }
    }

    /// The signatures and the rests of the placements on all its columns.
    #[inline(always)]
    pub(crate) fn words(&self) -> [&[L]; 2] {
        self.levels[self.current].placements.words()
    }

    /// Where those on each set of rows are. Tied ones have a set of their own, with [`Shape::tie`]
    /// added.
    #[inline(always)]
    pub(crate) fn spans(&self) -> &[Span] {
        &self.spans
    }
}
