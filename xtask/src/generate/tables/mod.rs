//! `cargo xtask tables`: the core's committed tables, and tables for any other toolchain.

mod committed;
mod published;

use std::process;

use anyhow::Result;
use queens::{ExportCommand, ExportFailure};
use xshell::Shell;

use super::committed_file;

pub(crate) type Args = ExportCommand;

/// With no `--emit`, this is about the core's own tables.
pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    let Some(language) = args.emit else { return update(sh, args.check) };
    // The exit codes are those of `queens table`.
    if let Err(failure) = args.run(language) {
        eprintln!("{failure}");
        process::exit(if matches!(failure, ExportFailure::Differs(_)) { 1 } else { 2 });
    }
    Ok(())
}

/// Computes the core's tables afresh, and writes them or checks the committed ones.
pub(crate) fn update(sh: &Shell, check: bool) -> Result<()> {
    committed_file::update(sh, committed::PATH, &committed::source()?, "cargo xtask tables", check)
}
