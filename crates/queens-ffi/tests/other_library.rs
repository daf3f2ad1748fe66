//! Somebody else's Rust static library, with its own runtime and panic handler.

#![cfg_attr(target_os = "none", no_std)]
#![allow(unsafe_code)]

/// The division can panic, which brings the runtime in.
#[unsafe(no_mangle)]
pub extern "C" fn other_divide(dividend: u64, divisor: u64) -> u64 {
    dividend / divisor
}

#[cfg(target_os = "none")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
