//! The geometry of a half-board, and the two words that describe queens on it.
//!
//! ```text
//! signature   | diagonals that the other half can also use     |
//! rest        | diagonals of this half alone | rows            |
//! ```
//!
//! Two placements fit if they share no bit in either word, and then combine by or.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::bits::{low_bits, positions};

/// The most rows of a half.
pub(crate) const MAX_ROWS: usize = 16;

/// A row that still needs a queen.
#[derive(Clone, Copy, Debug)]
pub struct OpenRow {
    /// Its place on the board, below 32.
    pub number: usize,
    /// A bit for each column that is open.
    pub allowed: u32,
}

impl OpenRow {
    /// The falling and the rising diagonals through these `columns`.
    fn diagonals(self, columns: u32) -> u128 {
        u128::from(columns) << (31 - self.number) | u128::from(columns) << (64 + self.number)
    }
}

/// The squares of one column.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Column {
    /// The words of a lone queen on each row.
    pub(crate) signatures: [u64; MAX_ROWS],
    pub(crate) rests: [u64; MAX_ROWS],
    /// A bit for each row that is open.
    allowed: u32,
}

impl Column {
    /// The open rows on which a queen has none of the `closed` diagonals.
    #[inline(always)]
    pub(crate) fn open_rows(&self, closed: u64) -> u32 {
        if closed == 0 {
            return self.allowed;
        }
        let is_open = |&row: &usize| self.signatures[row] & closed == 0;
        positions(self.allowed.into()).filter(is_open).map(|row| 1 << row).sum()
    }
}

/// The top or the bottom of a board.
#[derive(Debug)]
pub(crate) struct Shape {
    /// Tells it from every other shape, so that work done for one is never reused for another.
    pub(crate) id: u64,
    pub(crate) rows: usize,
    /// The columns that have an open square.
    pub(crate) allowed_columns: u32,
    /// How many bits a signature has.
    pub(crate) signature_bits: usize,
    rest_bits: usize,
    pub(crate) columns: Box<[Column; 32]>,
}

impl Shape {
    /// The two halves of a board that have these rows. Neither has two rows more than the other.
    pub(crate) fn of_halves(halves: [&[OpenRow]; 2]) -> [Self; 2] {
        let in_both = |columns: fn(&OpenRow) -> u32| {
            let used = |rows: &[OpenRow]| {
                rows.iter().fold(0, |all, row| all | row.diagonals(columns(row)))
            };
            used(halves[0]) & used(halves[1])
        };
        let mut in_signature = in_both(|row| row.allowed);
        if halves.iter().any(|rows| rest_bits(rows, in_signature) > 64) {
            // Of all the diagonals, at most 62 cross from one half to the other. A half of `r` rows
            // has at most `2 * (32 - r)` more that meet two of its rows.
            in_signature = in_both(|_| !0);
        }
        halves.map(|rows| Self::new(rows, in_signature))
    }

    fn new(rows: &[OpenRow], in_signature: u128) -> Self {
        let in_rest = in_rest(rows, in_signature);
        let mut columns = Box::new([Column::default(); 32]);
        for (index, row) in rows.iter().enumerate() {
            for column in positions(row.allowed.into()) {
                let (diagonals, column) = (row.diagonals(1 << column), &mut columns[column]);
                column.signatures[index] = packed(diagonals, in_signature);
                column.rests[index] = packed(diagonals, in_rest) << rows.len() | 1 << index;
                column.allowed |= 1 << index;
            }
        }
        let signature_bits = in_signature.count_ones() as usize;
        let rest_bits = rest_bits(rows, in_signature);
        let allowed_columns = rows.iter().fold(0, |all, row| all | row.allowed);
        static SHAPES_MADE: AtomicU64 = AtomicU64::new(0);
        let id = SHAPES_MADE.fetch_add(1, Ordering::Relaxed);
        Self { id, allowed_columns, rows: rows.len(), signature_bits, rest_bits, columns }
    }

    /// Whether both words fit 32 bits.
    pub(crate) fn is_narrow(&self) -> bool {
        self.signature_bits <= 32 && self.rest_bits <= 32
    }

    /// The bits of a rest that stand for rows.
    pub(crate) fn all_rows(&self) -> u32 {
        low_bits(self.rows) as u32
    }

    /// The bit that marks a set of rows as that of tied placements.
    pub(crate) fn tie(&self) -> u32 {
        1 << self.rows
    }
}

/// The diagonals on which two of these `rows` can clash, apart from those `in_signature`.
fn in_rest(rows: &[OpenRow], in_signature: u128) -> u128 {
    let (mut seen, mut in_two_rows) = (0, 0);
    for row in rows {
        in_two_rows |= seen & row.diagonals(row.allowed);
        seen |= row.diagonals(row.allowed);
    }
    in_two_rows & !in_signature
}

fn rest_bits(rows: &[OpenRow], in_signature: u128) -> usize {
    in_rest(rows, in_signature).count_ones() as usize + rows.len()
}

/// A square's two `diagonals`, as far as they are `among` those given, which are packed together.
fn packed(diagonals: u128, among: u128) -> u64 {
    let both = [diagonals & u128::from(u64::MAX), diagonals & !u128::from(u64::MAX)];
    both.map(|bit| u64::from(among & bit != 0) << (among & (bit - 1)).count_ones()).iter().sum()
}
