//! The geometry of a half-board: its rows, and what a queen on each square adds to its signature.
//!
//! A signature is one `u64`. Each diagonal that runs on into the other half is a bit:
//!
//! ```text
//!  63  62 ..                 .. width  width - 1 ..       0
//!  0 | symmetry key | going left      | going right        |
//! ```
//!
//! Signatures combine by exclusive or. For diagonals that is a plain union, since queens that fit
//! together share none.

use crate::join::bits::low_bits;

/// A row that still needs a queen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    /// How many rows it lies behind the half's innermost one.
    pub(crate) depth: usize,
    /// A bit for each column that is open.
    pub(crate) allowed: u32,
}

/// One half of a board, seen from its own edge, so that a top and a bottom can be the same shape.
#[derive(Clone, Debug)]
pub(crate) struct Shape {
    /// The number of columns of the board.
    pub(crate) size: usize,
    /// The distance between the innermost rows of the two halves.
    pub(crate) gap: usize,
    /// From the edge inward.
    pub(crate) rows: Vec<Row>,
    /// How many rows, from the edge, make up the symmetry key; 0 for a board without one.
    pub(crate) key_rows: usize,
}

impl Shape {
    /// How many diagonals of each direction meet both halves.
    pub(crate) fn width(&self) -> usize {
        self.size.saturating_sub(self.gap)
    }

    /// The position of the key's lowest bit in a signature.
    pub(crate) fn key_shift(&self) -> usize {
        2 * self.width()
    }

    /// The bits of the key that the first `rows` rows settle.
    pub(crate) fn key_settled_by(&self, rows: usize) -> u64 {
        let key = low_bits(self.key_rows.saturating_sub(1));
        (key & !low_bits(self.key_rows.saturating_sub(rows))) << self.key_shift()
    }

    /// What a queen in `self.rows[row]` adds to the signature.
    pub(crate) fn signature(&self, row: usize, column: usize) -> u64 {
        let depth = self.rows[row].depth;
        let going_right = (1u64 << column << depth) & low_bits(self.width());
        let going_left = 1u64 << column >> depth >> self.gap;
        going_right | going_left << self.width() | self.key(row, column) << self.key_shift()
    }

    /// The key has a bit for each later row, set if its queen and the edge row's are on opposite
    /// sides of the board.
    fn key(&self, row: usize, column: usize) -> u64 {
        if row >= self.key_rows || column >= self.size / 2 {
            0
        } else if row == 0 {
            low_bits(self.key_rows - 1)
        } else {
            1 << (self.key_rows - 1 - row)
        }
    }
}
