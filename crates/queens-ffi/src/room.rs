//! How many 8-byte words each state takes in a library for boards of up to `rows`.
//!
//! `xtask` compiles this file too, for the header of such a library, and `State` stops the build if
//! a value does not fit. The figures are the same on every target, as an Arduino library has one
//! header for all its archives.

pub(crate) const fn board(rows: usize) -> usize {
    1 + rows
}

pub(crate) const fn dealer(rows: usize) -> usize {
    12 + 2 * rows + rows.div_ceil(8)
}

pub(crate) const fn search(rows: usize) -> usize {
    3 + 2 * rows
}

pub(crate) const fn solver(rows: usize) -> usize {
    8 + rows
}

pub(crate) const fn tally(rows: usize) -> usize {
    5 + 2 * rows
}
