//! The sizes at which the join changes its ways. They affect speed and memory, never an answer.

use crate::memory::MIB;
use crate::units::MemoryNeed;

/// With more memory than this, the limits are the same.
pub(super) const MOST_BYTES: u64 = 1536 * MIB;
/// What a worker needs for each signature of its longest list: two lists, the split's scratch
/// lists, and room for each to grow.
const BYTES_PER_SIGNATURE: u64 = 64;
/// Up to this many rows, bands take next to no memory.
const ROWS_OF_SMALL_BANDS: usize = 8;
/// The memory from which a worker can afford whole bands for one row more, two more, and so on.
const BYTES_FOR_WHOLE_BANDS: [u64; 6] =
    [4 * MIB, 8 * MIB, 16 * MIB, 64 * MIB, 256 * MIB, MOST_BYTES];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// The most rows of a half whose tails are so short that they are simply listed.
    pub(crate) short_tail_rows: usize,
    /// The most rows of a half whose band is built for every set of rows at once.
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

    /// The same for a board with blocked squares, whose lists are shorter too.
    pub(crate) fn for_masks(size: usize) -> Self {
        Self { short_tail_rows: 10, ..Self::for_size(size) }
    }

    /// These limits, lowered until a worker is likely to stay within `bytes`.
    pub(crate) fn within(self, bytes: u64) -> Self {
        let list_len = usize::try_from(bytes / BYTES_PER_SIGNATURE).unwrap_or(usize::MAX);
        let affordable = BYTES_FOR_WHOLE_BANDS.iter().take_while(|&&need| need <= bytes).count();
        let rows = ROWS_OF_SMALL_BANDS + affordable;
        Self {
            short_tail_rows: self.short_tail_rows.min(rows),
            whole_band_rows: self.whole_band_rows.min(rows),
            list_len: self.list_len.min(list_len),
        }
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
    // A list can pass its limit by the halves on one set of rows, which are many on a long half.
    let least = if free_columns < 30 { wanted.min(32) } else { 64 };
    MemoryNeed { wanted: wanted * MIB, least: least * MIB }
}
