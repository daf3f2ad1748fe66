//! The Rust examples, and the probes that measure the core.

use anyhow::{Result, ensure};
use queens_core::Board;
use xshell::{Shell, cmd};

use super::budgets;
use crate::support::cross::{self, FIRMWARE, cargo};
use crate::support::emulator::{Core, Qemu};
use crate::support::figures::Figures;
use crate::support::image::Image;

const EXAMPLES: [&str; 5] =
    ["examples/tables", "examples/sliced", "examples/puzzle", "examples/watch", GAME];
const GAME: &str = "examples/game";
const PROBES: [&str; 9] = [
    "baseline",
    "count",
    "count_plain",
    "deal",
    "enumerate",
    "portable",
    "resume",
    "solve",
    "table_unused",
];
const METERS: [&str; 5] =
    ["measure", "measure_count", "measure_packed", "measure_puzzle", "measure_solver"];

/// Routines that the compiler adds to any image that clears or copies an array.
const MEMORY_ROUTINES: [&str; 3] = ["memclr", "memcpy", "memset"];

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
    let image = |name: &str| Image::read(&built.join(name));
    let flash = |name: &str| image(name).map(|image| image.flash_size());
    for name in EXAMPLES.into_iter().chain(["enumerate"]) {
        figures.set(name, flash(name)?);
    }
    let added = |name, base| anyhow::Ok(flash(name)?.saturating_sub(flash(base)?));
    figures.set("count-code", added("count", "baseline")?);
    figures.set("plain-code", added("count_plain", "baseline")?);
    figures.set("unused-table", added("table_unused", "baseline")?);
    figures.set("saving-code", added("resume", "enumerate")?);

    let symbols = |name, texts| anyhow::Ok(image(name)?.size_of_symbols(texts));
    for (key, name, base) in [("solver", "solve", "baseline"), ("dealer", "deal", "solve")] {
        let routines = symbols(name, &MEMORY_ROUTINES)? - symbols(base, &MEMORY_ROUTINES)?;
        figures.set(&format!("{key}-flash"), added(name, base)?);
        figures.set(&format!("{key}-code"), added(name, base)? - routines);
    }

    let packed = symbols("measure_packed", &["__QUEENS_BYTES"])?;
    ensure!(packed > 0, "the packed table is not in the image that reads it");
    figures.set("packed-data", packed);

    let table = Vec::from_iter(Board::<8>::new().solutions().flat_map(|found| *found.columns()));
    let copies = image("measure")?.copies_of(&table);
    ensure!(copies > 0, "the table is not in the image that reads it");
    figures.set("table-copies", copies);

    if let Some(qemu) = qemu {
        for name in EXAMPLES.into_iter().chain(PROBES) {
            qemu.run(&built.join(name))?;
        }
        let (played, expected) =
            (qemu.run(&built.join(GAME))?, sh.read_file(format!("{GAME}.txt"))?);
        ensure!(played.lines().eq(expected.lines()), "the game went otherwise:\n{played}");
        for name in METERS {
            figures.read(&qemu.run(&built.join(name))?)?;
        }
        figures.require_budgeted(&budgets::rows())?;
    }
    Ok(())
}
