//! The `queens` command: arguments, terminal output and exit codes over the `queens` library.

mod args;
mod commands;
mod failure;
mod signals;
mod terminal;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use crate::commands::line::Cli;
use crate::failure::Failure;
use crate::terminal::output::{self, Output};

fn main() -> ExitCode {
    let mut output = output::open();
    let answered = run(&mut output);
    // A stream that fails midway still delivers its earlier answers.
    let flushed = output.flush();
    let code = match answered.and_then(|()| Ok(flushed?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    };
    signals::pass_on();
    code
}

fn run(output: &mut Output) -> Result<(), Failure> {
    if env::args_os().len() <= 1 && io::stdin().is_terminal() {
        return Ok(Cli::command().print_help()?);
    }
    signals::install()
        .map_err(|cause| Failure::error(format!("cannot handle signals: {cause}")))?;
    commands::line::parse().run(Cli::command, output)
}
