//! How the columns of a half are ordered, and shared between its band and its tail.

use super::shape::{MAX_ROWS, Shape};
use super::sieve::Key;
use crate::bits::low_bits;

/// Up to this many rows, a short tail is one column.
const ONE_COLUMN_ROWS: usize = 2;
/// Up to this many, it is always two.
const TWO_COLUMN_ROWS: usize = 5;
/// From this many, it is usually three.
const THREE_COLUMN_ROWS: usize = 10;
/// The same where there is a key.
const THREE_COLUMN_ROWS_WITH_KEY: usize = 9;

/// Which code completes the band: see [`short_tails`](super::short_tails) and
/// [`long_tails`](super::long_tails).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TailLength {
    /// One to four columns.
    Short,
    /// Half of the columns.
    Long,
}

/// A unit's key, and the point in a band at which it is applied.
///
/// A half's own key depends only on which rows have their queens on the left. So it is *settled*,
/// that is, known, once all the queens of either side are placed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct KeyTest {
    pub(crate) key: Key,
    /// The band begins with all the columns of one side, of which there are this many.
    pub(crate) settled_after: usize,
}

/// The columns of a half in the order in which they get queens: the band, then the tail.
pub(crate) struct Cut {
    order: [u8; MAX_ROWS],
    in_band: usize,
    len: usize,
    pub(crate) key_test: Option<KeyTest>,
}

impl Cut {
    /// Takes first the `columns` that change least from unit to unit: from right to left, except
    /// that with a key, all those on the left side lead. If the band cannot hold them all, the
    /// right side leads, which settles the key just as well.
    #[inline(always)]
    pub(crate) fn new(shape: &Shape, mut columns: u32, key: Option<Key>, tail: TailLength) -> Self {
        debug_assert_eq!(columns.count_ones() as usize, shape.rows);
        let in_band = shape.rows - tail_columns(shape, columns, key.is_some(), tail);
        let leading = match key.map(|key| columns & key.left) {
            None => 0,
            Some(left) if left.count_ones() as usize <= in_band => left,
            Some(left) => columns ^ left,
        };
        let settled_after = leading.count_ones() as usize;
        debug_assert!(settled_after <= in_band, "the key is settled within the band");

        let mut order = [0; MAX_ROWS];
        for slot in &mut order[..shape.rows] {
            let column = if columns & leading != 0 { columns & leading } else { columns }.ilog2();
            (*slot, columns) = (column as u8, columns ^ 1 << column);
        }
        let key_test = key.map(|key| KeyTest { key, settled_after });
        Self { order, in_band, len: shape.rows, key_test }
    }

    #[inline(always)]
    pub(crate) fn band(&self) -> &[u8] {
        &self.order[..self.in_band]
    }

    #[inline(always)]
    pub(crate) fn tail(&self) -> &[u8] {
        &self.order[self.in_band..self.len]
    }
}

/// How many of `columns` make the tail. With fewer, more of the pairs tested fit, but the band has
/// more placements and serves fewer units. The choice is from timings, and changes no answer.
#[inline(always)]
fn tail_columns(shape: &Shape, columns: u32, has_key: bool, tail: TailLength) -> usize {
    let usual = match shape.rows {
        ..=ONE_COLUMN_ROWS => return 1,
        rows if tail == TailLength::Long => return rows / 2,
        rows if rows <= TWO_COLUMN_ROWS => return 2,
        rows if has_key => return 2 + usize::from(rows >= THREE_COLUMN_ROWS_WITH_KEY),
        rows => 2 + usize::from(rows >= THREE_COLUMN_ROWS),
    };
    // The units that share a band are those whose tails lie left of it. If there is hardly room
    // there, few do, and the band is not worth its last column.
    let band = (0..usual).fold(columns, |columns, _| columns & (columns - 1));
    let room = u64::from(shape.allowed_columns) & low_bits(band.trailing_zeros() as usize);
    usual + usize::from(room.count_ones() as usize <= usual + 1)
}
