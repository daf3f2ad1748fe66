//! All that the images need from a board: an entry point, a console, an exit status and a meter.

#![no_std]

pub mod meter;

#[cfg(target_arch = "arm")]
use cortex_m as _;
#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;
pub use semihosting::println;

/// Stops the emulator, with status 0 if `passed` and 1 if not.
pub fn finish(passed: bool) -> ! {
    semihosting::process::exit(if passed { 0 } else { 1 })
}
