//! The placements of a walked quarter, in the order in which step 5 reads them.
//!
//! A placement's *prefix* is its queens in the few innermost rows, and its *tail* is the others. A
//! *batch* is up to eight tails with the same prefix and the same set of columns. It is stored as
//! the number of that set, and then each tail's place in each of the [`Tables`](super::tables).
//! The batches of a prefix are sorted by length, so that each length has a loop of its own with no
//! branch to mispredict.

use std::iter::from_fn;

use crate::buffer::Buffer;
use crate::colours::quarter::{Quarter, QuarterRow};

/// The most rows of a prefix, and of a tail. No quarter with room has over 12.
pub(super) const MAX_DEPTH: usize = 7;
pub(in crate::colours) const MAX_TAIL: usize = 5;
pub(super) const LONGEST_BATCH: usize = 8;

/// A quarter's placements on some sets of columns.
#[derive(Default)]
pub(in crate::colours) struct Walk {
    pub(super) quarter: Quarter,
    /// The number of rows in a prefix.
    pub(super) depth: usize,
    /// The fields of one [`Prefix`] after another. Even one with no batches is there, so walks with
    /// the same prefix rows keep in step.
    pub(super) prefixes: Buffer<u16>,
}

/// All the placements with one prefix.
#[derive(Clone, Copy)]
pub(super) struct Prefix<'a> {
    /// The column of each queen, from the innermost row outward.
    pub(super) columns: &'a [u16; MAX_DEPTH],
    /// For each row of a tail, the columns whose squares the prefix leaves free.
    pub(super) open: &'a [u16; MAX_TAIL],
    /// How many batches have each length.
    pub(super) counts: &'a [u16; LONGEST_BATCH],
    pub(super) batches: &'a [u16],
}

impl Walk {
    /// The rows of a tail, and then those of a prefix, all from the edges inward.
    #[inline(always)]
    pub(super) fn rows(&self) -> (&[QuarterRow], &[QuarterRow]) {
        self.quarter.rows.split_at(self.quarter.rows.len() - self.depth)
    }

    /// How many tables a tail takes. Hardly any time is spent where one would do.
    #[inline(always)]
    pub(super) fn tables(&self) -> usize {
        self.rows().0.len().div_ceil(2).max(2)
    }

    pub(super) fn prefixes(&self) -> impl Iterator<Item = Prefix<'_>> {
        let (mut rest, tables) = (self.prefixes.values(), self.tables());
        from_fn(move || {
            let (columns, open, counts, batches);
            (columns, rest) = rest.split_first_chunk()?;
            (open, rest) = rest.split_first_chunk()?;
            (counts, rest) = rest.split_first_chunk()?;
            let sizes = (1..)
                .zip(counts)
                .map(|(length, &count)| (1 + length * tables) * usize::from(count));
            (batches, rest) = rest.split_at(sizes.sum());
            Some(Prefix { columns, open, counts, batches })
        })
    }
}
