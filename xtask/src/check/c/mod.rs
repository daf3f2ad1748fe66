//! The checks of all that is for C: the package on each target, the manual, and exported tables.

mod arduino;
mod avr;
mod avr_tables;
mod bare;
mod budgets;
mod cortex_m;
mod exchange;
mod guide;
mod host;
mod max_size;
mod moved;
mod project;
mod symbols;

use std::collections::HashMap;

use anyhow::Result;
use xshell::Shell;

use self::moved::moved_package;
use crate::package::header::{FULL_SIZE, Header};
use crate::package::target::Target;
use crate::support::emulator::{CORES, Core};
use crate::support::skips::Skips;
use crate::support::{cross, figures};

/// The cores that GCC for Arm can link for, each with its toolchain file.
const TOOLCHAINS: [(&Core, &str); 2] =
    [(&CORES[0], "cortex-m0.cmake"), (&CORES[1], "cortex-m4f.cmake")];
/// Only the symbols are checked for these.
const OTHER_TARGETS: [&str; 3] =
    ["riscv32imc-unknown-none-elf", "riscv32imac-unknown-none-elf", "aarch64-unknown-linux-gnu"];

pub(crate) fn run(sh: &Shell, skips: &mut Skips) -> Result<()> {
    let header = Header::new(sh, FULL_SIZE)?;
    let package = |triple: &str| -> Result<_> {
        cross::require_targets(sh, &[triple])?;
        let target = Target::find(sh, Some(triple), None)?;
        Ok((moved_package(sh, &target, &header)?, target))
    };
    OTHER_TARGETS.into_iter().try_for_each(|triple| package(triple).map(drop))?;
    let mut for_arm = HashMap::new();
    for (triple, flags) in bare::CORES {
        let (package, target) = package(triple)?;
        if skips.can_run(&format!("linking with {flags}"), "arm-none-eabi-gcc", "gcc-arm-none-eabi")
        {
            project::with_package(bare::link(sh, flags), &package).run()?;
        }
        for_arm.insert(triple, (package, target));
    }
    let host = Target::find(sh, None, None)?;
    let host_package = moved_package(sh, &host, &header)?;
    host::run(sh, &host, &host_package, skips)?;
    max_size::run(sh, &host, &host_package, skips)?;

    let rows = budgets::rows(&header.functions);
    let mut columns = Vec::new();
    for (core, toolchain) in TOOLCHAINS {
        let (package, target) = &for_arm[core.target];
        if let Some(figures) = cortex_m::run(sh, core, toolchain, target, package, skips)? {
            columns.push((core.name, figures));
        }
    }
    guide::follow(sh, skips)?;
    let check = "C on AVR";
    if skips.can_run(check, "avr-gcc", "gcc-avr avr-libc")
        & skips.can_run(check, "simavr", "simavr")
    {
        cross::require_rust_src(sh)?;
        avr::run(sh, skips)?;
        avr_tables::run(sh)?;
        arduino::run(sh, skips)?;
    }
    print!("{}", figures::table(&rows, &columns));
    columns.iter().try_for_each(|(_, figures)| {
        figures.require_budgeted(&rows)?;
        figures.check_budgets(&rows)
    })
}
