//! `queens count`

use std::io::{self, IsTerminal, Write};
use std::iter;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::{CountError, Counter, Journal, JournalError, Kernel, Shard};
use serde::Serialize;

use crate::board_args::BoardArgs;
use crate::failure::Failure;
use crate::number;
use crate::output::{self, Format, Output};
use crate::progress::Watch;
use crate::size_stream::SizeStream;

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

    /// The number of threads [default: all cores]
    #[arg(long, value_name = "T", value_parser = number::threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,

    /// The counting code; backtrack is a slow but independent second opinion
    #[arg(long, value_name = "K", value_parser = kernel_parser(), default_value = "auto")]
    kernel: Kernel,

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
}

fn kernel_parser() -> impl TypedValueParser<Value = Kernel> {
    let names = iter::once("auto").chain(Kernel::ALL.iter().map(|kernel| kernel.name()));
    PossibleValuesParser::new(names).map(|name| {
        let named = Kernel::ALL.iter().copied().find(|kernel| kernel.name() == name);
        named.unwrap_or_else(Kernel::fastest)
    })
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    // Said now, before a journal is created or input is awaited.
    if !args.kernel.is_supported() {
        return Err(CountError::UnsupportedKernel(args.kernel).into());
    }
    let mut counter = Counter::new().kernel(args.kernel);
    if let Some(threads) = args.threads {
        counter = counter.threads(threads);
    }
    if let Some(board) = args.board.load(args.size, queens_core::MAX_SIZE)? {
        let count = Watch::default().run(&counter, |counter| counter.count(&board))?;
        if let Some(fault) = board.conflict() {
            output::note(format!("no solution: {fault}"));
        }
        return args.write(board.size(), count, output);
    }
    match (args.size, &args.journal) {
        (Some(size), Some(path)) => count_into_journal(args, &counter, size, path, output),
        (Some(size), None) => args.write(size, count_empty(args, &counter, size)?, output),
        (None, _) => count_each_line(args, &counter, output),
    }
}

fn count_empty(args: &Args, counter: &Counter, size: usize) -> Result<u128, Failure> {
    let suggests_journal = !args.unique && args.kernel != Kernel::Backtrack;
    let count = if args.unique { Counter::unique } else { Counter::total };
    Watch { suggests_journal, ..Watch::default() }.run(counter, |counter| count(counter, size))
}

fn count_each_line(args: &Args, counter: &Counter, output: &mut Output) -> Result<(), Failure> {
    if io::stdin().is_terminal() {
        output::note("Type a size on each line. Ctrl-D ends the input.");
    }
    let mut sizes = SizeStream::new(io::stdin().lock());
    let mut is_empty = true;
    while let Some(size) = sizes.next_size()? {
        is_empty = false;
        let count = count_empty(args, counter, size).map_err(|failure| match failure {
            Failure::Error(cause) => sizes.fault(cause),
            other => other,
        })?;
        args.write(size, count, output)?;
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
    if args.kernel == Kernel::Backtrack {
        return Err(JournalError::Backtrack.into());
    }
    if path.as_os_str() == "-" {
        return Err(Failure::error("a journal has to be a file, not standard input or output"));
    }
    if let Some(folder) = path.parent().filter(|folder| !folder.join(".").exists()) {
        let (journal, folder) = (path.display(), folder.display());
        return Err(Failure::error(format!(
            "cannot open the journal {journal}: there is no folder {folder}"
        )));
    }
    let journal = Journal::open(path, size, args.shard.unwrap_or(Shard::WHOLE))?;
    let watch = Watch { resumed_at: journal.progress().done, ..Watch::default() };
    match (watch.run(counter, |counter| journal.run(counter)), args.shard) {
        (Ok(Some(total)), None) => args.write(size, total, output),
        (Ok(_), _) => {
            if io::stderr().is_terminal() {
                output::note("The shard is finished. `queens merge` adds up the journals.");
            }
            Ok(())
        }
        (Err(Failure::Signal(signal, cause)), _) => {
            let advice = format!("the same command resumes from {}", path.display());
            Err(Failure::Signal(signal, format!("{cause}; {advice}")))
        }
        (Err(failure), _) => Err(failure),
    }
}

impl Args {
    fn write(&self, size: usize, count: u128, output: &mut Output) -> Result<(), Failure> {
        let (count, kernel) = (count.to_string(), self.kernel.name());
        match self.format {
            Format::Text => writeln!(output, "{count}")?,
            Format::Json => {
                output::json(output, &Answer { n: size, count, unique: self.unique, kernel })?;
            }
        }
        Ok(())
    }
}
