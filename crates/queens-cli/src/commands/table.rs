//! `queens table`

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use queens::{Export, ExportLanguage};
use queens_core::tables;
use serde::Serialize;

use crate::args::number;
use crate::failure::Failure;
use crate::terminal::output::{self, Format, Output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The form of the answer
    #[arg(long, value_enum, default_value = "text", conflicts_with_all = EXPORT_FLAGS)]
    format: Format,
    /// Write the counts as a file for another toolchain
    #[arg(long, value_enum, value_name = "LANGUAGE", ignore_case = true)]
    emit: Option<Language>,
    /// Add every solution of this size
    #[arg(long, value_name = "N", requires = "emit")]
    #[arg(value_parser = number::whole::<usize>, allow_negative_numbers = true)]
    solutions: Option<usize>,
    /// Keep only the least solution of each symmetry class
    #[arg(long, requires = "solutions")]
    unique: bool,
    /// Pack the solutions: those of size 12 take 10 KB instead of 170 KB
    #[arg(long, requires = "solutions")]
    packed: bool,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "FILE", requires = "emit")]
    out: Option<PathBuf>,
}

const EXPORT_FLAGS: [&str; 5] = ["emit", "solutions", "unique", "packed", "out"];

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    /// A header for C99 and C++
    C,
    /// A module of statics
    Rust,
    /// One object, with counts as decimal strings
    Json,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    match args.emit {
        None => print_counts(args.format, output),
        Some(Language::C) => export(ExportLanguage::C, args, output),
        Some(Language::Rust) => export(ExportLanguage::Rust, args, output),
        Some(Language::Json) => export(ExportLanguage::Json, args, output),
    }
}

fn export(language: ExportLanguage, args: &Args, output: &mut Output) -> Result<(), Failure> {
    let mut export = Export::new(language).unique(args.unique).packed(args.packed);
    if let Some(size) = args.solutions {
        export = export.solutions(size);
    }
    // The search comes first, so that a refusal or a signal leaves an older file as it was.
    let text = export.build().map_err(Failure::error)?;
    match args.out.as_deref().filter(|&path| path != Path::new("-")) {
        None => Ok(write!(output, "{text}")?),
        Some(path) => write_file(path, text)
            .map_err(|error| Failure::error(format!("cannot write {}: {error}", path.display()))),
    }
}

fn write_file(path: &Path, text: impl Display) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    write!(file, "{text}")?;
    file.flush()
}

#[derive(Serialize)]
struct Row {
    n: usize,
    count: String,
    unique_count: String,
    source: String,
}

fn row(size: usize) -> Option<Row> {
    Some(Row {
        n: size,
        count: tables::total(size)?.to_string(),
        unique_count: tables::unique(size)?.to_string(),
        source: tables::source(size)?.to_string(),
    })
}

fn print_counts(format: Format, output: &mut Output) -> Result<(), Failure> {
    let rows: Vec<_> = (0..).map_while(row).collect();
    match format {
        Format::Json => output::json(output, &rows)?,
        Format::Text => {
            writeln!(output, "{:>2}  {:>18}  {:>18}  source", "N", "total", "unique")?;
            for Row { n, count, unique_count, source } in rows {
                writeln!(output, "{n:>2}  {count:>18}  {unique_count:>18}  {source}")?;
            }
        }
    }
    Ok(())
}
