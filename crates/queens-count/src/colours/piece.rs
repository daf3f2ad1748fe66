//! The rows and columns of a unit that have to be counted.

use std::cmp::Ordering;
use std::slice::Chunks;

use super::class::{Class, Colour};
use super::limits::Limits;

/// As much of a unit as the limits allow at once.
pub(super) struct Piece<'a> {
    pub(super) class: &'a Class,
    /// The sparser colour, whose counts are stored, and the other.
    pub(super) colours: [Colour; 2],
    /// The sets of dark rows that decide the sliced quarters of those colours. Each also decides
    /// the walked quarters of the opposite colour.
    pub(super) rows: [Vec<u32>; 2],
    /// For each of `rows[0]` and then each of `rows[1]`, the rows' weight, or 0 if they lack room.
    pub(super) weights: Vec<u16>,
    pub(super) limits: Limits,
}

impl<'a> Piece<'a> {
    /// Leaves out the rows that add nothing.
    pub(super) fn new(
        class: &'a Class,
        even_rows: &[u32],
        odd_rows: &[u32],
        limits: Limits,
    ) -> Self {
        let weight = |a, b| class.rows_weight(a, b) * u16::from(class.has_room(a, b));
        let (mut even, mut odd) = (even_rows.to_vec(), odd_rows.to_vec());
        even.retain(|&a| odd_rows.iter().any(|&b| weight(a, b) > 0));
        odd.retain(|&b| even_rows.iter().any(|&a| weight(a, b) > 0));
        let colours = class.sparser_first();
        let rows = if colours[0] == Colour::Dark { [even, odd] } else { [odd, even] };
        let mut piece = Self { class, colours, rows, weights: Vec::new(), limits };
        for first in 0..piece.rows[0].len() {
            for second in 0..piece.rows[1].len() {
                let [a, b] = piece.dark_rows([first, second]);
                piece.weights.push(weight(a, b));
            }
        }
        piece
    }

    /// Cuts the *c* into blocks that are about equal.
    pub(super) fn blocks<'c>(&self, sets: &'c [u32]) -> Chunks<'c, u32> {
        let blocks = sets.len().div_ceil(self.limits.block_sets);
        sets.chunks(sets.len().div_ceil(blocks.max(1)).max(1))
    }

    /// The *a* and *b* at these indices of `rows`.
    pub(super) fn dark_rows(&self, [first, second]: [usize; 2]) -> [u32; 2] {
        let [first, second] = [self.rows[0][first], self.rows[1][second]];
        if self.colours[0] == Colour::Dark { [first, second] } else { [second, first] }
    }

    /// The *c* and the *d* that have any weight.
    pub(super) fn column_sets(&self) -> [Vec<u32>; 2] {
        let class = self.class;
        let [largest, _] = self.dark_rows(self.rows.each_ref().map(|rows| rows.len() - 1));
        let (mut even, mut odd) = (class.even_sets.clone(), class.odd_sets.clone());
        even.retain(|&c| class.columns_weight(largest, c, Ordering::Less) > 0);
        odd.retain(|&d| class.compare_odd(d, largest).is_le());
        [even, odd]
    }
}
