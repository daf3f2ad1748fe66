//! `queens merge`

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use queens::{Merged, Progress};
use serde::Serialize;

use crate::failure::Failure;
use crate::output::{self, Format, Output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The journals of one count, in any order. A shard that ran twice is checked against itself
    #[arg(value_name = "FILE", required = true)]
    journals: Vec<PathBuf>,

    /// Print only the shards to run again, in the form that `sbatch --array` takes
    #[arg(long)]
    missing: bool,

    /// The form of the answer
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Serialize)]
struct Answer {
    n: usize,
    #[serde(flatten)]
    finding: Finding,
    shards: u64,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Finding {
    Count(String),
    /// The first and last shard of each range.
    Missing(Vec<(u64, u64)>),
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let merged = queens::merge(&args.journals)?;
    let ranges = merged.missing().iter().cloned().map(RangeInclusive::into_inner);
    let finding = match merged.total() {
        _ if args.missing => Finding::Missing(ranges.collect()),
        Some(total) => Finding::Count(total.to_string()),
        None => return Err(incomplete(&merged)),
    };
    match (args.format, finding) {
        (Format::Json, finding) => {
            output::json(output, &Answer { n: merged.size(), finding, shards: merged.shards() })?;
        }
        (Format::Text, Finding::Count(total)) => writeln!(output, "{total}")?,
        (Format::Text, Finding::Missing(ranges)) if ranges.is_empty() => {}
        (Format::Text, Finding::Missing(_)) => writeln!(output, "{}", missing_shards(&merged))?,
    }
    Ok(())
}

/// Such as `3,17-19`.
fn missing_shards(merged: &Merged) -> String {
    let write_range = |range: &RangeInclusive<u64>| match range.clone().into_inner() {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    };
    Vec::from_iter(merged.missing().iter().map(write_range)).join(",")
}

fn incomplete(merged: &Merged) -> Failure {
    let Progress { done, total, .. } = merged.progress();
    Failure::No(format!(
        "the count for {} is incomplete, with {done} of {total} units\n\
         shards of the {} that are missing or unfinished: {}",
        merged.size(),
        merged.shards(),
        missing_shards(merged),
    ))
}
