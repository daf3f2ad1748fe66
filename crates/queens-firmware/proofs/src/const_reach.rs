//! Each const form at the largest size that the docs promise. It must build with no warning.

#![no_std]
#![no_main]

use queens_core::{Board, Solution, count, solutions, unique_solutions};

static ALL: [Solution<12>; 14_200] = solutions();
static CLASSES: [Solution<12>; 1787] = unique_solutions();

const _: () = assert!(ALL[0].columns()[11] == CLASSES[0].columns()[11]);
const _: () = assert!(count::<12>() == 14_200);
const _: () = assert!(Board::<13>::COUNT == 73_712);

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
