//! Each const form at the largest size that the docs promise. It must build with no warning.

#![no_std]
#![no_main]

use queens_core::{
    Board, PackedTable, Solution, count, counts, packed_table, solutions, table, unique_solutions,
};

static ALL: [Solution<12>; 14_200] = solutions();
static CLASSES: [Solution<12>; 1787] = unique_solutions();
static EMPTY: &[Solution<12>] = table!(12);
// No board of 12 has a larger search, or more solutions, than the empty one.
static LISTED: &[Solution<12>] = table!(Board::<12>::new());
static PACKED: PackedTable<12> = packed_table!(12);

const _: () = assert!(EMPTY.len() == 14_200 && LISTED.len() == 14_200 && PACKED.len() == 14_200);
const _: () = assert!(ALL[0].columns()[11] == CLASSES[0].columns()[11]);
// The two tables come from different searches.
const _: () = {
    let (ours, engines, mut index) = (&ALL, LISTED, 0);
    while index < ours.len() {
        let ([.., a, b, c], [.., x, y, z]) = (*ours[index].columns(), *engines[index].columns());
        assert!(a == x && b == y && c == z);
        index += 1;
    }
};

const _: () =
    assert!(matches!(counts::<17>(), [.., 14_200, 73_712, 365_596, 2_279_184, 14_772_512]));
// From 13, these share their constants with `counts`, so each size is searched only once.
const _: () = assert!(count::<12>() == 14_200 && count::<13>() == 73_712);
const _: () = assert!(count::<16>() == 14_772_512 && Board::<16>::COUNT == 14_772_512);

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
