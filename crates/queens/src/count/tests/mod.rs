//! Every kernel against the OEIS, and the control of a count. `cargo xtask kernels` runs these
//! again on emulated CPUs, apart from those named `slow_*`.

mod control;
mod totals;

use super::{Counter, Kernel};
use crate::cancel::Cancel;

/// OEIS A000170.
const TOTAL: [u128; 19] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    95815104, 666090624,
];
/// OEIS A002562, after the one class of the empty board.
const UNIQUE: [u128; 19] = [
    1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591,
];

/// Set by `cargo xtask kernels`.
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
