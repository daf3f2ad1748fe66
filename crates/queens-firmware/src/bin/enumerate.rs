//! A whole image that lists solutions.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_core::{Board, Search};
use queens_firmware::{entry, finish};

#[entry]
fn main() -> ! {
    finish(Search::new(black_box(Board::<8>::new())).map(black_box).count() == 92)
}
