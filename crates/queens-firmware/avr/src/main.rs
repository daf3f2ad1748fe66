//! Checks the core's answers on an ATmega1284P, where `usize` has 16 bits.
//!
//! A simulator has no exit status to give, so the verdict goes to the serial port.

#![no_std]
#![no_main]
#![feature(asm_experimental_arch)]

#[path = "../../../queens-core/tests/it/portable.rs"]
mod portable;

use core::hint::black_box;

use queens_core::{Board, ClosedForm, DynBoard, Solution, check, count, tables, unique_solutions};

const _: () = assert!(usize::BITS == 16);

static CLASSES: [Solution<8>; 12] = unique_solutions();

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let checks: [fn() -> bool; 5] = [counts, symmetry, widest_board, look_ups, closed_form];
    finish(checks.iter().chain(&portable::CHECKS).all(|check| black_box(check)()))
}

fn counts() -> bool {
    count::<8>() == 92
        && Board::<8>::COUNT == 92
        && DynBoard::<10>::new(black_box(10)).is_ok_and(|board| board.count() == 724)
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

fn finish(passed: bool) -> ! {
    const UCSR0A: *mut u8 = 0xC0 as _;
    const UCSR0B: *mut u8 = 0xC1 as _;
    const UDR0: *mut u8 = 0xC6 as _;
    const TRANSMIT: u8 = 1 << 3;
    const READY: u8 = 1 << 5;
    // SAFETY: these are the serial port's registers, and nothing else uses them.
    unsafe {
        UCSR0B.write_volatile(TRANSMIT);
        for &byte in if passed { b"passed\n" } else { b"FAILED\n" } {
            while UCSR0A.read_volatile() & READY == 0 {}
            UDR0.write_volatile(byte);
        }
    }
    loop {
        // SAFETY: it touches no memory. Sleeping with interrupts off ends the simulation.
        unsafe { core::arch::asm!("cli", "sleep") };
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    finish(false)
}
