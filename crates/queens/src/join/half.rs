//! Phase 2: every placement of a half on one set of columns, made by pairing its two bands.

use std::ops::ControlFlow;

use super::band::Band;
use super::bits::subsets;
use super::limits::{Limits, Scope};
use super::shape::Shape;
use crate::vector::{MAX_LANES, Simd};

/// Signatures are handed on in batches of about this many, which stay in the first-level cache.
const BATCH: usize = 1024;

/// A half-board that can list its placements on any set of columns.
pub(crate) struct Half {
    shape: Shape,
    outer_rows: usize,
    scope: Scope,
    /// Present where the scope is the whole board.
    shared: Option<Bands>,
}

struct Bands {
    outer: Band,
    inner: Band,
}

/// Scratch space for [`Half::placements`].
#[derive(Default)]
pub(crate) struct Batch {
    /// The faces and signatures of the outer placements now being paired.
    outer: Vec<(u64, u64)>,
    signatures: Vec<u64>,
    len: usize,
}

impl Half {
    /// A half whose queens will stand on subsets of `columns`.
    pub(crate) fn new(shape: Shape, columns: u32, limits: &Limits) -> Self {
        let rows = shape.rows.len();
        // The inner band fills the vectors, so it is the longer. Five rows give it 30 to 50
        // placements on a set of columns; six would outgrow the cache.
        let inner_rows = rows.div_ceil(2).max(rows.saturating_sub(2).min(5));
        let scope = limits.scope(rows, columns);
        let mut half = Self { shape, outer_rows: rows - inner_rows, scope, shared: None };
        half.shared = (scope == Scope::Board).then(|| half.bands(columns, columns));
        half
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    fn bands(&self, outer_columns: u32, inner_columns: u32) -> Bands {
        let (shape, cut) = (&self.shape, self.outer_rows);
        let cut_depth = shape.rows.get(cut).map_or(0, |row| row.depth);
        Bands {
            outer: Band::new(shape, 0..cut, cut_depth, outer_columns),
            inner: Band::new(shape, (cut..shape.rows.len()).rev(), cut_depth, inner_columns),
        }
    }

    /// Hands `take` the signature of each placement on exactly `columns`, in batches: a padded
    /// slice and the length that counts. Most signatures from `bound` upward are left out.
    #[inline(always)]
    pub(crate) fn placements<S: Simd>(
        &self,
        simd: S,
        columns: u32,
        bound: u64,
        batch: &mut Batch,
        mut take: impl FnMut(&[u64], usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let of_unit = (self.scope == Scope::Unit).then(|| self.bands(columns, columns));
        let settled_key = self.shape.key_settled_by(self.outer_rows);
        let lanes = simd.lanes::<u64>();
        batch.len = 0;
        for outer_set in subsets(columns, self.outer_rows) {
            let inner_set = columns ^ outer_set;
            let of_deal;
            let Bands { outer, inner } = match self.shared.as_ref().or(of_unit.as_ref()) {
                Some(bands) => bands,
                None => {
                    of_deal = self.bands(outer_set, inner_set);
                    &of_deal
                }
            };
            let outers = batch.choose_outer(outer, outer_set, settled_key, bound);
            let inners = inner.on(inner_set);
            let mut at = inners.start;
            while at < inners.end {
                let vectors = (simd.load(&inner.faces[at..]), simd.load(&inner.signatures[at..]));
                batch.pair(simd, outers, vectors, simd.first_lanes::<u64>(inners.end - at));
                if batch.len >= BATCH {
                    take(&batch.signatures, std::mem::take(&mut batch.len))?;
                }
                at += lanes;
            }
        }
        take(&batch.signatures, batch.len)
    }
}

impl Batch {
    /// Copies the placements on `set` whose key can still end up below `bound`; returns how many.
    #[inline(always)]
    fn choose_outer(&mut self, band: &Band, set: u32, settled_key: u64, bound: u64) -> usize {
        let range = band.on(set);
        if self.outer.len() <= range.len() {
            self.outer.resize(range.len() + 1, (0, 0));
            self.signatures.resize(BATCH + (range.len() + 1) * MAX_LANES, 0);
        }
        let mut chosen = 0;
        for (&face, &signature) in band.faces[range.clone()].iter().zip(&band.signatures[range]) {
            self.outer[chosen] = (face, signature);
            chosen += usize::from(signature & settled_key < bound);
        }
        chosen
    }

    /// Adds every pair of an outer placement and one of the `valid` inner ones that fit together.
    #[inline(always)]
    fn pair<S: Simd>(
        &mut self,
        simd: S,
        outers: usize,
        (inner_faces, inner_signatures): (S::Vector, S::Vector),
        valid: u32,
    ) {
        let (out, mut len) = (&mut self.signatures[..], self.len);
        for &(face, signature) in &self.outer[..outers] {
            let fitting = simd.disjoint::<u64>(inner_faces, simd.splat(face)) & valid;
            let signatures = simd.xor(inner_signatures, simd.splat(signature));
            simd.append(signatures, fitting, out, &mut len);
        }
        self.len = len;
    }
}
