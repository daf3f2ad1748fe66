//! How much of a unit is taken at a time. This affects speed and memory, never an answer.

use super::class::{Class, MAX_COLUMNS_WEIGHT};
use super::counts::MAX_BLOCK;
use super::meeting::MAX_TAIL;
use crate::memory::MIB;
use crate::units::MemoryNeed;

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// The most sets of even rows, and of odd rows. Each quarter is listed once for so many.
    pub(super) row_sets: usize,
    /// The most sets of even columns, which make a *block*.
    pub(super) block_sets: usize,
    /// The most sets of odd columns.
    pub(super) walk_sets: usize,
    /// A prefix leaves at least this many rows of a walked quarter, where it has them.
    pub(super) tail_rows: usize,
    /// A stored count with a bit above these is worked out again on its own.
    pub(super) count_bits: u32,
}

impl Limits {
    pub(super) const WIDEST: Self = Self {
        row_sets: 8,
        block_sets: MAX_BLOCK,
        walk_sets: 1 << 14,
        tail_rows: 4,
        // With its weight, a count still has to fit an entry.
        count_bits: u16::BITS - MAX_COLUMNS_WEIGHT.ilog2(),
    };

    /// Limits under which `class` takes less memory, if there are any. The cheapest loss comes first.
    pub(super) fn tighter(self, class: &Class) -> Option<Self> {
        let (row_sets, walk_sets) = (self.row_sets, self.walk_sets.min(class.odd_sets.len()));
        if row_sets > 1 {
            Some(Self { row_sets: row_sets.div_ceil(2), ..self })
        } else if walk_sets > self.block_sets {
            Some(Self { walk_sets: walk_sets.div_ceil(2), ..self })
        } else {
            (self.block_sets > 1).then_some(Self { block_sets: self.block_sets / 2, ..self })
        }
    }

    /// How many of a walked quarter's `rows` make its prefix. Each leaves about a third of the pairs
    /// to test, but in several times as many pieces, so a small board affords fewer.
    pub(super) fn depth(&self, size: usize, rows: usize) -> usize {
        let most = match size {
            ..=19 => 1,
            20..=22 => 2,
            23..=24 => 3,
            25..=27 => 4,
            28..=30 => 5,
            _ => 6,
        };
        rows.saturating_sub(self.tail_rows).min(most).max(rows.saturating_sub(MAX_TAIL))
    }
}

/// What is wanted is the measured peak, rounded up, except that the most crowded units from 31 are
/// taken in pieces. With the least, lists are made so many times over that a count takes up to about
/// twice as long.
pub(super) fn memory_need(size: usize) -> MemoryNeed {
    let (wanted, least) = match size {
        ..=19 => (8, 2),
        20..=21 => (24, 4),
        22..=23 => (48, 12),
        24..=25 => (128, 24),
        26..=27 => (384, 48),
        28 => (1024, 96),
        29 => (1024, 256),
        _ => (2048, 1024),
    };
    MemoryNeed { wanted: wanted * MIB, least: least * MIB }
}
