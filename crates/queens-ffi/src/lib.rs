//! The core as a C static library. The doc comments here become those of `include/queens.h`.

#![cfg_attr(any(target_os = "none", feature = "bare"), no_std)]
#![allow(unsafe_code)]
// The contract for pointers is the same for every function. It is stated once, in `cbindgen.toml`,
// for the top of the header.
#![allow(clippy::missing_safety_doc, clippy::undocumented_unsafe_blocks)]

pub mod board;
pub mod conflicts;
pub mod count;
mod pointers;
pub mod saved;
pub mod search;
pub mod solver;
mod state;
pub mod status;
pub mod symmetry;
pub mod tables;
pub mod tally;

/// The largest size of board.
pub const QUEENS_MAX_SIZE: usize = 32;

const _: () = assert!(QUEENS_MAX_SIZE == queens_core::MAX_SIZE);

/// Required, but never linked in: `cargo xtask firmware` checks that nothing can panic.
#[cfg(any(target_os = "none", feature = "bare"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
