//! The bits of a packed table, which `docs/tables.md` defines.
//!
//! A record is the least solution of a symmetry class, without its last row. The classes of eight
//! come first, then those of four, two and one, so that an index finds its record by arithmetic.

use crate::engine::bit;

/// The bits that hold a column.
const fn column_bits(size: usize) -> u32 {
    usize::BITS - size.saturating_sub(1).leading_zeros()
}

pub(super) const fn record_bits(size: usize) -> u32 {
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

/// Reads a record into `columns`, whose length is the size, and says whether it is a solution.
#[inline(always)]
pub(super) const fn unpack(bytes: &[u8], record: u32, columns: &mut [u8]) -> bool {
    let size = columns.len();
    let (width, start) = (column_bits(size), record.wrapping_mul(record_bits(size)));
    let mut next = (start / 8) as usize;
    // The bits that are read and not yet used. The first byte has some of the record before.
    let (mut window, mut held) = (byte_at(bytes, next) >> (start % 8), 8 - start % 8);
    let (mut taken, mut left, mut right) = (0u32, 0, 0);
    let mut row = 0;
    while row < size {
        if held < width {
            next = next.wrapping_add(1);
            window |= byte_at(bytes, next) << (held % 8);
            held = held.wrapping_add(8);
        }
        let column =
            if row + 1 < size { window & ((1 << width) - 1) } else { taken.trailing_ones() };
        (window, held) = (window >> width, held.wrapping_sub(width));

        let queen = bit(column as usize);
        if column as usize >= size || queen & (taken | left | right) != 0 {
            return false;
        }
        (taken, left, right) = (taken | queen, (left | queen) >> 1, (right | queen) << 1);
        columns[row] = column as u8;
        row += 1;
    }
    true
}

const fn byte_at(bytes: &[u8], index: usize) -> u32 {
    if index < bytes.len() { bytes[index] as u32 } else { 0 }
}
