//! The rows or columns of one parity, as the bits of a set, and the quarters that they cut out.

use std::cmp::Reverse;

use crate::bits::{low_bits, positions};

/// The most lines of one parity.
pub(super) const MAX_LINES: usize = 16;

/// The even rows or columns of a board, or the odd ones. They are listed from the edges inward,
/// and bit `i` of a set stands for line `i` of the list.
pub(super) struct Lines(Vec<usize>);

impl Lines {
    /// Every other line from `first`, which is 0 or 1.
    pub(super) fn new(size: usize, first: usize) -> Self {
        let mut lines: Vec<_> = (first..size).step_by(2).collect();
        lines.sort_by_key(|&line| (Reverse((2 * line + 1).abs_diff(size)), line));
        assert!(lines.len() <= MAX_LINES);
        Self(lines)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// The set of all the lines.
    pub(super) fn all(&self) -> u32 {
        low_bits(self.len()) as u32
    }

    /// The lines of `set`, from the edges inward.
    pub(super) fn of(&self, set: u32) -> impl Iterator<Item = usize> {
        positions(set.into()).map(|bit| self.0[bit])
    }
}

/// The squares of one row of a quarter, by column. Those past the last column are zero.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct QuarterRow {
    /// Each square's two diagonals. A colour has every other diagonal of the board, so its rising
    /// ones take the lowest N bits of a word, and its falling ones the next N.
    pub(super) squares: [u64; MAX_LINES],
    /// The positions of those two bits.
    pub(super) diagonals: [[u8; 2]; MAX_LINES],
}

/// The squares where some rows of one parity cross all the columns of one parity.
#[derive(Default)]
pub(super) struct Quarter {
    /// From the edges inward.
    pub(super) rows: Vec<QuarterRow>,
    /// How many columns there are.
    pub(super) width: usize,
}

impl Quarter {
    pub(super) fn new(size: usize, rows: impl Iterator<Item = usize>, columns: &Lines) -> Self {
        let quarter_row = |row: usize| {
            let mut squares = QuarterRow::default();
            for (index, &column) in columns.0.iter().enumerate() {
                let (rising, falling) = ((row + column) / 2, size + (row + size - 1 - column) / 2);
                squares.squares[index] = 1 << rising | 1 << falling;
                squares.diagonals[index] = [rising as u8, falling as u8];
            }
            squares
        };
        Self { rows: rows.map(quarter_row).collect(), width: columns.len() }
    }
}
