//! Measures a packed table, checks all of it, and prints `name value` lines.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_core::{PackedTable, check, packed_table};
use queens_firmware::meter::{Meter, stack};
use queens_firmware::{entry, finish, println};

/// Linting need not wait for the table.
const SIZE: usize = if cfg!(clippy) { 4 } else { 12 };
static TABLE: PackedTable<SIZE> = packed_table!(SIZE);

#[entry]
fn main() -> ! {
    let (meter, table) = (Meter::new(), black_box(&TABLE));
    let (mut worst, mut solution) = (0, None);
    for index in 0..table.len() {
        worst = worst.max(meter.instructions(&mut || solution = table.get(index)));
        assert!(solution.is_some_and(|solution| check(solution.columns()).is_ok()));
    }
    println!("packed-get {worst}");
    println!("packed-stack {}", stack(&mut || table.get(black_box(9999))).0);
    println!("packed-handle {}", size_of_val(table));
    finish(table.len() == 14_200)
}
