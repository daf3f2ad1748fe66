//! The baseline, with tables that only the compiler reads. It must be no larger.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_core::{PackedTable, Solution, packed_table, solutions, table, tables};
use queens_firmware::{entry, finish};

static ALL: [Solution<8>; 92] = solutions();
static LISTED: &[Solution<8>] = table!(8);
static PACKED: PackedTable<8> = packed_table!(8);
const TOTAL: u64 = tables::total(ALL[0].columns().len()).unwrap();
const _: () = assert!(LISTED.len() == PACKED.len());

#[entry]
fn main() -> ! {
    finish(black_box(TOTAL) == 92)
}
