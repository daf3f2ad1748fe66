//! The checks of all that is for C: the package on each target, the manual, and exported tables.

mod avr_tables;
mod budgets;
mod cortex_m;
mod exchange;
mod guide;
mod host;
mod project;
mod symbols;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use xshell::Shell;

use super::folder;
use super::target::Target;
use crate::cross;
use crate::firmware::{CORES, Core, figures};
use crate::skips::Skips;

/// The cores that GCC for Arm can link for, each with its toolchain file.
const TOOLCHAINS: [(&Core, &str); 2] =
    [(&CORES[0], "cortex-m0.cmake"), (&CORES[1], "cortex-m4f.cmake")];
/// Only the symbols are checked for these.
const OTHER_TARGETS: [&str; 2] = ["riscv32imac-unknown-none-elf", "aarch64-unknown-linux-gnu"];

pub(crate) fn run(sh: &Shell, skips: &mut Skips) -> Result<()> {
    let functions = symbols::declared(sh)?;
    let package = |triple: Option<&str>| -> Result<_> {
        triple.map(|triple| cross::add_target(sh, triple)).transpose()?;
        let target = Target::installed(sh, triple)?;
        let package = moved_package(sh, &target)?;
        symbols::check(&sh.read_binary_file(package.join(folder::ARCHIVE))?, &functions)?;
        Ok((target, package))
    };
    OTHER_TARGETS.into_iter().try_for_each(|triple| package(Some(triple)).map(drop))?;
    let (host, host_package) = package(None)?;
    host::run(sh, &host, &host_package, skips)?;

    let rows = budgets::rows(&functions);
    let mut columns = Vec::new();
    for (core, toolchain) in TOOLCHAINS {
        let (target, package) = package(Some(core.target))?;
        if let Some(figures) = cortex_m::run(sh, core, toolchain, &target, &package, skips)? {
            columns.push((core.name, figures));
        }
    }
    guide::follow(sh, skips)?;
    avr_tables::run(sh, skips)?;
    print!("{}", figures::table(&rows, &columns));
    columns.iter().try_for_each(|(_, figures)| {
        figures.require_budgeted(&rows)?;
        figures.check_budgets(&rows)
    })
}

/// Writes a package in a clean folder and moves it, to a name with a space.
fn moved_package(sh: &Shell, target: &Target) -> Result<PathBuf> {
    let scratch = cross::target_dir().join("c").join(&target.triple);
    sh.remove_path(&scratch)?;
    let (written, moved) = (scratch.join("written"), scratch.join("moved package"));
    folder::write(sh, target, &written)?;
    fs::rename(written, &moved)?;
    Ok(moved)
}
