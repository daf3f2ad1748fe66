//! `cargo xtask kernels`: the kernel tests again, on emulated CPUs that lack this one's instructions.

use std::env::consts::{ARCH, OS};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::support::cross;
use crate::support::skips::Skips;

const ARM: &str = "aarch64-unknown-linux-gnu";
const ARM_LINKER: &str = "aarch64-linux-gnu-gcc";
const ARM_PACKAGES: &str = "gcc-aarch64-linux-gnu libc6-dev-arm64-cross";
/// The modules whose tests run vector code.
const MODULES: [&str; 5] = ["count::tests", "colours::", "halves::", "pairs::", "vector::"];

pub(crate) fn run(sh: &Shell, skips: &mut Skips) -> Result<()> {
    older_x86(sh, skips)?;
    arm(sh, skips)
}

pub(crate) fn older_x86(sh: &Shell, skips: &mut Skips) -> Result<()> {
    if can_emulate(skips)
        && skips.can_run("the kernels on older x86-64 CPUs", "qemu-x86_64", "qemu-user")
    {
        // An instruction that the model lacks stops the test. No package is named, so that the
        // tests are those that `cargo test` built.
        for (model, kernel) in [("Nehalem", "portable"), ("Haswell", "avx2")] {
            let runner = format!("qemu-x86_64 -cpu {model},check=off");
            let _runner = sh.push_env("CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER", runner);
            test(sh, &[], kernel)?;
        }
    }
    Ok(())
}

pub(crate) fn arm(sh: &Shell, skips: &mut Skips) -> Result<()> {
    if !can_emulate(skips) {
        return Ok(());
    }
    let has_emulator = skips.can_run("the NEON kernel", "qemu-aarch64", "qemu-user");
    if skips.can_run("the NEON kernel", ARM_LINKER, ARM_PACKAGES) && has_emulator {
        cross::require_targets(sh, &[ARM])?;
        let _folder = sh.push_env("CARGO_TARGET_DIR", cross::target_dir());
        cmd!(sh, "cargo clippy --locked --package queens-count --target {ARM} -- -D warnings")
            .run()?;
        let runner = "qemu-aarch64 -cpu cortex-a53 -L /usr/aarch64-linux-gnu";
        let _runner = sh.push_env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", runner);
        let _linker = sh.push_env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", ARM_LINKER);
        test(sh, &["--package=queens", "--package=queens-count", "--target", ARM], "neon")?;
    }
    Ok(())
}

fn can_emulate(skips: &mut Skips) -> bool {
    let is_possible = (ARCH, OS) == ("x86_64", "linux");
    if !is_possible {
        skips.skip("the kernels on other CPUs", "x86-64 Linux");
    }
    is_possible
}

/// Runs the counting tests that are not ignored, which check that `kernel` is the one chosen.
fn test(sh: &Shell, selection: &[&str], kernel: &str) -> Result<()> {
    let tests = cmd!(sh, "cargo test --locked {selection...} --lib -- {MODULES...}");
    let report = tests.env("QUEENS_EMULATED_KERNEL", kernel).ignore_status().read()?;
    println!("{report}");
    let ran = report.contains("the_fastest_kernel_is_the_expected_one ... ok");
    let finished =
        report.matches("test result: ok").count() == report.matches("\nrunning ").count();
    ensure!(ran && finished, "the tests of the {kernel} kernel did not pass");
    Ok(())
}
