//! `cargo xtask firmware`: builds and runs every image, and holds its figures to their budgets.

mod avr;
mod c;
pub(crate) mod emulator;
pub(crate) mod figures;
mod guide;
pub(crate) mod image;
mod rust;

use anyhow::Result;
use xshell::Shell;

use crate::cross;
use crate::skips::Skips;
use figures::Figures;

/// An emulated processor.
pub(crate) struct Core {
    pub(crate) name: &'static str,
    pub(crate) target: &'static str,
    /// The flags for `arm-none-eabi-gcc`, if it can build for this core.
    pub(crate) gcc_flags: Option<&'static str>,
}

pub(crate) const CORES: [Core; 3] = [
    Core { name: "Cortex-M0", target: "thumbv6m-none-eabi", gcc_flags: Some("-mcpu=cortex-m0") },
    Core {
        name: "Cortex-M4",
        target: "thumbv7em-none-eabihf",
        gcc_flags: Some("-mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16"),
    },
    Core { name: "RV32IMAC", target: "riscv32imac-unknown-none-elf", gcc_flags: None },
];

pub(crate) fn run(sh: &Shell, skips: &mut Skips) -> Result<()> {
    rust::check_format(sh)?;
    let mut columns = Vec::new();
    for core in &CORES {
        cross::add_target(sh, core.target)?;
        let qemu = emulator::Qemu::find(sh, core, "the images", skips)?;
        let mut figures = Figures::default();
        rust::run(sh, core, qemu.as_ref(), &mut figures)?;
        c::run_on_core(sh, core, qemu.as_ref(), &mut figures, skips)?;
        columns.push((core.name, figures));
    }
    guide::follow(sh, &CORES[0], skips)?;
    c::run_on_host(sh, skips)?;
    avr::run(sh, skips)?;
    print!("{}", figures::table(&columns));
    let (_, cortex_m0) = &columns[0];
    cortex_m0.check_budgets()
}
