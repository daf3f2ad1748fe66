//! `cargo xtask tables`: the core's committed tables, and tables for any other toolchain.

mod committed;
mod oeis;

use std::path::PathBuf;

use anyhow::{Context, Result};
use queens::{Export, ExportLanguage};
use xshell::Shell;

use super::committed_file;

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
    /// Pack the solutions: those of size 12 take 10 KB instead of 170 KB
    #[arg(long, requires = "solutions")]
    packed: bool,
    /// The file to write
    #[arg(long, value_name = "FILE", requires = "emit")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    C,
    Rust,
    Json,
}

pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    let (Some(language), Some(out)) = (args.emit, &args.out) else {
        return update(sh, args.check);
    };
    let export = Export::new(match language {
        Language::C => ExportLanguage::C,
        Language::Rust => ExportLanguage::Rust,
        Language::Json => ExportLanguage::Json,
    });
    let export = export.command("cargo xtask tables").unique(args.unique).packed(args.packed);
    let text = args.solutions.into_iter().fold(export, Export::solutions).build()?.to_string();
    // Not through the shell, so that a relative path starts where the user is.
    std::fs::write(out, text).with_context(|| format!("cannot write {}", out.display()))?;
    eprintln!("wrote {}", out.display());
    Ok(())
}

/// Computes the core's tables afresh, and writes them or checks the committed ones.
pub(crate) fn update(sh: &Shell, check: bool) -> Result<()> {
    committed_file::update(sh, committed::PATH, &committed::source()?, "cargo xtask tables", check)
}
