//! A set of columns is a mask, with bit `c` for column `c`.

/// The mask of one column.
pub(crate) const fn bit(column: usize) -> u32 {
    1 << (column % 32)
}

/// The mask of the columns `0..count`.
pub(crate) const fn first_columns(count: usize) -> u32 {
    if count < 32 { !(u32::MAX << count) } else { u32::MAX }
}
