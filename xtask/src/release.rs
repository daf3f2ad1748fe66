//! The release build of the command, for the tasks that time it.

use std::env;
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

/// Builds `queens` as a user would, and returns where it is.
pub(crate) fn build(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --locked --release --package queens-cli").run()?;
    let target = sh.current_dir().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    Ok(target.join("release/queens").with_extension(env::consts::EXE_EXTENSION))
}
