//! The flags and the work of `queens table --emit`, which `cargo xtask tables --emit` shares.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::builder::{Export, ExportLanguage};
use super::destination::{Destination, write};
use super::table::ExportError;

#[doc(hidden)]
#[derive(Debug, clap::Args)]
pub struct ExportCommand {
    /// Write the counts as a file for another toolchain
    #[arg(long, value_enum, value_name = "LANGUAGE", ignore_case = true)]
    pub emit: Option<ExportLanguage>,
    /// Add every solution of these sizes, such as 8 or 6,8,10
    #[arg(long, value_name = "N", requires = "emit", num_args = 1.., value_delimiter = ',')]
    #[arg(value_parser = size, allow_negative_numbers = true)]
    solutions: Vec<usize>,
    /// Keep only the least solution of each symmetry class
    #[arg(long, requires = "solutions")]
    unique: bool,
    /// Pack the solutions: those of size 12 take 10 KB instead of 170 KB
    #[arg(long, requires = "solutions")]
    packed: bool,
    /// The file to write, or - for standard output [default: -]
    #[arg(long, value_name = "FILE", requires = "emit")]
    out: Option<PathBuf>,
    /// Replace the file even if it is not an exported table
    #[arg(long, requires = "out", conflicts_with = "check")]
    force: bool,
    /// Write nothing, and exit with 1 if the file differs from what would be written
    #[arg(long)]
    pub check: bool,
}

fn size(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "a size is a small whole number, such as 8, and cannot be negative")
}

#[doc(hidden)]
#[derive(Debug, thiserror::Error)]
pub enum ExportFailure {
    /// The answer of `--check`. Every other failure is an error.
    #[error("{0} is not up to date: run the same command without --check")]
    Differs(PathBuf),
    #[error("--check needs a file to compare: name it with --out")]
    NothingToCheck,
    #[error("{0} is not a table that queens exported: add --force to replace it")]
    Foreign(PathBuf),
    #[error(transparent)]
    Table(#[from] ExportError),
    #[error("cannot {action} {path}: {cause}")]
    File { action: &'static str, path: PathBuf, cause: io::Error },
    #[error("cannot write to standard output: {0}")]
    Output(io::Error),
}

impl ExportCommand {
    /// `language` is the value of `--emit`.
    pub fn run(&self, language: ExportLanguage) -> Result<(), ExportFailure> {
        let export = Export::new(language).unique(self.unique).packed(self.packed);
        let export = self.solutions.iter().copied().fold(export, Export::solutions);
        match self.out.as_deref().filter(|&path| path != Path::new("-")) {
            Some(path) => self.update(path, &export),
            None if self.check => Err(ExportFailure::NothingToCheck),
            None => print(&export),
        }
    }

    fn update(&self, path: &Path, export: &Export) -> Result<(), ExportFailure> {
        let cannot = |action| move |cause| ExportFailure::File { action, path: path.into(), cause };
        let destination = Destination::inspect(path).map_err(cannot("read"))?;
        if !self.force && !self.check && destination.is_foreign().map_err(cannot("read"))? {
            return Err(ExportFailure::Foreign(path.into()));
        }
        let text = export.build()?;
        if destination.holds(&text).map_err(cannot("read"))? {
            Ok(())
        } else if self.check {
            Err(ExportFailure::Differs(path.into()))
        } else {
            destination.replace(&text).map_err(cannot("write"))
        }
    }
}

fn print(export: &Export) -> Result<(), ExportFailure> {
    match write(io::stdout().lock(), &export.build()?) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(ExportFailure::Output(cause)),
        _ => Ok(()),
    }
}
