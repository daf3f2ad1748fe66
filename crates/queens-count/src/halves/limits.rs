//! The sizes at which the join changes its ways. They affect speed and memory, never an answer.

use crate::memory::MIB;
use crate::units::MemoryNeed;

/// With shorter lists than this, nearly all the time would go to listing.
const SHORTEST_LIST: usize = 1 << 14;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// The most rows of a half whose tails are so short that they are simply listed.
    pub(crate) short_tail_rows: usize,
    /// The most rows of a half whose bands hold every set of rows at once.
    pub(crate) whole_band_rows: usize,
    /// A list is given up soon after it passes this length, and its unit is counted in pieces.
    pub(crate) list_len: usize,
}

impl Limits {
    /// Each piece of a unit has to be listed anew, so larger boards get longer lists.
    pub(crate) fn for_size(size: usize) -> Self {
        let list_len = if size <= 24 { 4 << 20 } else { 24 << 20 };
        // An odd board has shorter lists, with which short tails pay for one more row.
        Self { short_tail_rows: 9 + size % 2, whole_band_rows: 14, list_len }
    }

    /// The same for a board with closed squares, whose lists are shorter too.
    pub(crate) fn for_masks(size: usize) -> Self {
        Self { short_tail_rows: 10, ..Self::for_size(size) }
    }

    /// Limits that need less memory, if there are any.
    pub(crate) fn tighter(self) -> Option<Self> {
        let list_len = self.list_len / 2;
        (list_len >= SHORTEST_LIST).then_some(Self { list_len, whole_band_rows: 12, ..self })
    }
}

/// The memory that a worker needs on a board where so many columns lack a queen.
pub(super) fn memory_need(free_columns: usize) -> MemoryNeed {
    // Measured peaks, rounded up. They stop growing once the lists reach their limit.
    let wanted = match free_columns {
        ..=19 => 8,
        20..=21 => 16,
        22..=23 => 64,
        24..=25 => 256,
        _ => 1536,
    };
    MemoryNeed { wanted: wanted * MIB, least: wanted.min(32) * MIB }
}
