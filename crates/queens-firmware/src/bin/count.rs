//! The baseline, with a count at run time.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_firmware::{entry, finish};

#[entry]
fn main() -> ! {
    finish(black_box(queens_core::count::<8>()) == 92)
}
