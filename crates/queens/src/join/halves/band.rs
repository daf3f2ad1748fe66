//! Phase 1: every placement of queens on a few rows, grouped by the set of columns that it uses.

use super::set_index::SetIndex;
use super::shape::Shape;
use crate::join::bits::positions;

/// A queen on each row of a band.
#[derive(Clone, Copy, Default)]
pub(crate) struct Placement {
    /// Where its diagonals cross the row at the cut between the two bands of its half. The low and
    /// high 32 bits are the two directions.
    pub(crate) face: u64,
    pub(crate) signature: u64,
    /// The caller's label for each queen's square, a byte each.
    pub(crate) labels: u64,
}

/// The placements on some rows of a half.
pub(crate) struct Band {
    pub(crate) sets: SetIndex,
    pub(crate) placements: Vec<Placement>,
}

impl Band {
    /// Places queens from `columns` on `rows` of `shape`, which come in order towards `cut_depth`.
    /// `label` names a square, given its row and column.
    #[inline(always)]
    pub(crate) fn new(
        shape: &Shape,
        rows: impl Iterator<Item = usize>,
        cut_depth: usize,
        columns: u32,
        label: impl Fn(usize, usize) -> u8,
    ) -> Self {
        let mut band =
            Self { sets: SetIndex::new(columns, 0, |_| 1), placements: vec![Placement::default()] };
        let mut rows = rows.enumerate().peekable();
        while let Some((earlier_rows, row)) = rows.next() {
            let next_depth = rows.peek().map_or(cut_depth, |&(_, next)| shape.rows[next].depth);
            let slide = Slide::new(shape.rows[row].depth, next_depth);
            let mut queens = [Placement::default(); 32];
            for column in positions(columns.into()) {
                queens[column] = Placement {
                    face: queen_face(column),
                    signature: shape.signature(row, column),
                    labels: u64::from(label(row, column)) << (8 * earlier_rows),
                };
            }

            // The faces of the earlier rows lie on this one, so one test finds a clash.
            let spare_columns = (columns.count_ones() as usize).saturating_sub(earlier_rows);
            let mut placements = Vec::with_capacity(band.placements.len() * spare_columns + 1);
            let mut len = 0;
            let sets = SetIndex::new(
                columns,
                earlier_rows + 1,
                #[inline(always)]
                |set| {
                    for column in positions((set & shape.rows[row].allowed).into()) {
                        let earlier = &band.placements[band.sets.entries(set ^ 1 << column)];
                        placements.resize(
                            placements.len().max(len + earlier.len()),
                            Placement::default(),
                        );
                        len += extend(earlier, queens[column], slide, &mut placements[len..]);
                    }
                    len
                },
            );
            placements.truncate(len);
            band = Self { sets, placements };
        }
        band
    }
}

/// Adds `queen` to each of the `earlier` placements that it fits, and returns how many there are.
#[inline(always)]
fn extend(earlier: &[Placement], queen: Placement, slide: Slide, out: &mut [Placement]) -> usize {
    let mut len = 0;
    for placement in earlier {
        // Writing before testing keeps an unpredictable branch out of the loop.
        out[len] = Placement {
            face: slide.apply(placement.face | queen.face),
            signature: placement.signature ^ queen.signature,
            labels: placement.labels | queen.labels,
        };
        len += usize::from(placement.face & queen.face == 0);
    }
    len
}

/// The face of a lone queen, on its own row.
pub(crate) fn queen_face(column: usize) -> u64 {
    0x1_0000_0001 << column
}

/// Moves a face from one row to another.
#[derive(Clone, Copy)]
pub(crate) struct Slide {
    inward: usize,
    outward: usize,
}

impl Slide {
    pub(crate) fn new(from_depth: usize, to_depth: usize) -> Self {
        Self {
            inward: from_depth.saturating_sub(to_depth),
            outward: to_depth.saturating_sub(from_depth),
        }
    }

    #[inline(always)]
    pub(crate) fn apply(self, face: u64) -> u64 {
        let going_right = (face as u32) << self.inward >> self.outward;
        let going_left = ((face >> 32) as u32) >> self.inward << self.outward;
        u64::from(going_right) | u64::from(going_left) << 32
    }
}
