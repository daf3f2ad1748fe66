//! The package on AVR, under simavr.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::moved::moved_package;
use super::project::{API_TESTS, STRICT, TESTS, with_package};
use crate::package::header::{FULL_SIZE, Header};
use crate::package::target::{AVR, Target};
use crate::support::cross::{self, FIRMWARE};
use crate::support::emulator;
use crate::support::skips::Skips;

/// The tests of every function need the RAM of this chip.
const LARGE_CHIP: &str = "atmega2560";

pub(super) fn run(sh: &Shell, skips: &mut Skips) -> Result<()> {
    test_package(sh, "atmega328p", 8, &["max_size"])?;
    test_package(sh, LARGE_CHIP, FULL_SIZE, &API_TESTS)?;

    // The oldest Rust's objects are those that `-mrelax` would break.
    let version = env!("CARGO_PKG_RUST_VERSION");
    if let Some(toolchain) = cross::toolchain(sh, version) {
        let _oldest = sh.push_env("RUSTUP_TOOLCHAIN", toolchain);
        if cross::has_rust_src(sh)? {
            return test_package(sh, LARGE_CHIP, FULL_SIZE, &API_TESTS);
        }
    }
    skips.skip("C on AVR with the oldest Rust", &format!("the toolchain {version} with rust-src"));
    Ok(())
}

fn test_package(sh: &Shell, chip: &str, max_size: u8, tests: &[&str]) -> Result<()> {
    let target = Target::find(sh, Some(AVR), Some(chip))?;
    let package = moved_package(sh, &target, &Header::new(sh, max_size)?)?;
    for name in tests {
        let build = compiler(sh, chip).args(["-std=c99", "-mrelax", &format!("{TESTS}/{name}.c")]);
        let image = package.with_file_name(format!("{name}.elf"));
        test(with_package(build, &package), chip, &image)?;
    }
    Ok(())
}

pub(super) fn compiler<'a>(sh: &'a Shell, chip: &str) -> Cmd<'a> {
    cmd!(sh, "avr-gcc -mmcu={chip} -Os {STRICT...} -Wl,--gc-sections,--wrap=main")
}

/// Finishes the command of a [`compiler`], and runs the image, whose `main` must return 0.
pub(super) fn test(build: Cmd<'_>, chip: &str, image: &Path) -> Result<()> {
    build.arg(format!("{FIRMWARE}/c/avr_startup.c")).arg("-o").arg(image).run()?;
    let output = emulator::run(&mut simavr(chip), image)?;
    ensure!(output.contains("passed"), "{} failed:\n{output}", image.display());
    Ok(())
}

pub(super) fn simavr(chip: &str) -> Command {
    let mut simavr = Command::new("simavr");
    simavr.args(["-m", chip, "-f", "16000000"]);
    simavr
}
