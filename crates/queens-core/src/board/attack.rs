//! Which squares a board's queens attack. As in the puzzle, nothing shields a square.

use super::row::Row;
use crate::base::masks::{bit, first_columns};

/// A row and a column.
pub(crate) type Square = (usize, usize);

/// What `queens` attack in the row that is `distance` away.
#[inline(always)]
pub(crate) const fn spread(queens: u32, distance: usize) -> u32 {
    queens | queens << (distance % 32) | queens >> (distance % 32)
}

/// The queens of `rows[other]` that share a line with `square`, but for one on it.
const fn attackers(rows: &[Row], other: usize, (row, column): Square) -> u32 {
    if other >= rows.len() {
        return 0;
    }
    let lines = if other == row { !bit(column) } else { spread(bit(column), other.abs_diff(row)) };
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

pub(crate) const fn free_in_row(rows: &[Row], row: usize) -> u32 {
    if row >= rows.len() || rows[row].queens != 0 {
        return 0;
    }
    let (mut taken, mut other) = (rows[row].blocked, 0);
    while other < rows.len() {
        if rows[other].queens != 0 {
            taken |= spread(rows[other].queens, other.abs_diff(row));
        }
        other += 1;
    }
    first_columns(rows.len()) & !taken
}

/// The first of the [`Conflicts`], for a `const fn`. It always starts with the first queen of a
/// row, since she attacks any other there.
pub(crate) const fn first_conflict(rows: &[Row]) -> Option<(Square, Square)> {
    let mut row = 0;
    while row < rows.len() {
        let first = (row, lowest(rows[row].queens));
        let mut other = row;
        while rows[row].queens != 0 && other < rows.len() {
            let partners = attackers(rows, other, first);
            if partners != 0 {
                return Some((first, (other, lowest(partners))));
            }
            other += 1;
        }
        row += 1;
    }
    None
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

/// The first column of a mask.
// A Cortex-M0 has no instruction for this, and would get a table at each use.
#[inline(never)]
pub(crate) const fn lowest(columns: u32) -> usize {
    columns.trailing_zeros() as usize
}

pub(crate) fn take_lowest(columns: &mut u32) -> usize {
    let lowest = lowest(*columns);
    *columns &= columns.wrapping_sub(1);
    lowest
}
