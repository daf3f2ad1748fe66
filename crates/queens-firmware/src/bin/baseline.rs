//! An image that does nothing. The other probes are sized against it.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_firmware::{entry, finish};

#[entry]
fn main() -> ! {
    finish(black_box(92u64) == 92)
}
