//! The geometry of a half-board, and the two words that describe queens on it.
//!
//! ```text
//! signature   | diagonals that the other half can also use     |
//! inner word  | diagonals of this half alone | rows            |
//! ```
//!
//! Two placements on different columns *fit* if they share no bit in either word, and then combine
//! by or. A diagonal on which no two queens could clash gets no bit. Both halves give a diagonal the
//! same bit of the signature, which is all that is kept of a finished half.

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
    /// The diagonals through these `columns`: falling ones in the low 64 bits, rising in the high.
    fn diagonals(self, columns: u32) -> u128 {
        u128::from(columns) << (31 - self.number) | u128::from(columns) << (64 + self.number)
    }
}

/// The squares of one column.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Column {
    /// The words of a lone queen on each row.
    pub(crate) signatures: [u64; MAX_ROWS],
    pub(crate) inners: [u64; MAX_ROWS],
    /// A bit for each row that is open.
    allowed: u32,
}

impl Column {
    /// The open rows on which a queen has none of the `forbidden` diagonals.
    #[inline(always)]
    pub(crate) fn open_rows(&self, forbidden: u64) -> u32 {
        if forbidden == 0 {
            return self.allowed;
        }
        let is_open = |&row: &usize| self.signatures[row] & forbidden == 0;
        positions(self.allowed.into()).filter(is_open).map(|row| 1 << row).sum()
    }
}

/// The top or the bottom of a board.
#[derive(Debug)]
pub(crate) struct Shape {
    /// Tells it from every other shape, so that work done for one is never reused for another.
    pub(crate) id: u64,
    /// How many rows it has. Bit `i` of a set of rows is the `i`th of those it was made from.
    pub(crate) rows: usize,
    /// The columns that have an open square.
    pub(crate) allowed_columns: u32,
    /// How many bits a signature has.
    pub(crate) signature_bits: usize,
    inner_bits: usize,
    pub(crate) columns: Box<[Column; 32]>,
}

impl Shape {
    /// The two halves of a board that have these rows. Their lengths differ by one at most.
    pub(crate) fn of_halves(halves: [&[OpenRow]; 2]) -> [Self; 2] {
        debug_assert!(halves[0].len().abs_diff(halves[1].len()) <= 1);
        let in_both = |columns: fn(&OpenRow) -> u32| {
            let used = |rows: &[OpenRow]| {
                rows.iter().fold(0, |all, row| all | row.diagonals(columns(row)))
            };
            used(halves[0]) & used(halves[1])
        };
        let mut in_signature = in_both(|row| row.allowed);
        if halves.iter().any(|rows| inner_bits(rows, in_signature) > 64) {
            // Blocked squares have left too many diagonals to the inner word, so the signature takes
            // all that cross from one half to the other. Those are at most 62, and a half of `r` rows
            // has at most `2 * (32 - r)` more that meet two of its rows.
            in_signature = in_both(|_| !0);
        }
        halves.map(|rows| Self::new(rows, in_signature))
    }

    fn new(rows: &[OpenRow], in_signature: u128) -> Self {
        let signature_bits = in_signature.count_ones() as usize;
        let inner_bits = inner_bits(rows, in_signature);
        assert!(rows.len() <= MAX_ROWS && signature_bits <= 62 && inner_bits <= 64);
        let in_inner = in_inner(rows, in_signature);
        let mut columns = Box::new([Column::default(); 32]);
        for (index, row) in rows.iter().enumerate() {
            for column in positions(row.allowed.into()) {
                let (diagonals, column) = (row.diagonals(1 << column), &mut columns[column]);
                column.signatures[index] = packed(diagonals, in_signature);
                column.inners[index] = packed(diagonals, in_inner) << rows.len() | 1 << index;
                column.allowed |= 1 << index;
            }
        }
        let allowed_columns = rows.iter().fold(0, |all, row| all | row.allowed);
        static SHAPES_MADE: AtomicU64 = AtomicU64::new(0);
        let id = SHAPES_MADE.fetch_add(1, Ordering::Relaxed);
        Self { id, allowed_columns, rows: rows.len(), signature_bits, inner_bits, columns }
    }

    /// Whether both words fit 32 bits.
    pub(crate) fn is_narrow(&self) -> bool {
        self.signature_bits <= 32 && self.inner_bits <= 32
    }

    /// The bits of an inner word that stand for rows.
    pub(crate) fn all_rows(&self) -> u32 {
        low_bits(self.rows) as u32
    }

    /// The bit that marks a set of rows as that of tied placements.
    pub(crate) fn tie_mark(&self) -> u32 {
        1 << self.rows
    }
}

/// The diagonals on which two of these `rows` can clash, apart from those `in_signature`.
fn in_inner(rows: &[OpenRow], in_signature: u128) -> u128 {
    let (mut seen, mut in_two_rows) = (0, 0);
    for row in rows {
        in_two_rows |= seen & row.diagonals(row.allowed);
        seen |= row.diagonals(row.allowed);
    }
    in_two_rows & !in_signature
}

fn inner_bits(rows: &[OpenRow], in_signature: u128) -> usize {
    in_inner(rows, in_signature).count_ones() as usize + rows.len()
}

/// A square's two `diagonals`, as far as they are `among` those given, which are packed together.
fn packed(diagonals: u128, among: u128) -> u64 {
    let both = [diagonals & u128::from(u64::MAX), diagonals & !u128::from(u64::MAX)];
    both.map(|bit| u64::from(among & bit != 0) << (among & (bit - 1)).count_ones()).iter().sum()
}
