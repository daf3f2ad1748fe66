//! Measures the core's count beside one written by hand, and prints `name value` lines.

#![no_std]
#![no_main]

#[path = "../../../../benches/plain.rs"]
mod plain;

use queens_core::{count, tables};
use queens_firmware::meter::{Meter, stack};
use queens_firmware::{entry, finish, println};

#[entry]
fn main() -> ! {
    let meter = Meter::new();
    println!("count-stack {}", stack(&mut count::<8>).0);
    println!("plain-stack {}", stack(&mut plain::count::<8>).0);
    compare::<8>(&meter);
    compare::<9>(&meter);
    compare::<11>(&meter);
    compare::<12>(&meter);
    finish(true)
}

fn compare<const N: usize>(meter: &Meter) {
    for (name, counter) in [("count", count::<N> as fn() -> u64), ("plain", plain::count::<N>)] {
        let mut total = 0;
        println!("{name}-{N} {}", meter.many_instructions(&mut || total = counter()));
        assert_eq!(Some(total), tables::total(N));
    }
}

#[cfg(target_arch = "arm")]
#[cortex_m_rt::exception]
fn SysTick() {
    queens_firmware::meter::count_lap();
}
