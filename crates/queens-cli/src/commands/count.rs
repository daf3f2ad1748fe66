//! `queens count`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use queens::{CountError, Counter, Journal, JournalError, Kernel, Plan, Shard};
use serde::Serialize;

use crate::args::board::BoardArgs;
use crate::args::counter::{MachineArgs, PlanChoice};
use crate::args::number;
use crate::args::size_stream::SizeStream;
use crate::failure::Failure;
use crate::terminal::output::{self, Format, Output};
use crate::terminal::progress::Watch;

/// A shard's plan if none is chosen. It never changes, so that old and new shards still merge.
const SHARD_PLAN: Plan = Plan::Halves8;
/// From this size on, the fastest plan saves enough to be worth a hint.
const PLAN_MATTERS_FROM: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The board's size, up to 32. Without it, sizes come from standard input, one a line
    #[arg(value_name = "N", value_parser = number::whole::<usize>, allow_negative_numbers = true)]
    size: Option<usize>,

    #[command(flatten)]
    board: BoardArgs,

    /// Count solutions that are rotations or reflections of each other as one
    #[arg(long, conflicts_with = "constraints")]
    unique: bool,

    #[command(flatten)]
    machine: MachineArgs,

    /// The method for an empty board [default: the journal's; else auto, but halves-8 for a shard]
    #[arg(long, value_name = "P", value_parser = PlanChoice::parser())]
    plan: Option<PlanChoice>,

    /// Keep finished work in FILE, so that the same command again resumes
    #[arg(long, value_name = "FILE", requires = "size", conflicts_with_all = ["unique", "constraints"])]
    journal: Option<PathBuf>,

    /// Count only part I of K into the journal; `queens merge` gives the total
    #[arg(long, value_name = "I/K", requires = "journal", conflicts_with_all = ["unique", "constraints"])]
    shard: Option<Shard>,

    /// The form of the answer
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Serialize)]
struct Answer {
    n: usize,
    count: String,
    unique: bool,
    kernel: &'static str,
    /// A board with constraints has none, and neither has backtracking.
    plan: Option<&'static str>,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let counter = args.plan.unwrap_or(PlanChoice::Auto).apply(args.machine.counter()?);
    let names_a_plan = matches!(args.plan, Some(PlanChoice::Named(_)));
    if args.backtracks() && args.journal.is_some() {
        return Err(JournalError::Backtrack.into());
    }
    if args.backtracks() && names_a_plan {
        return Err(Failure::error("the backtrack kernel follows no plan: leave out --plan"));
    }
    if let Some(board) = args.board.load(args.size, queens_core::MAX_SIZE)? {
        if names_a_plan {
            return Err(Failure::error("a plan is for an empty board: leave out --plan"));
        }
        let count = Watch::default().run(&counter, |counter| counter.count(&board))?;
        if count == 0 {
            board.explain_no_solution();
        }
        return args.write(board.size(), count, None, output);
    }
    match (args.size, &args.journal) {
        (Some(size), Some(path)) => count_into_journal(args, &counter, size, path, output),
        (Some(size), None) => {
            let (count, plan) = count_empty(args, &counter, size)?;
            args.write(size, count, plan, output)
        }
        (None, _) => count_each_line(args, &counter, output),
    }
}

/// The count, and the plan that gave it.
fn count_empty(
    args: &Args,
    counter: &Counter,
    size: usize,
) -> Result<(u128, Option<Plan>), Failure> {
    let plan = (!args.backtracks()).then(|| counter.plan_for(size));
    let watch = Watch { suggests_journal: plan.is_some() && !args.unique, ..Watch::default() };
    let count = if args.unique { Counter::unique } else { Counter::total };
    Ok((watch.run(counter, |counter| count(counter, size))?, plan))
}

