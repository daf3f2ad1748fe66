//! `cargo xtask firmware`: builds and runs every image, and holds its figures to their budgets.

mod avr;
mod budgets;
pub(crate) mod emulator;
pub(crate) mod figures;
pub(crate) mod guide;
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
}

pub(crate) const CORES: [Core; 3] = [
    Core { name: "Cortex-M0", target: "thumbv6m-none-eabi" },
    Core { name: "Cortex-M4", target: "thumbv7em-none-eabihf" },
    Core { name: "RV32IMAC", target: "riscv32imac-unknown-none-elf" },
];

pub(crate) fn run(sh: &Shell, skips: &mut Skips) -> Result<()> {
    rust::check_format(sh)?;
    let mut columns = Vec::new();
    for core in &CORES {
        cross::add_target(sh, core.target)?;
        let qemu = emulator::Qemu::find(sh, core, "the images", skips)?;
        let mut figures = Figures::default();
        rust::run(sh, core, qemu.as_ref(), &mut figures)?;
        columns.push((core.name, figures));
    }
    guide::follow(sh, &CORES[0], skips)?;
    avr::run(sh, skips)?;
    let rows = budgets::rows();
    print!("{}", figures::table(&rows, &columns));
    let (_, cortex_m0) = &columns[0];
    cortex_m0.check_budgets(&rows)
}
