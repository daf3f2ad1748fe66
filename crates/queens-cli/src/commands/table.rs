//! `queens table`

use std::io::Write;

use queens::{ExportCommand, ExportFailure, KnownCount, known_counts};

use crate::failure::Failure;
use crate::terminal::output::{self, Format, Output};

#[derive(clap::Args)]
#[command(mut_arg("check", |check| check.requires("emit")))]
pub(crate) struct Args {
    /// The form of the answer
    #[arg(long, value_enum, default_value = "text", conflicts_with = "ExportCommand")]
    format: Format,
    #[command(flatten)]
    export: ExportCommand,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let Some(language) = args.export.emit else { return print_counts(args.format, output) };
    args.export.run(language).map_err(|failure| match failure {
        ExportFailure::Differs(_) => Failure::No(failure.to_string()),
        _ => Failure::error(failure),
    })
}

fn print_counts(format: Format, output: &mut Output) -> Result<(), Failure> {
    match format {
        Format::Json => output::json(output, &Vec::from_iter(known_counts()))?,
        Format::Text => {
            writeln!(output, "{:>2}  {:>19}  {:>18}  source", "N", "total", "unique")?;
            for KnownCount { n, count, unique_count, source } in known_counts() {
                writeln!(output, "{n:>2}  {count:>19}  {unique_count:>18}  {source}")?;
            }
        }
    }
    Ok(())
}
