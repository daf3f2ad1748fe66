//! What the tests share. `cargo xtask kernels` runs them again on emulated CPUs, apart from those
//! named `slow_*`.

use proptest::test_runner::{Config, RngSeed};

use crate::cancel::Cancel;
use crate::units::Units;
use crate::vector::Vectors;

/// OEIS A000170.
pub(crate) const TOTAL: [u128; 19] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    95815104, 666090624,
];

/// Set by `cargo xtask kernels`, so that an emulated run cannot quietly test something else.
pub(crate) const EMULATED_KERNEL: &str = "QUEENS_EMULATED_KERNEL";

/// The kernels to test. An emulator is slow, so there only the one that it is for.
pub(crate) fn kernels() -> impl Iterator<Item = Vectors> {
    let is_emulated = std::env::var_os(EMULATED_KERNEL).is_some();
    Vectors::available().take(if is_emulated { 1 } else { usize::MAX })
}

pub(crate) fn fastest() -> Vectors {
    Vectors::available().next().unwrap()
}

/// The values of these units, from one worker with no bound on its memory.
pub(crate) fn values(
    board: &dyn Units,
    vectors: Vectors,
    units: impl IntoIterator<Item = u64>,
) -> Vec<u128> {
    let mut worker = board.worker(vectors, &Cancel::new(), u64::MAX);
    units.into_iter().map(|unit| worker.value(unit).unwrap()).collect()
}

/// The sum of all the units.
pub(crate) fn total(board: &dyn Units, vectors: Vectors) -> u128 {
    values(board, vectors, 0..board.units()).into_iter().sum()
}

/// Calls `found` with each solution, comparing every queen with every other.
pub(crate) fn naive(allowed: &[u32], queens: &mut Vec<usize>, found: &mut impl FnMut(&[usize])) {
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

pub(crate) fn naive_count(allowed: &[u32]) -> u128 {
    let mut count = 0;
    naive(allowed, &mut Vec::new(), &mut |_| count += 1);
    count
}

pub(crate) fn seeded() -> Config {
    Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(9663),
        failure_persistence: None,
        ..Config::default()
    }
}
