//! Links on Arm with no C library.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::project::{STRICT, TESTS, with_package};
use crate::support::skips::Skips;

/// Each target, and the flags of a core that takes it. Those for the Cortex-M33 are the Pico SDK's.
pub(super) const CORES: [(&str, &str); 4] = [
    ("thumbv6m-none-eabi", "-mcpu=cortex-m0plus"),
    ("thumbv7em-none-eabihf", "-mcpu=cortex-m4 -mfloat-abi=hard"),
    ("thumbv8m.main-none-eabi", "-mcpu=cortex-m33 -march=armv8-m.main+fp+dsp -mfloat-abi=softfp"),
    ("thumbv8m.main-none-eabihf", "-mcpu=cortex-m33 -march=armv8-m.main+fp+dsp -mfloat-abi=hard"),
];

/// Without `--gc-sections`, every function of the archive must find all that it calls.
pub(super) fn link(sh: &Shell, package: &Path, flags: &str, skips: &mut Skips) -> Result<()> {
    if skips.can_run(&format!("linking with {flags}"), "arm-none-eabi-gcc", "gcc-arm-none-eabi") {
        let (flags, image) = (flags.split(' '), package.with_file_name("bare"));
        let gcc = cmd!(sh, "arm-none-eabi-gcc {flags...} {STRICT...} -ffreestanding -nostdlib");
        let gcc = gcc.arg("-Wl,--fatal-warnings").arg(format!("{TESTS}/bare.c"));
        with_package(gcc, package).args(["-lgcc", "-o"]).arg(image).run()?;
    }
    Ok(())
}
