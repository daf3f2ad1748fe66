//! The core on a 16-bit target, under simavr.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use xshell::Shell;

use super::budgets::AVR_COUNT;
use crate::support::cross::{self, FIRMWARE, cargo};
use crate::support::emulator;
use crate::support::skips::Skips;

const CHIP: &str = "atmega1284p";

pub(super) fn run(sh: &Shell, skips: &mut Skips) -> Result<()> {
    let can_link = skips.can_run("building for AVR", "avr-gcc", "gcc-avr avr-libc");
    let can_run = skips.can_run("running on AVR", "simavr", "simavr");
    if !can_link {
        return Ok(());
    }
    cross::require_rust_src(sh)?;
    let _folder = sh.push_dir(FIRMWARE);
    // AVR has no prebuilt `core`, and building one is unstable: this lets a stable compiler do it.
    cargo(sh)
        .args(["build", "--locked", "--release", "-p", "queens-avr"])
        .args(["--target=avr-none", "-Zbuild-std=core"])
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTFLAGS", format!("-Ctarget-cpu={CHIP}"))
        // With clippy as the wrapper, the build also lints, and `core` is compiled only once.
        .env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver")
        .env("CLIPPY_ARGS", "-Dwarnings")
        .run()?;
    if can_run {
        let image = cross::target_dir().join("avr-none/release/queens-avr.elf");
        let mut simavr = Command::new("simavr");
        let output = emulator::run(simavr.args(["-m", CHIP, "-f", "16000000"]), &image)?;
        ensure!(output.contains("passed"), "the AVR image failed:\n{output}");
        let (count, plain) = (cycles(&output, "count")?, cycles(&output, "plain")?);
        println!("AVR, `count::<8>()`: {count} cycles, and {plain} by hand (budget {AVR_COUNT})");
        ensure!(count <= AVR_COUNT, "the count on AVR is over its budget");
    }
    Ok(())
}

/// The figure that the image printed as `name=value;`.
fn cycles(output: &str, name: &str) -> Result<u64> {
    let value = output.split_once(&format!("{name}=")).and_then(|(_, rest)| rest.split_once(';'));
    Ok(value.with_context(|| format!("the AVR image did not time `{name}`"))?.0.parse()?)
}
