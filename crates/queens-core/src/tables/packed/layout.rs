//! The bits of a packed table, which `docs/tables.md` defines.
//!
//! A record is the least solution of a symmetry class, without its last row. The classes of eight
//! come first, then those of four, two and one, so that an index finds its record by arithmetic.

use crate::base::masks::{bit, first_columns};

/// The bits that hold a column.
#[must_use]
pub const fn column_bits(size: usize) -> u32 {
    usize::BITS - size.saturating_sub(1).leading_zeros()
}

/// The bits that hold a record.
#[must_use]
pub const fn record_bits(size: usize) -> u32 {
    column_bits(size).wrapping_mul(size.saturating_sub(1) as u32)
}

/// The bytes that the records of so many `classes` take.
#[must_use]
pub const fn packed_len(size: usize, classes: usize) -> usize {
    (record_bits(size) as u64 * classes as u64).div_ceil(8) as usize
}

/// Packs the `least` solution of each class, given in lexicographic order, into `bytes`, and says
/// how many classes have 8, 4, 2 and 1 members.
///
/// # Panics
///
/// Unless each is a solution of `size`, and `bytes` has room for [`packed_len`]. It must be zeroed.
pub const fn pack(size: usize, least: &[&[u8]], bytes: &mut [u8]) -> [u32; 4] {
    let mut classes = [0; 4];
    let (width, mut position) = (column_bits(size) as u64, 0);
    let mut group = 0;
    while group < classes.len() {
        let mut remaining = least;
        while let [columns, rest @ ..] = remaining {
            remaining = rest;
            if class_len(columns) != 8 >> group {
                continue;
            }
            classes[group] += 1;
            let mut row = 0;
            while row + 1 < size {
                let (byte, field) =
                    ((position / 8) as usize, (columns[row] as u16) << (position % 8));
                bytes[byte] |= field as u8;
                if field > 0xFF {
                    bytes[byte + 1] |= (field >> 8) as u8;
                }
                (position, row) = (position + width, row + 1);
            }
        }
        group += 1;
    }
    classes
}

/// No solution of over one row is its own mirror image, so only turns make a class smaller.
const fn class_len(columns: &[u8]) -> u8 {
    let [_, _, ..] = columns else { return 1 };
    let last = columns.len() - 1;
    let (mut len, mut row) = (2, 0);
    while row <= last {
        let column = columns[row] as usize;
        if columns[last - row] as usize != last - column {
            return 8;
        }
        if columns[column] as usize != last - row {
            len = 4;
        }
        row += 1;
    }
    len
}

/// The columns in a record.
#[inline(never)]
pub(super) const fn unpack<const N: usize>(bytes: &[u8], record: u32) -> [u8; N] {
    let (width, mut position) = (column_bits(N), record.wrapping_mul(record_bits(N)));
    // Each column comes once, so their sum gives away the last.
    let (mut columns, mut left_over) = ([0; N], (N * N.saturating_sub(1) / 2) as u8);
    let mut row = 0;
    while row + 1 < N {
        let byte = (position / 8) as usize;
        let window = byte_at(bytes, byte) | byte_at(bytes, byte.wrapping_add(1)) << 8;
        columns[row] = (window >> (position % 8)) as u8 & ((1 << width) - 1);
        left_over = left_over.wrapping_sub(columns[row]);
        (position, row) = (position.wrapping_add(width), row + 1);
    }
    if row < N {
        columns[row] = left_over % 32;
    }
    columns
}

/// Whether `columns`, each below 32, are a solution, in a time that grows only as their number.
#[inline(never)]
pub(super) const fn is_solution(columns: &[u8]) -> bool {
    let (mut taken, mut left, mut right) = (0, 0, 0);
    let mut rest = columns;
    while let [column, below @ ..] = rest {
        let queen = bit(*column as usize);
        if queen & (left | right) != 0 {
            return false;
        }
        (taken, left, right) = (taken | queen, (left | queen) >> 1, (right | queen) << 1);
        rest = below;
    }
    taken == first_columns(columns.len())
}

/// A member of the class of `least`. The bits of `member` transpose the board (2), and then flip it
/// left to right (1) and top to bottom (4). A class of four or two has the first four or two.
#[inline(never)]
pub(super) const fn image<const N: usize>(least: &[u8; N], member: u8) -> [u8; N] {
    let (mut columns, last) = ([0; N], N.wrapping_sub(1));
    let mut row = 0;
    while row < N {
        let column = least[row] as usize;
        let (y, x) = if member & 2 == 0 { (row, column) } else { (column, row) };
        let x = if member & 1 == 0 { x } else { last.wrapping_sub(x) };
        let y = if member & 4 == 0 { y } else { last.wrapping_sub(y) };
        if y < N {
            columns[y] = x as u8;
        }
        row += 1;
    }
    columns
}

const fn byte_at(bytes: &[u8], index: usize) -> u32 {
    if index < bytes.len() { bytes[index] as u32 } else { 0 }
}
