//! Every kernel against a naive oracle and the OEIS. These tests reach the join's private limits.
//! `cargo xtask kernels` runs them again on emulated CPUs, apart from those named `slow_*`.

mod control;
mod joins;
mod masks;
mod totals;
mod units;

use proptest::test_runner::{Config, RngSeed};

use super::{Counter, Kernel, Plan};
use crate::Cancel;
use crate::join::Work;
use crate::join::limits::Limits;
use crate::join::worker::Worker;
use crate::vector::Portable;

/// OEIS A000170.
const TOTAL: [u128; 19] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    95815104, 666090624,
];
/// OEIS A002562, after the one class of the empty board.
const UNIQUE: [u128; 19] = [
    1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591,
];

/// Every way to make halves, and from whole lists down to every list in pieces.
const LIMITS: [Limits; 5] = [
    Limits { short_tail_rows: 10, whole_band_rows: 14, list_len: 1 << 20 },
    Limits { short_tail_rows: 10, whole_band_rows: 14, list_len: 20 },
    Limits { short_tail_rows: 0, whole_band_rows: 14, list_len: 1 << 20 },
    Limits { short_tail_rows: 0, whole_band_rows: 0, list_len: 1 },
    Limits { short_tail_rows: 0, whole_band_rows: 14, list_len: 20 },
];

/// Set by `cargo xtask kernels`, so that an emulated run cannot quietly test something else.
const EMULATED_KERNEL: &str = "QUEENS_EMULATED_KERNEL";

fn kernels() -> impl Iterator<Item = Kernel> {
    // An emulator is slow, so there only the kernel that it is for gets tested.
    let is_emulated = std::env::var_os(EMULATED_KERNEL).is_some();
    let supported = Kernel::ALL.iter().copied().filter(|kernel| kernel.is_supported());
    supported.take(if is_emulated { 1 } else { usize::MAX })
}

fn join_kernels() -> impl Iterator<Item = Kernel> {
    kernels().filter(|&kernel| kernel != Kernel::Backtrack)
}

fn on(kernel: Kernel) -> Counter {
    Counter::new().kernel(kernel)
}

/// Calls `found` with each solution, comparing every queen with every other.
fn naive(allowed: &[u32], queens: &mut Vec<usize>, found: &mut impl FnMut(&[usize])) {
    let row = queens.len();
    if row == allowed.len() {
        return found(queens);
    }
    for column in (0..allowed.len()).filter(|column| allowed[row] >> column & 1 == 1) {
        let attacks = |(r, &c): (usize, &usize)| c == column || c.abs_diff(column) == row - r;
        if !queens.iter().enumerate().any(attacks) {
            queens.push(column);
            naive(allowed, queens, found);
            queens.pop();
        }
    }
}

fn naive_count(allowed: &[u32]) -> u128 {
    let mut count = 0;
    naive(allowed, &mut Vec::new(), &mut |_| count += 1);
    count
}

fn seeded() -> Config {
    Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(9663),
        failure_persistence: None,
        ..Config::default()
    }
}
