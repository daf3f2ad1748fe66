//! `queens check`

use std::io::Write;
use std::path::PathBuf;

use queens::{CheckError, Checker};

use crate::failure::Failure;
use crate::input::Input;
use crate::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// One or more solutions, in any format but svg; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    solutions: PathBuf,

    /// Also require the queens and blocked squares of the board in FILE
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,

    /// The solution's columns count from 0, as in 1 3 0 2
    #[arg(long)]
    zero_based: bool,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let (input, board) = (Input(&args.solutions), args.board.as_deref().map(Input));
    if input.is_standard() && board.is_some_and(Input::is_standard) {
        return Err(Failure::error("the solution and the board cannot both be standard input"));
    }
    let board = board.map(Input::board).transpose()?;
    let checker = board.iter().fold(Checker::new().zero_based(args.zero_based), Checker::board);
    match checker.check(input.open("a solution")?) {
        Ok(1) => Ok(writeln!(output, "valid")?),
        Ok(count) => Ok(writeln!(output, "valid: all {count} solutions")?),
        Err(CheckError::Fault { fault, line, may_be_zero_based, .. }) => {
            let place = if line > 1 { format!(" (from line {line})") } else { String::new() };
            let hint =
                if may_be_zero_based { "; if columns count from 0, add --zero-based" } else { "" };
            Err(Failure::No(format!("not a solution{place}: {fault}{hint}")))
        }
        Err(cause) => Err(input.fault(cause)),
    }
}
