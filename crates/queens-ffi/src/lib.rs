//! The core as a C static library. The doc comments here become those of `include/queens.h`.

#![no_std]
#![allow(unsafe_code)]
// The contract for pointers is the same for every function. It is stated once, in `cbindgen.toml`,
// for the top of the header.
#![allow(clippy::missing_safety_doc, clippy::undocumented_unsafe_blocks)]
// cbindgen turns each constant's formula into C, which has no `div_ceil`.
#![allow(clippy::manual_div_ceil)]

#[cfg(all(target_os = "none", not(feature = "bare")))]
compile_error!("`cargo build` makes no C library: run `cargo xtask c-package` instead");

#[cfg(all(target_arch = "arm", target_os = "none"))]
mod arm_memory;
pub mod board;
pub mod conflicts;
pub mod count;
pub mod dealer;
pub mod game;
pub mod hint;
mod pointers;
pub mod saved;
pub mod search;
pub mod solver;
mod state;
pub mod status;
pub mod symmetry;
pub mod tables;
pub mod tally;

/// The largest size of board, which `--max-size` can lower. The header has it from `cbindgen.toml`.
const QUEENS_MAX_SIZE: usize = match option_env!("QUEENS_FFI_MAX_SIZE") {
    None => queens_core::MAX_SIZE,
    Some(text) => match usize::from_str_radix(text, 10) {
        Ok(size) => size,
        Err(_) => panic!("QUEENS_FFI_MAX_SIZE is not a number"),
    },
};

/// Required, but never linked in: `cargo xtask firmware` checks that nothing can panic.
#[cfg(feature = "bare")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
