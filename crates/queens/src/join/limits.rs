//! The bounds that keep the join's memory in check. They change its speed, never its answer.

/// How widely a half's bands are shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Built once, for every set of columns, and used by all threads.
    Board,
    /// Built for the columns of one unit.
    Unit,
    /// Built for one way to deal a unit's columns between the two bands.
    Deal,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// The most rows of a half whose bands are built once for the board.
    pub(crate) board_scope_rows: usize,
    /// The most rows of a half whose bands are built once for a unit.
    pub(crate) unit_scope_rows: usize,
    /// The most signatures in a list. A unit with more is counted in pieces.
    pub(crate) list_len: usize,
}

impl Limits {
    /// Each piece of a unit has to be listed anew, so larger boards get longer lists.
    pub(crate) fn for_size(size: usize) -> Self {
        let list_len = if size <= 24 { 4 << 20 } else { 24 << 20 };
        Self { board_scope_rows: 10, unit_scope_rows: 13, list_len }
    }

    /// About the most memory that one thread needs for the empty board of `size`, bands included.
    pub(crate) fn peak_bytes(size: usize) -> u64 {
        // Measured peaks, rounded up. They stop growing once the lists reach their limit.
        let mebibytes = match size {
            ..=16 => 8,
            17..=18 => 32,
            19..=20 => 96,
            21 | 24..=25 => 256,
            22..=23 => 64,
            _ => 1536,
        };
        mebibytes << 20
    }

    /// The scope for a half of `rows` rows on a board with these free `columns`.
    pub(crate) fn scope(&self, rows: usize, columns: u32) -> Scope {
        let longer_half = (columns.count_ones() as usize).div_ceil(2);
        if longer_half <= self.board_scope_rows {
            Scope::Board
        } else if rows <= self.unit_scope_rows {
            Scope::Unit
        } else {
            Scope::Deal
        }
    }
}
