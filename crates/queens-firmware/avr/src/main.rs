//! Checks the core's answers on an ATmega1284P, where `usize` has 16 bits, and times its count.
//!
//! A simulator has no exit status to give, so the verdict goes to the serial port.

#![no_std]
#![no_main]
#![feature(asm_experimental_arch)]

#[path = "../../../queens-core/tests/it/portable.rs"]
mod portable;

#[path = "../../../../benches/plain.rs"]
mod plain;

use core::fmt::{self, Write};
use core::hint::black_box;

use queens_core::{Board, ClosedForm, Solution, check, count, tables, unique_solutions};

const _: () = assert!(usize::BITS == 16);

static CLASSES: [Solution<8>; 12] = unique_solutions();

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let checks: [fn() -> bool; 6] =
        [counts, timed_counts, symmetry, widest_board, look_ups, closed_form];
    finish(checks.iter().chain(&portable::CHECKS).all(|check| black_box(check)()))
}

fn counts() -> bool {
    count::<9>() == 352 && Board::<8>::COUNT == 92
}

fn timed_counts() -> bool {
    const TIFR1: *mut u8 = 0x36 as _;
    const TCCR1B: *mut u8 = 0x81 as _;
    const TCNT1: *mut u16 = 0x84 as _;
    const EVERY_EIGHTH_CYCLE: u8 = 2;
    const OVERFLOWED: u8 = 1;
    // SAFETY: these are the registers of a timer that nothing else uses.
    unsafe { TCCR1B.write_volatile(EVERY_EIGHTH_CYCLE) };
    // SAFETY: as above.
    let now = || unsafe { TCNT1.read_volatile() };
    let counters = [("count", count::<8> as fn() -> u64), ("plain", plain::count::<8>)];
    let right = counters.iter().all(|(name, counter)| {
        let (start, total, end) = (now(), black_box(counter)(), now());
        write!(Serial, "{name}={};", 8 * u32::from(end.wrapping_sub(start))).is_ok() && total == 92
    });
    // SAFETY: as above.
    right && unsafe { TIFR1.read_volatile() } & OVERFLOWED == 0
}

fn symmetry() -> bool {
    let found = black_box(Board::<8>::new()).solutions().filter(Solution::is_canonical);
    found.eq(CLASSES.iter().copied()) && CLASSES.iter().flat_map(Solution::class).count() == 92
}

/// Uses every bit of a mask.
fn widest_board() -> bool {
    let Some(first) = tables::first(black_box(32)) else { return false };
    let mut board = Board::<32>::new();
    let mut given = first.iter().enumerate().take(20);
    given.all(|(row, &column)| board.place(row, column.into()).is_ok())
        && board.solutions().next().is_some_and(|solution| solution.columns() == first)
        && check(first).is_ok()
}

fn look_ups() -> bool {
    tables::total(black_box(27)) == Some(234_907_967_154_122_528)
}

fn closed_form() -> bool {
    let form = ClosedForm::new(black_box(1_000_000_001));
    form.and_then(|form| form.column(black_box(499_999_999))) == Some(999_999_999)
}

struct Serial;

impl Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        const UCSR0A: *mut u8 = 0xC0 as _;
        const UCSR0B: *mut u8 = 0xC1 as _;
        const UDR0: *mut u8 = 0xC6 as _;
        const TRANSMIT: u8 = 1 << 3;
        const READY: u8 = 1 << 5;
        // SAFETY: these are the serial port's registers, and nothing else uses them.
        unsafe {
            UCSR0B.write_volatile(TRANSMIT);
            for byte in text.bytes() {
                while UCSR0A.read_volatile() & READY == 0 {}
                UDR0.write_volatile(byte);
            }
        }
        Ok(())
    }
}

fn finish(passed: bool) -> ! {
    let _ = Serial.write_str(if passed { "passed\n" } else { "FAILED\n" });
    loop {
        // SAFETY: it touches no memory. Sleeping with interrupts off ends the simulation.
        unsafe { core::arch::asm!("cli", "sleep") };
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    finish(false)
}
