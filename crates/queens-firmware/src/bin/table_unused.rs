//! The baseline, with tables that only the compiler reads. It must be no larger.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_core::{Solution, solutions, tables};
use queens_firmware::{entry, finish};

static ALL: [Solution<8>; 92] = solutions();
const TOTAL: u64 = tables::total(ALL[0].columns().len()).unwrap();

#[entry]
fn main() -> ! {
    finish(black_box(TOTAL) == 92)
}
