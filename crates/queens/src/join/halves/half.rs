//! A half-board, which lists its placements on any set of columns by running phases 1 and 2.

use std::iter::once;
use std::ops::ControlFlow;

use super::bands::Bands;
use super::pairing::{Batch, KeyTest, Sink, pair};
use super::shape::Shape;
use crate::join::bits::subsets;
use crate::join::limits::{Limits, Scope};
use crate::vector::Simd;

pub(crate) struct Half {
    shape: Shape,
    outer_rows: usize,
    scope: Scope,
    /// Present where the scope is the whole board.
    shared: Option<Bands>,
}

impl Half {
    /// A half whose queens will stand on subsets of `columns`.
    pub(crate) fn new(shape: Shape, columns: u32, limits: &Limits) -> Self {
        let rows = shape.rows.len();
        // Five inner rows about fill a sheet for each set of columns, and six outgrow the cache.
        // Long halves are cut in the middle, which leaves at most eight rows to either band.
        let outer_rows = match rows {
            7..=10 => rows - 5,
            4..=6 => 2,
            _ => rows / 2,
        };
        let scope = limits.scope(rows, columns);
        let shared =
            (scope == Scope::Board).then(|| Bands::new(&shape, outer_rows, columns, columns));
        Self { shape, outer_rows, scope, shared }
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Hands `sink` the signature of each placement on exactly `columns`. Most of those from `bound`
    /// upward are left out.
    #[inline(always)]
    pub(crate) fn placements<S: Simd>(
        &self,
        simd: S,
        columns: u32,
        bound: u64,
        batch: &mut Batch,
        sink: &mut Sink<'_>,
    ) -> ControlFlow<()> {
        let key = KeyTest { settled: self.shape.key_settled_by(self.outer_rows), bound };
        let build = |outer: u32, inner: u32| Bands::new(&self.shape, self.outer_rows, outer, inner);
        let mut outer_sets = subsets(columns, self.outer_rows);
        match (&self.shared, self.scope) {
            (Some(bands), _) => pair(simd, bands, (columns, outer_sets), key, batch, sink),
            (None, Scope::Deal) => outer_sets.try_for_each(|set| {
                pair(simd, &build(set, columns ^ set), (columns, once(set)), key, batch, sink)
            }),
            (None, _) => {
                pair(simd, &build(columns, columns), (columns, outer_sets), key, batch, sink)
            }
        }
    }
}
