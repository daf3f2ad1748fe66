//! Tables that the compiler built, read from flash. No search is linked in.

#![no_std]
#![no_main]

use queens_core::{Solution, check, count, solutions, tables, unique_solutions};
use queens_firmware::{entry, finish, println};

const COUNT: usize = tables::TOTALS[8] as usize;

// A `static` has one copy, in flash. A `const` would be copied wherever it is used.
static ALL: [Solution<8>; COUNT] = solutions();
static CLASSES: [Solution<8>; tables::UNIQUES[8] as usize] = unique_solutions();

#[entry]
fn main() -> ! {
    println!("{COUNT} solutions, and the last is\n{:#}", ALL[COUNT - 1]);
    let valid = ALL.iter().all(|solution| check(solution.columns()).is_ok());

    // Twelve solutions, 96 bytes, are enough to get back all 92.
    let from_classes = || CLASSES.iter().flat_map(Solution::class);
    let recovered = ALL.iter().all(|&solution| from_classes().any(|other| other == solution));

    let looked_up = tables::first(8) == Some(ALL[0].columns())
        && tables::first(32).is_some_and(|columns| check(columns).is_ok());

    finish(const { count::<8>() } == COUNT as u64 && valid && recovered && looked_up)
}
