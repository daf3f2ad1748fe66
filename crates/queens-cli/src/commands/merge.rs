//! `queens merge`

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use queens::{JournalError, Merged, Progress};
use serde::Serialize;

use crate::args::counter::MachineArgs;
use crate::args::number;
use crate::failure::Failure;
use crate::terminal::output::{self, Format, Output};
use crate::terminal::progress::Watch;

#[derive(clap::Args)]
#[command(mut_args(only_for_recheck))]
pub(crate) struct Args {
    /// The journals of one count, in any order, or a folder for its *.journal files. A shard that
    /// ran twice is checked against itself
    #[arg(value_name = "FILE", required = true)]
    journals: Vec<PathBuf>,

    /// Print only the shards to run again, in the form that `sbatch --array` takes
    #[arg(long)]
    missing: bool,

    /// The form of the answer
    #[arg(long, value_enum, default_value = "text")]
    format: Format,

    /// Count R randomly chosen lines again, or `all`, and name any that differ
    #[arg(long, value_name = "R", value_parser = lines, allow_negative_numbers = true)]
    recheck: Option<NonZeroU64>,

    /// The same seed chooses the same lines [default: a random one]
    #[arg(long, value_name = "S", value_parser = number::whole::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    machine: MachineArgs,
}

fn only_for_recheck(argument: clap::Arg) -> clap::Arg {
    match argument.get_id().as_str() {
        "seed" | "threads" | "memory" | "kernel" => {
            argument.requires("recheck").help_heading("With --recheck")
        }
        _ => argument,
    }
}

fn lines(text: &str) -> Result<NonZeroU64, &'static str> {
    if text == "all" { Ok(NonZeroU64::MAX) } else { number::positive(text) }
}

#[derive(Serialize)]
struct Answer {
    n: usize,
    #[serde(flatten)]
    finding: Finding,
    shards: u64,
    plan: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    confirmed_by: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rechecked: Option<u64>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Finding {
    Total {
        count: String,
    },
    Missing {
        /// The first and last shard of each range.
        missing: Vec<(u64, u64)>,
        units_done: u64,
        units: u64,
    },
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let journals = args.journals.iter().map(|path| journals_at(path));
    let journals = journals.collect::<Result<Vec<_>, _>>()?.concat();
    let merged = queens::merge(&journals);
    // A sum that is known to be wrong is the very thing that a recheck is there to find.
    let rechecked = match (args.recheck, &merged) {
        (Some(lines), Ok(_)) => Some(recheck(args, &journals, lines)?),
        (Some(lines), Err(error)) if shows_a_wrong_sum(error) => {
            Some(recheck(args, &journals, lines)?)
        }
        _ => None,
    };
    let merged = merged?;

    let Progress { done: units_done, total: units, .. } = merged.progress();
    let finding = match merged.total() {
        _ if args.missing => {
            let missing = merged.missing().iter().cloned().map(RangeInclusive::into_inner);
            Finding::Missing { missing: missing.collect(), units_done, units }
        }
        Some(total) => Finding::Total { count: total.to_string() },
        None => return Err(incomplete(&merged)),
    };
    merged.total().inspect(|&total| output::note_if_it_confirms(merged.size(), total));
    for other in merged.confirmed_by() {
        output::note(format!("the plans {} and {other} agree", merged.plan()));
    }
    match (args.format, finding) {
        (Format::Json, finding) => {
            let (n, shards, plan) = (merged.size(), merged.shards(), merged.plan().name());
            let confirmed_by = merged.confirmed_by().iter().map(|plan| plan.name()).collect();
            output::json(output, &Answer { n, finding, shards, plan, confirmed_by, rechecked })?;
        }
        (Format::Text, Finding::Total { count }) => writeln!(output, "{count}")?,
        (Format::Text, Finding::Missing { missing, .. }) if missing.is_empty() => {}
        (Format::Text, Finding::Missing { .. }) => writeln!(output, "{}", merged.missing_list())?,
    }
    Ok(())
}

/// A folder stands for its journals, which may be more than a command line can hold.
fn journals_at(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let list =
        || fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let folder = path.display();
    let mut files =
        list().map_err(|cause| Failure::error(format!("cannot read {folder}: {cause}")))?;
    // Like the shell's *.journal, this leaves out hidden files, such as the ._ files of macOS.
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name.ends_with(".journal") && !name.starts_with('.')
    });
    if files.is_empty() {
        return Err(Failure::error(format!("the folder {folder} has no *.journal file")));
    }
    files.sort();
    Ok(files)
}

fn shows_a_wrong_sum(error: &JournalError) -> bool {
    use JournalError::{Disagreement, PlansDisagree, WrongTotal};
    matches!(error, WrongTotal { .. } | PlansDisagree { .. } | Disagreement { .. })
}

/// Returns how many lines were counted again, if all of them hold.
fn recheck(args: &Args, journals: &[PathBuf], lines: NonZeroU64) -> Result<u64, Failure> {
    let seed = args.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let Progress { done, total, .. } = Watch::default()
        .run(&args.machine.counter()?, |counter| {
            queens::recheck(journals, lines.get(), seed, counter)
        })?;
    let choice = if done < total { format!(" (seed {seed})") } else { String::new() };
    output::note(format!("counted {done} of {total} lines again{choice}: none differs"));
    Ok(done)
}

fn incomplete(merged: &Merged) -> Failure {
    let Progress { done, total, .. } = merged.progress();
    // Rounded down, so that it never reads as 100%.
    let permille = u128::from(done) * 1000 / u128::from(total);
    Failure::No(format!(
        "the count for {} is incomplete: {}.{}% done, with {done} of {total} units of the plan {}\n\
         shards of the {} that are missing or unfinished: {}",
        merged.size(),
        permille / 10,
        permille % 10,
        merged.plan(),
        merged.shards(),
        merged.missing_list(),
    ))
}
