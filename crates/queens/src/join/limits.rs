//! The sizes at which the join changes its ways. They affect speed and memory, never an answer.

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

    /// About the most memory that one thread needs for the empty board of `size`, bands included.
    pub(crate) fn peak_bytes(size: usize) -> u64 {
        // Measured peaks, rounded up. They stop growing once the lists reach their limit.
        let mebibytes = match size {
            ..=19 => 8,
            20..=21 => 16,
            22..=23 => 64,
            24..=25 => 256,
            _ => 1536,
        };
        mebibytes << 20
    }
}
