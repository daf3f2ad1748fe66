//! `cargo xtask no-std`: the core builds without `std`, and cannot panic.

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell};

use crate::support::cross::{self, FIRMWARE, cargo};

const BARE_METAL: [&str; 3] =
    ["thumbv6m-none-eabi", "thumbv7em-none-eabihf", "riscv32imac-unknown-none-elf"];
const WASM: &str = "wasm32-unknown-unknown";
const FEATURE_SETS: [&str; 4] = ["", "heapless", "defmt", "heapless,defmt"];

pub(crate) fn run(sh: &Shell) -> Result<()> {
    let targets = [&BARE_METAL[..], &[WASM]].concat();
    cross::require_targets(sh, &targets)?;
    for features in FEATURE_SETS {
        let build = cargo(sh).args(["build", "--locked", "-p", "queens-core"]);
        let build = build.args(["--no-default-features", "--features", features]);
        for_targets(build, &targets).run()?;
    }
    let _folder = sh.push_dir(FIRMWARE);
    prove_no_panic(sh)?;
    eprintln!(
        "queens-core builds without std, and cannot panic, on:\n  {}",
        BARE_METAL.join("\n  ")
    );
    Ok(())
}

fn prove_no_panic(sh: &Shell) -> Result<()> {
    let link = |opt_level: &str, overflow_checks: bool| {
        proof(sh, "build", "no_panic")
            .arg(format!("--config=profile.release.opt-level={opt_level}"))
            .arg(format!("--config=profile.release.overflow-checks={overflow_checks}"))
    };
    // At "z", an overflow check in `heapless::Vec::push` would stay in.
    for build in [for_targets(link("'s'", true), &BARE_METAL), link("3", true), link("'z'", false)]
    {
        build.run().context("the core may have a panic path")?;
    }
    let planted = link("'s'", true).arg("--features=planted-panic").ignore_status().output()?;
    let noticed = String::from_utf8_lossy(&planted.stderr).contains("symbol: the_core_can_panic");
    ensure!(noticed, "the proof did not notice a planted panic");
    Ok(())
}

/// Lints the core and the proofs, one of which has each kind of constant at its largest size. The
/// compiler's warning about a slow constant is no lint, so only its output shows it.
pub(crate) fn lint(sh: &Shell) -> Result<()> {
    let lint = ["clippy", "--locked", "-p", "queens-core", "--all-features"];
    sh.cmd("cargo").args(lint).args(["--", "-D", "warnings"]).run()?;
    let _folder = sh.push_dir(FIRMWARE);
    proof(sh, "clippy", "no_panic").args(["--", "-D", "warnings"]).run()?;
    eprintln!("evaluating each const form at its largest size");
    let output = proof(sh, "clippy", "const_reach").arg("--quiet").ignore_status().output()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success() && messages.is_empty(), "the compiler complains:\n{messages}");
    Ok(())
}

fn proof<'a>(sh: &'a Shell, action: &str, name: &str) -> Cmd<'a> {
    cargo(sh).args([action, "--locked", "--release", "-p", "queens-proofs", "--bin", name])
}

fn for_targets<'a>(command: Cmd<'a>, targets: &[&str]) -> Cmd<'a> {
    command.args(targets.iter().map(|target| format!("--target={target}")))
}
