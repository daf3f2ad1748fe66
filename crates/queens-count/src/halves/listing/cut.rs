//! How the columns of a half are ordered, and shared between its band and its tails.

use super::shape::{MAX_ROWS, Shape};
use super::sieve::Key;
use crate::bits::low_bits;

pub(crate) struct Cut {
    order: [u8; MAX_ROWS],
    in_band: usize,
    len: usize,
    /// The key, and how many of the band's columns settle it.
    pub(crate) key: Option<(Key, usize)>,
}

impl Cut {
    /// Takes first the `columns` that change least from unit to unit: from right to left, except
    /// that with a key, all those on the left side lead. That also settles the key within the band.
    /// If the band cannot hold them all, the right side leads, which settles it just as well.
    #[inline(always)]
    pub(crate) fn new(shape: &Shape, mut columns: u32, key: Option<Key>, is_short: bool) -> Self {
        let in_band = shape.rows - tail_columns(shape, columns, key.is_some(), is_short);
        let first = match key.map(|key| columns & key.left) {
            None => 0,
            Some(left) if left.count_ones() as usize <= in_band => left,
            Some(left) => columns ^ left,
        };
        let mut order = [0; MAX_ROWS];
        for slot in &mut order[..shape.rows] {
            let column = if columns & first != 0 { columns & first } else { columns }.ilog2();
            (*slot, columns) = (column as u8, columns ^ 1 << column);
        }
        let key = key.map(|key| (key, first.count_ones() as usize));
        Self { order, in_band, len: shape.rows, key }
    }

    #[inline(always)]
    pub(crate) fn band(&self) -> &[u8] {
        &self.order[..self.in_band]
    }

    #[inline(always)]
    pub(crate) fn tails(&self) -> &[u8] {
        &self.order[self.in_band..self.len]
    }
}

/// How many of `columns` are left for the tails. With fewer, more of the pairs tested fit, but the
/// band is larger and serves fewer units.
#[inline(always)]
fn tail_columns(shape: &Shape, columns: u32, has_key: bool, is_short: bool) -> usize {
    let usual = match shape.rows {
        ..=2 => return 1,
        rows if !is_short => return rows / 2,
        3..=5 => return 2,
        rows if has_key => return 2 + usize::from(rows >= 9),
        rows => 2 + usize::from(rows >= 10),
    };
    // The units that share a band are those whose tails lie left of it. If there is hardly room
    // there, the band is not worth its last column.
    let band = (0..usual).fold(columns, |columns, _| columns & (columns - 1));
    let room = u64::from(shape.allowed_columns) & low_bits(band.trailing_zeros() as usize);
    usual + usize::from(room.count_ones() as usize <= usual + 1)
}
