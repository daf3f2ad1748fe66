//! `cargo xtask tables`: the core's committed tables, and tables for any other toolchain.

mod committed;
mod export;
mod languages;
mod oeis;

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::Shell;

use crate::generated;
use export::Export;
use languages::Language;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Write nothing, and fail if the core's tables are stale
    #[arg(long, conflicts_with = "emit")]
    check: bool,
    /// Write the counts as a file that stands alone, instead of the core's tables
    #[arg(long, value_name = "LANGUAGE", requires = "out")]
    emit: Option<Language>,
    /// Add every solution of this size
    #[arg(long, value_name = "N", requires = "emit", allow_negative_numbers = true)]
    solutions: Option<usize>,
    /// Keep only the least solution of each symmetry class
    #[arg(long, requires = "solutions")]
    unique: bool,
    /// The file to write
    #[arg(long, value_name = "FILE", requires = "emit")]
    out: Option<PathBuf>,
}

pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    let (Some(language), Some(out)) = (args.emit, &args.out) else {
        return update(sh, args.check);
    };
    let text = language.write(&Export::new(args.solutions, args.unique)?);
    // Not through the shell, so that a relative path starts where the user is.
    std::fs::write(out, text).with_context(|| format!("cannot write {}", out.display()))?;
    eprintln!("wrote {}", out.display());
    Ok(())
}

/// Computes the core's tables afresh, and writes them or checks the committed ones.
pub(crate) fn update(sh: &Shell, check: bool) -> Result<()> {
    generated::update(sh, committed::PATH, &committed::source()?, "cargo xtask tables", check)
}

/// `1, 3, 0, 2`
fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}
