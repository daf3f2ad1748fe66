//! Counts instructions and stack. The clocks count instructions only under QEMU's `-icount`.

use core::arch::asm;
use core::hint::black_box;
use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

/// A clock, with its rate and its own cost.
pub struct Meter {
    idle_ticks: u32,
    /// The ticks in `CALIBRATION` instructions.
    calibration_ticks: u32,
}

const CALIBRATION: u32 = 1 << 20;

/// How often the clock has gone round during `many_instructions`.
static LAPS: AtomicU32 = AtomicU32::new(0);

impl Meter {
    /// Takes the timer, so there can be only one.
    #[expect(clippy::new_without_default)]
    pub fn new() -> Self {
        cpu::start_clock();
        let spin = |turns| ticks(&mut || cpu::spin(turns));
        let calibration_ticks = spin(1 + CALIBRATION / 2) - spin(1);
        let meter = Self { idle_ticks: ticks(&mut || {}), calibration_ticks };

        let spin = |turns| meter.instructions(&mut || cpu::spin(turns));
        assert_eq!(spin(501) - spin(1), 1000, "the clock does not count instructions");
        meter
    }

    pub fn instructions(&self, work: &mut dyn FnMut()) -> u32 {
        self.instructions_in(ticks(work))
    }

    /// For work that outlasts a Cortex-M's clock. The image's `SysTick` must call [`count_lap`].
    pub fn many_instructions(&self, work: &mut dyn FnMut()) -> u32 {
        LAPS.store(0, Relaxed);
        cpu::interrupt_each_lap(true);
        let part_of_lap = ticks(work);
        cpu::interrupt_each_lap(false);
        self.instructions_in(LAPS.load(Relaxed) * cpu::CLOCK_MASK + part_of_lap)
    }

    fn instructions_in(&self, ticks: u32) -> u32 {
        let scaled = u64::from(ticks - self.idle_ticks) * u64::from(CALIBRATION);
        let rate = u64::from(self.calibration_ticks);
        ((scaled + rate / 2) / rate) as u32
    }
}

pub fn count_lap() {
    LAPS.store(LAPS.load(Relaxed) + 1, Relaxed);
}

#[inline(never)]
fn ticks(work: &mut dyn FnMut()) -> u32 {
    let work = black_box(work);
    let start = cpu::clock();
    work();
    cpu::clock().wrapping_sub(start) & cpu::CLOCK_MASK
}

/// The bytes of stack that `work` writes to, found by painting the stack first, and its result.
#[inline(never)]
pub fn stack<T>(work: &mut dyn FnMut() -> T) -> (usize, T) {
    const WORDS: usize = 1024;
    const PAINT: u32 = 0xC0DE_F00D;
    let top = cpu::stack_pointer();
    for depth in 1..WORDS + 1 {
        // SAFETY: no interrupt is enabled, and 4 KiB below the stack pointer is unused RAM.
        unsafe { top.sub(depth).write_volatile(PAINT) };
    }
    let result = black_box(work)();
    let mut depth = WORDS;
    // SAFETY: these words were written above.
    while depth > 0 && unsafe { top.sub(depth).read_volatile() } == PAINT {
        depth -= 1;
    }
    (depth * size_of::<u32>(), result)
}

#[cfg(target_arch = "arm")]
mod cpu {
    use cortex_m::peripheral::SYST;
    use cortex_m::peripheral::syst::SystClkSource;

    pub const CLOCK_MASK: u32 = 0x00FF_FFFF;

    pub fn start_clock() {
        let mut timer = cortex_m::Peripherals::take().unwrap().SYST;
        timer.set_clock_source(SystClkSource::Core);
        timer.set_reload(CLOCK_MASK);
        timer.clear_current();
        timer.enable_counter();
    }

    /// Also starts a new lap.
    pub fn interrupt_each_lap(wanted: bool) {
        // SAFETY: the meter has taken the timer, and only the meter calls this.
        let mut timer = unsafe { cortex_m::Peripherals::steal() }.SYST;
        timer.clear_current();
        if wanted { timer.enable_interrupt() } else { timer.disable_interrupt() }
    }

    pub fn clock() -> u32 {
        !SYST::get_current()
    }

    /// Runs two instructions a turn.
    pub fn spin(turns: u32) {
        // SAFETY: it changes only its register and the flags.
        unsafe { super::asm!("2: subs {0}, #1", "bne 2b", inout(reg) turns => _) };
    }

    #[inline(always)]
    pub fn stack_pointer() -> *mut u32 {
        let pointer;
        // SAFETY: it only reads a register.
        unsafe { super::asm!("mov {}, sp", out(reg) pointer) };
        pointer
    }
}

#[cfg(target_arch = "riscv32")]
mod cpu {
    pub const CLOCK_MASK: u32 = u32::MAX;

    pub fn start_clock() {}

    pub fn interrupt_each_lap(_: bool) {}

    pub fn clock() -> u32 {
        let retired;
        // SAFETY: it only reads a counter.
        unsafe { super::asm!("csrr {}, minstret", out(reg) retired) };
        retired
    }

    /// Runs two instructions a turn.
    pub fn spin(turns: u32) {
        // SAFETY: it changes only its register.
        unsafe { super::asm!("2: addi {0}, {0}, -1", "bnez {0}, 2b", inout(reg) turns => _) };
    }

    #[inline(always)]
    pub fn stack_pointer() -> *mut u32 {
        let pointer;
        // SAFETY: it only reads a register.
        unsafe { super::asm!("mv {}, sp", out(reg) pointer) };
        pointer
    }
}
