//! The join on every kernel, against a naive oracle and the OEIS.

mod example;
mod masks;
mod pinned;
mod totals;
mod units;

use super::limits::Limits;

/// Every way to make halves, and from whole lists down to every list in pieces.
const LIMITS: [Limits; 5] = [
    Limits { short_tail_rows: 10, whole_band_rows: 14, list_len: 1 << 20 },
    Limits { short_tail_rows: 10, whole_band_rows: 14, list_len: 20 },
    Limits { short_tail_rows: 0, whole_band_rows: 14, list_len: 1 << 20 },
    Limits { short_tail_rows: 0, whole_band_rows: 0, list_len: 1 },
    Limits { short_tail_rows: 0, whole_band_rows: 14, list_len: 20 },
];
