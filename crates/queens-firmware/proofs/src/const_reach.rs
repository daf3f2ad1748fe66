//! Each const form at the largest size that the docs promise. It must build with no warning.

#![no_std]
#![no_main]

use queens_core::{
    Board, PackedTable, Solution, count, counts, packed_table, solutions, table, unique_solutions,
};

static ALL: [Solution<12>; 14_200] = solutions();
static CLASSES: [Solution<12>; 1787] = unique_solutions();
// No board of 12 has a larger search, or more solutions, than the empty one.
static LISTED: &[Solution<12>] = table!(12);
static PACKED: PackedTable<12> = packed_table!(12);

const _: () = assert!(LISTED.len() == 14_200 && PACKED.len() == 14_200);
const _: () = assert!(matches!(counts::<15>(), [.., 2680, 14_200, 73_712, 365_596]));
const _: () = assert!(ALL[0].columns()[11] == CLASSES[0].columns()[11]);
const _: () = assert!(count::<12>() == 14_200);
// This shares its constants with `counts` above, so the size is searched only once.
const _: () = assert!(Board::<14>::COUNT == 365_596);

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
