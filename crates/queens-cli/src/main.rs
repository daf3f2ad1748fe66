//! The `queens` command: arguments, terminal output and exit codes over the `queens` library.

mod commands;
mod failure;
mod number;
mod output;
mod progress;
mod signals;
mod size_stream;
mod words;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::commands::Command;
use crate::failure::Failure;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  queens 16                         count the solutions of the 16 x 16 board
  echo 8 | queens                   count each size on standard input
  queens solve 8                    show one solution
  queens list --place b4,d5         show every way to finish a puzzle
  queens count 22 --journal FILE    a long count that can be resumed

Exit codes: 0 answered, 1 the answer is no, 2 bad input or an I/O error, 3 out of time";

/// Count, solve, list and check N-Queens boards
#[derive(Parser)]
#[command(name = "queens", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    count: commands::count::Args,
}

fn main() -> ExitCode {
    let mut output = output::open();
    let answered = run(Cli::parse(), &mut output);
    // A stream that fails midway still delivers its earlier answers.
    let flushed = output.flush();
    match answered.and_then(|()| Ok(flushed?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(cli: Cli, output: &mut Output) -> Result<(), Failure> {
    if env::args_os().len() <= 1 && io::stdin().is_terminal() {
        return Ok(Cli::command().print_help()?);
    }
    signals::install()
        .map_err(|cause| Failure::error(format!("cannot handle signals: {cause}")))?;
    cli.command.unwrap_or(Command::Count(cli.count)).run(output)
}
