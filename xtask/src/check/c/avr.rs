//! The package on AVR, under simavr.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::moved_package;
use super::project::{API_TESTS, STRICT, TESTS, with_package};
use crate::package::header::{FULL_SIZE, Header};
use crate::package::target::{AVR, Target};
use crate::support::cross::FIRMWARE;
use crate::support::emulator;

/// The tests of every function need the RAM of the larger chip.
const PACKAGES: [(&str, u8, &[&str]); 2] =
    [("atmega328p", 8, &["max_size"]), ("atmega2560", FULL_SIZE, &API_TESTS)];

pub(super) fn run(sh: &Shell) -> Result<()> {
    for (chip, max_size, tests) in PACKAGES {
        let target = Target::find(sh, Some(AVR), Some(chip))?;
        let package = moved_package(sh, &target, &Header::new(sh, max_size)?)?;
        for name in tests {
            let build = compiler(sh, chip).arg("-std=c99").arg(format!("{TESTS}/{name}.c"));
            let image = package.with_file_name(format!("{name}.elf"));
            test(with_package(build, &package), chip, &image)?;
        }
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
