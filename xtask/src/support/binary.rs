//! The command, for the tasks that run it.

use std::env;
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

/// Builds `queens` as a user would, and returns where it is.
pub(crate) fn release(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --locked --release --package queens-cli").run()?;
    Ok(path(sh, "release"))
}

/// The same for a debug build, which shares the libraries that xtask was built with.
pub(crate) fn debug(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --locked --package queens-cli --package xtask --features xtask/maintain --bin queens").run()?;
    Ok(path(sh, "debug"))
}

fn path(sh: &Shell, profile: &str) -> PathBuf {
    let target = sh.current_dir().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    target.join(profile).join("queens").with_extension(env::consts::EXE_EXTENSION)
}
