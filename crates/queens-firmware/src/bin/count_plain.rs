//! The baseline, with a count written by hand.

#![no_std]
#![no_main]

#[path = "../../../../benches/plain.rs"]
mod plain;

use core::hint::black_box;

use queens_firmware::{entry, finish};

#[entry]
fn main() -> ! {
    finish(black_box(plain::count::<8>()) == 92)
}
