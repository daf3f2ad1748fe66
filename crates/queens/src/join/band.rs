//! Phase 1: every placement of queens on a few rows, grouped by the set of columns that it uses.

use std::ops::Range;

use super::bits::{low_bits, positions, subsets};
use super::shape::Shape;
use crate::vector::MAX_LANES;

/// The placements on some rows of a half.
///
/// A half is cut into an outer and an inner band. A placement's *face* is where its diagonals cross
/// the row at that cut, so two placements fit together exactly if their faces are disjoint.
pub(crate) struct Band {
    sets: SetIndex,
    /// Where each column set's placements begin, and where the last ones end.
    starts: Vec<u32>,
    /// These two end in a vector of padding, so that a load may start at any placement.
    pub(crate) faces: Vec<u64>,
    pub(crate) signatures: Vec<u64>,
}

impl Band {
    /// Places queens from `columns` on `rows` of `shape`, which come in order towards `cut_depth`.
    pub(crate) fn new(
        shape: &Shape,
        rows: impl Iterator<Item = usize>,
        cut_depth: usize,
        columns: u32,
    ) -> Self {
        let mut band = Self {
            sets: SetIndex::new(columns, 0),
            starts: vec![0, 1],
            faces: vec![0; 1 + MAX_LANES],
            signatures: vec![0; 1 + MAX_LANES],
        };
        let mut rows = rows.enumerate().peekable();
        while let Some((placed, row)) = rows.next() {
            let next_depth = rows.peek().map_or(cut_depth, |&(_, next)| shape.rows[next].depth);
            band = band.with_row(shape, row, next_depth, columns, placed + 1);
        }
        band
    }

    /// Where the placements that use exactly `set` are in `faces` and `signatures`.
    #[inline(always)]
    pub(crate) fn on(&self, set: u32) -> Range<usize> {
        let index = self.sets.index_of(set);
        self.starts[index] as usize..self.starts[index + 1] as usize
    }

    /// Adds the row on which the faces now lie, and moves them on to `next_depth`.
    fn with_row(
        &self,
        shape: &Shape,
        row: usize,
        next_depth: usize,
        columns: u32,
        queens: usize,
    ) -> Self {
        let slide = Slide::new(shape.rows[row].depth, next_depth);
        let (mut faces, mut signatures, mut starts) = (Vec::new(), Vec::new(), vec![0]);
        let mut len = 0;
        for set in subsets(columns, queens) {
            for column in positions((set & shape.rows[row].allowed).into()) {
                let earlier = self.on(set ^ 1 << column);
                let (queen, signature) = (0x1_0000_0001 << column, shape.signature(row, column));
                faces.resize(faces.len().max(len + earlier.len()), 0);
                signatures.resize(faces.len(), 0);
                for (&face, &rest) in
                    self.faces[earlier.clone()].iter().zip(&self.signatures[earlier])
                {
                    // Writing before testing keeps an unpredictable branch out of the loop.
                    faces[len] = slide.apply(face | queen);
                    signatures[len] = rest ^ signature;
                    len += usize::from(face & queen == 0);
                }
            }
            starts.push(len as u32);
        }
        faces.resize(len + MAX_LANES, 0);
        signatures.resize(len + MAX_LANES, 0);
        Self { sets: SetIndex::new(columns, queens), starts, faces, signatures }
    }
}

/// Moves a face from one row to another. Its low and high 32 bits are the two diagonal directions.
struct Slide {
    inward: usize,
    outward: usize,
}

impl Slide {
    fn new(from_depth: usize, to_depth: usize) -> Self {
        Self {
            inward: from_depth.saturating_sub(to_depth),
            outward: to_depth.saturating_sub(from_depth),
        }
    }

    #[inline(always)]
    fn apply(&self, face: u64) -> u64 {
        let going_right = (face as u32) << self.inward >> self.outward;
        let going_left = ((face >> 32) as u32) >> self.inward << self.outward;
        u64::from(going_right) | u64::from(going_left) << 32
    }
}

/// Numbers the column sets of one size, with two small tables in place of one for all 2^N masks.
struct SetIndex {
    low_width: usize,
    /// The first index of the sets with these high bits.
    by_high: Vec<u32>,
    /// The rank of these low bits among those with as many members.
    by_low: Vec<u32>,
}

impl SetIndex {
    fn new(columns: u32, members: usize) -> Self {
        let low_width = (32 - columns.leading_zeros() as usize).div_ceil(2);
        let (mut by_high, mut by_low) = (vec![0; 1 << low_width], vec![0; 1 << low_width]);
        let mut previous_high = None;
        for (index, set) in (0..).zip(subsets(columns, members)) {
            let high = (set >> low_width) as usize;
            if previous_high.replace(high) != Some(high) {
                by_high[high] = index;
            }
            by_low[(set & low_bits(low_width) as u32) as usize] = index - by_high[high];
        }
        Self { low_width, by_high, by_low }
    }

    #[inline(always)]
    fn index_of(&self, set: u32) -> usize {
        let (high, low) = (set >> self.low_width, set & low_bits(self.low_width) as u32);
        (self.by_high[high as usize] + self.by_low[low as usize]) as usize
    }
}
