//! Running cargo for other targets.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

/// The workspace of the images and proofs.
pub(crate) const FIRMWARE: &str = "crates/queens-firmware";

/// Where everything for other targets is built, so that the two workspaces share their work.
pub(crate) fn target_dir() -> PathBuf {
    super::workspace::root().join("target/cross")
}

/// `cargo`, without any flags that the user has set for the host.
pub(crate) fn cargo(sh: &Shell) -> Cmd<'_> {
    cmd!(sh, "cargo").env("CARGO_TARGET_DIR", target_dir()).env_remove("RUSTFLAGS")
}

/// Fails, with the command that installs them, if any of the `targets` is missing.
pub(crate) fn require_targets(sh: &Shell, targets: &[&str]) -> Result<()> {
    let mut missing = Vec::new();
    for &target in targets {
        let libraries = cmd!(sh, "rustc --print target-libdir --target {target}").read()?;
        if !Path::new(&libraries).is_dir() {
            missing.push(target);
        }
    }
    let names = missing.join(" ");
    ensure!(
        missing.is_empty(),
        "a target is not installed. To install it:\n    rustup target add {names}"
    );
    Ok(())
}

/// The same for the standard library's source.
pub(crate) fn require_rust_src(sh: &Shell) -> Result<()> {
    ensure!(
        has_rust_src(sh)?,
        "the source of Rust's `core` is not installed. To install it:\n    \
         rustup component add rust-src"
    );
    Ok(())
}

pub(crate) fn has_rust_src(sh: &Shell) -> Result<bool> {
    let sysroot = cmd!(sh, "rustc --print sysroot").read()?;
    Ok(Path::new(&sysroot).join("lib/rustlib/src/rust/library/core").is_dir())
}

/// Rustup's name for the installed toolchain of this `version`, if there is one.
pub(crate) fn toolchain(sh: &Shell, version: &str) -> Option<String> {
    let installed = cmd!(sh, "rustup toolchain list").quiet().read().ok()?;
    let is_it = |name: &&str| name.trim_start_matches("conda-").starts_with(version);
    installed.split_whitespace().find(is_it).map(String::from)
}
