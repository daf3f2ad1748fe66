//! Running cargo for other targets.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

/// The workspace of the images and proofs.
pub(crate) const FIRMWARE: &str = "crates/queens-firmware";

/// Where everything for other targets is built, so that the two workspaces share their work.
pub(crate) fn target_dir() -> PathBuf {
    crate::workspace_root().join("target/cross")
}

/// `cargo`, without any flags that the user has set for the host.
pub(crate) fn cargo(sh: &Shell) -> Cmd<'_> {
    cmd!(sh, "cargo").env("CARGO_TARGET_DIR", target_dir()).env_remove("RUSTFLAGS")
}

/// Installs the standard library for `target`, unless it is there.
pub(crate) fn add_target(sh: &Shell, target: &str) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {target}").read()?;
    if !Path::new(&libraries).is_dir() {
        let add = cmd!(sh, "rustup target add {target}");
        add.run().with_context(|| format!("the target {target} is missing"))?;
    }
    Ok(())
}

/// Installs the standard library's source, unless it is there.
pub(crate) fn add_rust_src(sh: &Shell) -> Result<()> {
    if !has_rust_src(sh)? {
        cmd!(sh, "rustup component add rust-src").run().context("rust-src is missing")?;
    }
    Ok(())
}

pub(crate) fn has_rust_src(sh: &Shell) -> Result<bool> {
    let sysroot = cmd!(sh, "rustc --print sysroot").read()?;
    Ok(Path::new(&sysroot).join("lib/rustlib/src/rust/library/core").is_dir())
}
