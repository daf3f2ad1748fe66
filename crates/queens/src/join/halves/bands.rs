//! Phase 1, continued: the two bands of a half, laid out so that they are quick to pair.
//!
//! The inner band's placements on each set of columns are cut into *sheets* of 64. For each square
//! of the outer band, a sheet has a mask of its placements that leave that square safe. The AND of
//! an outer placement's masks is then all the inner placements that it fits:
//!
//! ```text
//! outer  . Q . . . . . .     safe[square 1]  = 0110 1101 ...
//!        . . . . Q . . .     safe[square 12] = 1100 0111 ...
//! inner  (64 at a time)      fitting         = 0100 0101 ...
//! ```

use super::band::{Band, Placement, Slide, queen_face};
use super::set_index::SetIndex;
use super::shape::Shape;
use crate::join::bits::positions;
use crate::join::transpose::transpose_words;
use crate::vector::with_best_features;

/// The most placements on a sheet.
pub(crate) const SHEET: usize = 64;

/// A placement on the outer band.
#[derive(Clone, Copy)]
pub(crate) struct Outer {
    pub(crate) signature: u64,
    /// Where each queen's square is among a sheet's masks. The rest point at a mask of all.
    pub(crate) squares: [u8; 8],
}

/// The outer band: a list of placements for each set of columns, in order of their keys.
pub(crate) struct OuterBand {
    pub(crate) rows: usize,
    pub(crate) sets: SetIndex,
    pub(crate) placements: Vec<Outer>,
}

/// The inner band: a few sheets for each set of columns.
pub(crate) struct InnerBand {
    pub(crate) sets: SetIndex,
    /// Where each sheet begins in `signatures`.
    pub(crate) starts: Vec<u32>,
    /// Padded, so that a whole sheet and one more can be read from any start.
    signatures: Vec<u64>,
    /// Padded at the front to a cache line, and at the back so that any `u8` can index a sheet.
    masks: Vec<u64>,
    first_mask: usize,
    masks_per_sheet: usize,
}

pub(crate) struct Bands {
    pub(crate) outer: OuterBand,
    pub(crate) inner: InnerBand,
}

impl Bands {
    /// The first `outer_rows` of `shape` on `outer_columns`, and the others on `inner_columns`.
    pub(crate) fn new(
        shape: &Shape,
        outer_rows: usize,
        outer_columns: u32,
        inner_columns: u32,
    ) -> Self {
        with_best_features(
            #[inline(always)]
            || {
                let cut_depth = shape.rows.get(outer_rows).map_or(0, |row| row.depth);
                // The outer band's squares, column by column: where their diagonals cross the cut.
                let mut squares = Vec::new();
                for column in positions(outer_columns.into()) {
                    for row in &shape.rows[..outer_rows] {
                        let face = Slide::new(row.depth, cut_depth).apply(queen_face(column));
                        squares.push(
                            [face & 0xffff_ffff, face & !0xffff_ffff].map(u64::trailing_zeros),
                        );
                    }
                }
                let inner_rows = (outer_rows..shape.rows.len()).rev();
                let band = Band::new(shape, inner_rows.clone(), cut_depth, inner_columns, |_, _| 0);
                let inner = InnerBand::new(&band, inner_columns, inner_rows.len(), &squares);
                drop(band);
                Self { inner, outer: OuterBand::new(shape, outer_rows, cut_depth, outer_columns) }
            },
        )
    }
}

impl OuterBand {
    #[inline(always)]
    fn new(shape: &Shape, rows: usize, cut_depth: usize, columns: u32) -> Self {
        let square = |row: usize, column: usize| {
            let columns_before = (columns & ((1 << column) - 1)).count_ones() as usize;
            (columns_before * rows + row) as u8
        };
        let band = Band::new(shape, 0..rows, cut_depth, columns, square);
        let past_the_squares = (columns.count_ones() as usize * rows) as u8;
        let filler = u64::from_le_bytes([past_the_squares; 8]).unbounded_shl(8 * rows as u32);
        let outer = |placement: &Placement| Outer {
            signature: placement.signature,
            squares: (placement.labels | filler).to_le_bytes(),
        };
        let mut placements: Vec<Outer> = band.placements.iter().map(outer).collect();
        let settled_key = shape.key_settled_by(rows);
        for entries in band.sets.all_entries().filter(|_| settled_key != 0) {
            placements[entries].sort_unstable_by_key(|outer| outer.signature & settled_key);
        }
        Self { rows, sets: band.sets, placements }
    }
}

impl InnerBand {
    #[inline(always)]
    fn new(band: &Band, columns: u32, rows: usize, squares: &[[u32; 2]]) -> Self {
        let sheets: usize =
            band.sets.all_entries().map(|entries| entries.len().div_ceil(SHEET)).sum();
        let masks_per_sheet = (squares.len() + 1).next_multiple_of(4);
        let mut masks = vec![0; 8 + sheets * masks_per_sheet + 256];
        let first_mask = masks.as_ptr().addr().wrapping_neg() % 64 / 8;
        let mut starts = Vec::with_capacity(sheets);
        let sets = SetIndex::new(
            columns,
            rows,
            #[inline(always)]
            |set| {
                let entries = band.sets.entries(set);
                for (index, sheet) in band.placements[entries.clone()].chunks(SHEET).enumerate() {
                    // The last entry stands for a diagonal that leaves the board before the cut.
                    let mut having = [0; SHEET + 1];
                    having
                        .iter_mut()
                        .zip(sheet)
                        .for_each(|(face, placement)| *face = placement.face);
                    transpose_words(&mut having);
                    let all = u64::MAX >> (SHEET - sheet.len());
                    let safe = &mut masks[first_mask + starts.len() * masks_per_sheet..];
                    for (safe, &[a, b]) in safe.iter_mut().zip(squares) {
                        *safe = all & !(having[a as usize] | having[b as usize]);
                    }
                    safe[squares.len()] = all;
                    starts.push((entries.start + index * SHEET) as u32);
                }
                starts.len()
            },
        );
        let signatures = band.placements.iter().map(|placement| placement.signature);
        let signatures = signatures.chain([0; SHEET + 1]).collect();
        Self { sets, starts, signatures, masks, first_mask, masks_per_sheet }
    }

    pub(crate) fn mean_sheet_len(&self) -> usize {
        self.signatures.len() / self.starts.len().max(1)
    }

    #[inline(always)]
    pub(crate) fn sheet(&self, sheet: usize) -> Sheet<'_> {
        let masks = &self.masks[self.first_mask + sheet * self.masks_per_sheet..];
        let signatures = &self.signatures[self.starts[sheet] as usize..];
        let padded = masks.first_chunk().zip(signatures.first_chunk());
        padded.map(|(safe, signatures)| Sheet { safe, signatures }).expect("both are padded")
    }
}

/// Up to 64 placements on the inner band.
#[derive(Clone, Copy)]
pub(crate) struct Sheet<'a> {
    /// For each of [`Outer::squares`], the placements that leave it safe.
    pub(crate) safe: &'a [u64; 256],
    /// One more than there can be, for the lowest bit of an empty mask.
    pub(crate) signatures: &'a [u64; SHEET + 1],
}