fn count_each_line(args: &Args, counter: &Counter, output: &mut Output) -> Result<(), Failure> {
    if io::stdin().is_terminal() {
        output::note("Type a size on each line. Ctrl-D ends the input.");
    }
    let mut sizes = SizeStream::new(io::stdin().lock());
    let mut is_empty = true;
    while let Some(size) = sizes.next_size()? {
        is_empty = false;
        let (count, plan) = count_empty(args, counter, size).map_err(|failure| match failure {
            Failure::Error(cause) => sizes.fault(cause),
            other => other,
        })?;
        args.write(size, count, plan, output)?;
        // Whoever writes the next size may be waiting for this answer.
        output.flush()?;
    }
    if is_empty {
        return Err(Failure::error("standard input is empty: give a size, as in `queens 8`"));
    }
    Ok(())
}

fn count_into_journal(
    args: &Args,
    counter: &Counter,
    size: usize,
    path: &Path,
    output: &mut Output,
) -> Result<(), Failure> {
    let journal = open_journal(args, counter, size, path)?;
    let (plan, progress) = (journal.plan(), journal.progress());
    if progress.done < progress.total {
        warn_before_counting(args, &journal, size, path);
    }
    let resumes = format!("the same command resumes from {}", path.display());
    let watch = Watch { resumed_at: progress.done, ..Watch::default() };
    let counted = watch.run(counter, |counter| match journal.run(counter) {
        Err(JournalError::Count(
            error @ (CountError::OutOfMemory { .. } | CountError::MemoryRefused { .. }),
        )) => Err(Failure::Error(format!("{error}; with more, {resumes}"))),
        outcome => Ok(outcome?),
    });
    match (counted, args.shard) {
        (Ok(Some(total)), None) => args.write(size, total, Some(plan), output),
        (Ok(_), _) => {
            if io::stderr().is_terminal() {
                output::note("The shard is finished. `queens merge` adds up the journals.");
            }
            Ok(())
        }
        (Err(Failure::Signal(signal, cause)), _) => {
            Err(Failure::Signal(signal, format!("{cause}; {resumes}")))
        }
        (Err(failure), _) => Err(failure),
    }
}

fn open_journal(
    args: &Args,
    counter: &Counter,
    size: usize,
    path: &Path,
) -> Result<Journal, Failure> {
    if path.as_os_str() == "-" {
        return Err(Failure::error("a journal has to be a file, not standard input or output"));
    }
    if let Some(folder) = path.parent().filter(|folder| !folder.join(".").exists()) {
        let (journal, folder) = (path.display(), folder.display());
        return Err(Failure::error(format!(
            "cannot open the journal {journal}: there is no folder {folder}"
        )));
    }
    let plan = if args.is_shard_without_plan() { SHARD_PLAN } else { counter.plan_for(size) };
    Ok(Journal::open_with_plan(path, size, args.shard.unwrap_or(Shard::WHOLE), plan)?)
}

fn warn_before_counting(args: &Args, journal: &Journal, size: usize, path: &Path) {
    if let Some(cause) = journal.lock_failure() {
        output::note(format!(
            "warning: cannot lock the journal {}: {cause}; going on, so let no other process write it",
            path.display()
        ));
    }
    let (plan, fastest) = (journal.plan(), Plan::fastest(size));
    if args.is_shard_without_plan() && plan != fastest && size >= PLAN_MATTERS_FROM {
        output::note(format!(
            "hint: this shard has the plan {plan}. A new count would be much quicker with \
             --plan {fastest} on all its shards."
        ));
    }
}

impl Args {
    fn backtracks(&self) -> bool {
        self.machine.kernel == Kernel::Backtrack
    }

    fn is_shard_without_plan(&self) -> bool {
        self.shard.is_some() && self.plan.is_none()
    }

    fn write(
        &self,
        size: usize,
        count: u128,
        plan: Option<Plan>,
        output: &mut Output,
    ) -> Result<(), Failure> {
        let (count, kernel) = (count.to_string(), self.machine.kernel.name());
        match self.format {
            Format::Text => writeln!(output, "{count}")?,
            Format::Json => {
                let (unique, plan) = (self.unique, plan.map(Plan::name));
                output::json(output, &Answer { n: size, count, unique, kernel, plan })?;
            }
        }
        Ok(())
    }
}
