//! `queens count`

mod journal;

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use queens::{CountError, Counter, Kernel, Plan, Shard};
use serde::Serialize;

use crate::args::board::BoardArgs;
use crate::args::counter::{MachineArgs, PlanChoice};
use crate::args::number;
use crate::args::size_stream::SizeStream;
use crate::failure::Failure;
use crate::terminal::output::{self, Format, Output};
use crate::terminal::progress::Watch;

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

    /// The method for an empty board; auto is that of the journals so far, or else the fastest
    #[arg(long, value_name = "P", value_parser = PlanChoice::parser(), default_value = "auto")]
    plan: PlanChoice,

    /// Keep finished work in FILE, so that the same command again resumes [default: from N = 22, a
    /// file in your state folder, until the count ends]
    #[arg(long, value_name = "FILE", requires = "size", conflicts_with = "constraints")]
    journal: Option<PathBuf>,

    /// Keep no journal, so that a count that is stopped starts afresh
    #[arg(long, conflicts_with = "journal")]
    no_journal: bool,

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
    let counter = args.plan.apply(args.machine.counter()?);
    let names_a_plan = matches!(args.plan, PlanChoice::Named(_));
    if args.backtracks() && args.journal.is_some() {
        return Err(CountError::NoUnits.into());
    }
    if args.backtracks() && names_a_plan {
        return Err(Failure::error("the backtrack kernel follows no plan: leave out --plan"));
    }
    let Some(board) = args.board.load(args.size, queens_core::MAX_SIZE)? else {
        return match args.size {
            Some(size) => count_empty(args, &counter, size, output),
            None => count_each_line(args, &counter, output),
        };
    };
    if board.is_empty() {
        return count_empty(args, &counter, board.size(), output);
    }
    if names_a_plan {
        return Err(Failure::error("a plan is for an empty board: leave out --plan"));
    }
    let count = Watch::default().run(&counter, |counter| counter.count(&board))?;
    if count == 0 {
        board.explain_no_solution();
    }
    args.write(board.size(), count, None, output)
}

fn count_empty(
    args: &Args,
    counter: &Counter,
    size: usize,
    output: &mut Output,
) -> Result<(), Failure> {
    let mut answer = |total, plan| {
        output::note_if_it_confirms(size, total);
        let unique = |counter: &Counter| counter.unique_from_total(size, total);
        let count = if args.unique { Watch::default().run(counter, unique)? } else { total };
        args.write(size, count, plan, output)
    };
    let plan = (!args.backtracks()).then(|| counter.plan_for(size));
    if let Some(path) = &args.journal {
        match (journal::count(counter, size, args.shard, path)?, args.shard) {
            ((Some(total), plan), None) => answer(total, Some(plan))?,
            _ if io::stderr().is_terminal() => {
                output::note("The shard is finished. `queens merge` adds up the journals.");
            }
            _ => {}
        }
        return Ok(());
    }
    if plan.is_some()
        && !args.no_journal
        && let Some((total, path)) = journal::count_unasked(counter, size)?
    {
        answer(total, plan)?;
        // Another process with the same count may have removed it.
        let _ = fs::remove_file(path);
        return Ok(());
    }
    answer(Watch::default().run(counter, |counter| counter.total(size))?, plan)
}

fn count_each_line(args: &Args, counter: &Counter, output: &mut Output) -> Result<(), Failure> {
    if io::stdin().is_terminal() {
        output::note("Type a size on each line. Ctrl-D ends the input.");
    }
    let mut sizes = SizeStream::new(io::stdin().lock());
    let mut is_empty = true;
    while let Some(size) = sizes.next_size()? {
        is_empty = false;
        count_empty(args, counter, size, output).map_err(|failure| match failure {
            Failure::Error(cause) => sizes.fault(cause),
            other => other,
        })?;
    }
    if is_empty {
        return Err(Failure::error("standard input is empty: give a size, as in `queens 8`"));
    }
    Ok(())
}

impl Args {
    fn backtracks(&self) -> bool {
        self.machine.kernel == Kernel::Backtrack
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
        // Whoever writes the next size may be waiting for this answer.
        Ok(output.flush()?)
    }
}
