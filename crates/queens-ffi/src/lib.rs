//! The core as a C static library. The doc comments here become those of `include/queens.h`.

#![no_std]
#![allow(unsafe_code)]
// The contract for pointers is the same for every function. It is stated once, in `cbindgen.toml`,
// for the top of the header.
#![allow(clippy::missing_safety_doc, clippy::undocumented_unsafe_blocks)]

#[cfg(all(target_os = "none", not(feature = "bare")))]
compile_error!("`cargo build` makes no C library: run `cargo xtask c-package` instead");

#[cfg(all(target_arch = "arm", target_os = "none"))]
mod arm_memory;
pub mod board;
pub mod conflicts;
pub mod count;
pub mod dealer;
pub mod hint;
mod pointers;
mod room;
pub mod saved;
pub mod search;
pub mod solver;
mod state;
pub mod status;
pub mod symmetry;
pub mod tables;
pub mod tally;

/// What `--max-size` asked for, if anything.
const CHOSEN_MAX_SIZE: Option<usize> = match option_env!("QUEENS_FFI_MAX_SIZE") {
    None => None,
    Some(text) => match usize::from_str_radix(text, 10) {
        Ok(size) => Some(size),
        Err(_) => panic!("QUEENS_FFI_MAX_SIZE is not a number"),
    },
};

/// The largest size of board. The header has it from `cbindgen.toml`.
const QUEENS_MAX_SIZE: usize = match CHOSEN_MAX_SIZE {
    Some(size) => size,
    None => queens_core::MAX_SIZE,
};

/// Required, but never linked in: `cargo xtask firmware` checks that nothing can panic.
#[cfg(feature = "bare")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
