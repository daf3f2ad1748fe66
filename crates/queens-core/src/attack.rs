//! Which squares a board's queens attack. As in the puzzle, nothing shields a square.

use crate::engine::bit;
use crate::row::Row;

/// A row and a column.
pub(crate) type Square = (usize, usize);

/// The queens of `rows[other]` that share a line with `square`, but for one on it.
const fn attackers(rows: &[Row], other: usize, (row, column): Square) -> u32 {
    if other >= rows.len() {
        return 0;
    }
    let (square, distance) = (bit(column), other.abs_diff(row) % 32);
    let lines =
        if other == row { !square } else { square | square << distance | square >> distance };
    rows[other].queens & lines
}

pub(crate) const fn is_attacked(rows: &[Row], square: Square) -> bool {
    if square.0 >= rows.len() || square.1 >= rows.len() {
        return false;
    }
    let mut other = 0;
    while other < rows.len() {
        if attackers(rows, other, square) != 0 {
            return true;
        }
        other += 1;
    }
    false
}

/// Each pair of queens that attack each other, in reading order.
#[derive(Clone)]
pub(crate) struct Conflicts<'a> {
    rows: &'a [Row],
    /// The first queen of the pairs being listed, and the queens to its right.
    first: Square,
    later_in_row: u32,
    /// The row of their second queens, and those of them that are still to be listed.
    other: usize,
    partners: u32,
}

impl<'a> Conflicts<'a> {
    pub(crate) fn new(rows: &'a [Row]) -> Self {
        let later_in_row = rows.first().map_or(0, |top| top.queens);
        Self { rows, first: (0, 0), later_in_row, other: rows.len(), partners: 0 }
    }
}

impl Iterator for Conflicts<'_> {
    type Item = (Square, Square);

    fn next(&mut self) -> Option<Self::Item> {
        while self.partners == 0 {
            if self.other < self.rows.len() {
                self.other += 1;
                self.partners = attackers(self.rows, self.other, self.first);
            } else if self.later_in_row != 0 {
                self.first.1 = take_lowest(&mut self.later_in_row);
                (self.other, self.partners) = (self.first.0, self.later_in_row);
            } else {
                let below = self.first.0.wrapping_add(1);
                self.later_in_row = self.rows.get(below)?.queens;
                self.first.0 = below;
            }
        }
        Some((self.first, (self.other, take_lowest(&mut self.partners))))
    }
}

impl core::iter::FusedIterator for Conflicts<'_> {}

fn take_lowest(columns: &mut u32) -> usize {
    let lowest = columns.trailing_zeros() as usize;
    *columns &= columns.wrapping_sub(1);
    lowest
}
