//! Counts of empty boards, against the OEIS.

use std::ops::RangeInclusive;

use super::*;
use crate::count::Plan;
use crate::count::symmetric::fixed_by_turns;

fn assert_matches_oeis(kernel: Kernel, sizes: RangeInclusive<usize>) {
    for size in sizes {
        assert_eq!(on(kernel).total(size).unwrap(), TOTAL[size], "{kernel} {size}");
        assert_eq!(on(kernel).unique(size).unwrap(), UNIQUE[size], "{kernel} {size}");
    }
}

/// The engine's own tests hold its first choice to the CPU.
#[test]
fn the_fastest_kernel_is_the_engines_first_choice() {
    let first = queens_count::Vectors::available().next().unwrap();
    assert_eq!(Kernel::fastest().name(), first.name());
}

#[test]
fn every_kernel_matches_oeis_to_13() {
    for kernel in kernels() {
        assert_matches_oeis(kernel, 0..=13);
    }
}

#[test]
fn the_fastest_kernel_matches_oeis_where_lists_are_worth_sorting() {
    assert_eq!(Counter::new().total(16).unwrap(), TOTAL[16]);
}

#[test]
#[ignore = "slow"]
fn slow_join_kernels_match_oeis_to_16() {
    for kernel in join_kernels() {
        assert_matches_oeis(kernel, 14..=16);
    }
}

#[test]
#[ignore = "slow"]
fn slow_backtracking_matches_oeis_to_16_and_the_fastest_kernel_to_18() {
    assert_matches_oeis(Kernel::Backtrack, 14..=16);
    assert_matches_oeis(Kernel::fastest(), 17..=18);
    assert_eq!(Counter::new().plan(Plan::Halves8).total(18).unwrap(), TOTAL[18]);
}

#[test]
#[ignore = "slow"]
fn slow_symmetric_search_matches_oeis() {
    // A032522 (half turn) and A033148 (quarter turn).
    for (size, half, quarter) in [(19, 44_184, 0), (20, 144_620, 480), (21, 375_664, 704)] {
        assert_eq!(
            fixed_by_turns(size, &Counter::new().pool()).unwrap(),
            half + 2 * quarter,
            "{size}"
        );
    }
}
