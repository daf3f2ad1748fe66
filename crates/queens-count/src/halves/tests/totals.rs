//! Counts of empty boards, against the OEIS.

use super::LIMITS;
use crate::halves::EmptyBoard;
use crate::testing::{TOTAL, fastest, kernels, total};

#[test]
fn limits_never_change_a_total() {
    for vectors in kernels() {
        for limits in LIMITS {
            let largest = if limits.list_len > 1 { 12 } else { 10 };
            for (size, &expected) in TOTAL[..=largest].iter().enumerate() {
                let board = EmptyBoard::new(size).with_limits(limits);
                assert_eq!(total(&board, vectors), expected, "{vectors:?} {limits:?}");
            }
        }
    }
}

#[test]
fn short_keys_never_change_a_total() {
    for size in [12, 13] {
        for key_rows in 1..=6 {
            let board = EmptyBoard::new(size).with_key_rows(key_rows);
            assert_eq!(total(&board, fastest()), TOTAL[size], "{key_rows}");
        }
    }
}
