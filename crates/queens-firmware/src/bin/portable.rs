//! Checks that this core gives the very answers and bytes that the host does.

#![no_std]
#![no_main]

#[path = "../../../queens-core/tests/it/portable.rs"]
mod portable;

use queens_firmware::{entry, finish};

#[entry]
fn main() -> ! {
    finish(portable::CHECKS.iter().all(|check| check()))
}
