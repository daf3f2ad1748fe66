//! The Rust examples, and the probes that measure the core.

use anyhow::{Result, ensure};
use queens_core::Board;
use xshell::{Shell, cmd};

use super::emulator::Qemu;
use super::figures::Figures;
use super::image::Image;
use super::{Core, budgets};
use crate::cross::{self, FIRMWARE, cargo};

const EXAMPLES: [&str; 3] = ["examples/tables", "examples/sliced", "examples/puzzle"];
const PROBES: [&str; 4] = ["baseline", "count", "enumerate", "table_unused"];

pub(super) fn check_format(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo fmt --all --check --manifest-path {FIRMWARE}/Cargo.toml").run()?)
}

pub(super) fn run(
    sh: &Shell,
    core: &Core,
    qemu: Option<&Qemu>,
    figures: &mut Figures,
) -> Result<()> {
    let _folder = sh.push_dir(FIRMWARE);
    let flags = ["--locked", "--release", "--bins", "--examples", "--target", core.target];
    cargo(sh).arg("clippy").args(flags).args(["--", "-D", "warnings"]).run()?;
    cargo(sh).arg("build").args(flags).run()?;

    let built = cross::target_dir().join(core.target).join("release");
    let flash = |name: &str| Image::read(&built.join(name)).map(|image| image.flash_size());
    for name in EXAMPLES.into_iter().chain(["enumerate"]) {
        figures.set(name, flash(name)?);
    }
    figures.set("count-code", flash("count")?.saturating_sub(flash("baseline")?));
    figures.set("unused-table", flash("table_unused")?.saturating_sub(flash("baseline")?));

    let table = Vec::from_iter(Board::<8>::new().solutions().flat_map(|found| *found.columns()));
    let copies = Image::read(&built.join("measure"))?.copies_of(&table);
    ensure!(copies > 0, "the table is not in the image that reads it");
    figures.set("table-copies", copies);

    if let Some(qemu) = qemu {
        for name in EXAMPLES.into_iter().chain(PROBES) {
            qemu.run(&built.join(name))?;
        }
        figures.read(&qemu.run(&built.join("measure"))?)?;
        figures.require_budgeted(&budgets::rows())?;
    }
    Ok(())
}
