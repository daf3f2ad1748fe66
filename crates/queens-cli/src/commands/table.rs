//! `queens table`

use std::io::Write;

use queens_core::tables;
use serde::Serialize;

use crate::failure::Failure;
use crate::output::{self, Format, Output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The form of the answer
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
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

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let rows: Vec<_> = (0..).map_while(row).collect();
    match args.format {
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
