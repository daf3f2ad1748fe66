//! Links on Arm with no C library.

use xshell::{Cmd, Shell, cmd};

use super::project::{STRICT, TESTS};
use crate::support::cross;

pub(super) const M0: &str = "-mcpu=cortex-m0plus";
pub(super) const M4_HARD: &str = "-mcpu=cortex-m4 -mfloat-abi=hard";
/// These are the Pico SDK's flags.
pub(super) const M33: &str = "-mcpu=cortex-m33 -march=armv8-m.main+fp+dsp -mfloat-abi=softfp";

/// Each target, and the flags of a core that takes it.
pub(super) const CORES: [(&str, &str); 4] = [
    ("thumbv6m-none-eabi", M0),
    ("thumbv7em-none-eabihf", M4_HARD),
    ("thumbv8m.main-none-eabi", M33),
    ("thumbv8m.main-none-eabihf", "-mcpu=cortex-m33 -march=armv8-m.main+fp+dsp -mfloat-abi=hard"),
];

/// The command, which still needs a header and an archive. Without `--gc-sections`, every function
/// of the archive must find all that it calls.
pub(super) fn link<'a>(sh: &'a Shell, flags: &str) -> Cmd<'a> {
    let flags = flags.split(' ');
    cmd!(sh, "arm-none-eabi-gcc {flags...} {STRICT...} -ffreestanding -nostartfiles -nolibc")
        .args(["-Wl,--fatal-warnings", &format!("{TESTS}/bare.c"), "-o"])
        .arg(cross::target_dir().join("c/bare"))
}
