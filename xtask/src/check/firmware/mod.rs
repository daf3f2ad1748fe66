//! `cargo xtask firmware`: builds and runs every image, and holds its figures to their budgets.

mod avr;
pub(crate) mod budgets;
mod guide;
mod rust;

use anyhow::Result;
use xshell::Shell;

use crate::support::cross;
use crate::support::emulator::{self, CORES};
use crate::support::figures::{self, Figures};
use crate::support::skips::Skips;

pub(crate) fn run(sh: &Shell, skips: &mut Skips) -> Result<()> {
    rust::check_format(sh)?;
    let mut columns = Vec::new();
    for core in &CORES {
        cross::require_targets(sh, &[core.target])?;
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
