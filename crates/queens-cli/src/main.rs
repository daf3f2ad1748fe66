//! The `queens` command: arguments, terminal output and exit codes over the `queens` library.

mod commands;
mod failure;
mod output;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;

/// Count, solve, list and check N-Queens boards
#[derive(Parser)]
#[command(name = "queens", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    count: commands::count::Args,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut output = output::open();
    let answered = cli.command.unwrap_or(Command::Count(cli.count)).run(&mut output);
    // A stream that fails midway still delivers its earlier answers.
    let flushed = output.flush();
    match answered.and_then(|()| Ok(flushed?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
