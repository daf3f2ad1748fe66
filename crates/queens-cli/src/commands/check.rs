//! `queens check`

use std::io::Write;
use std::path::PathBuf;

use queens::{Cells, CheckError, Checker, ReadHint};

use crate::args::input::{self, Input};
use crate::failure::Failure;
use crate::terminal::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// One or more solutions, as a program printed them; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    solutions: PathBuf,

    /// Also require the queens and blocked squares of the board in FILE
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,

    /// Count columns from 0, as in 1 3 0 2 [default: as the first solution does]
    #[arg(long)]
    zero_based: bool,

    /// Also require every solution, exactly once and in any order
    #[arg(long)]
    complete: bool,

    #[arg(long, value_name = "CELLS", help = input::CELLS_HELP)]
    cells: Option<Cells>,

    #[arg(long, help = input::STRICT_HELP)]
    strict: bool,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let (input, board) = (Input(&args.solutions), args.board.as_deref().map(Input));
    if input.is_standard() && board.is_some_and(Input::is_standard) {
        return Err(Failure::error("the solution and the board cannot both be standard input"));
    }
    let reading =
        board.map(|board| board.board(args.cells.as_ref(), None, args.strict)).transpose()?;
    let checker = Checker::new().strict(args.strict).complete(args.complete);
    let checker = if args.zero_based { checker.zero_based(true) } else { checker };
    let checker = checker.cells(args.cells.clone().unwrap_or_default());
    let checker = reading.iter().map(|reading| &reading.board).fold(checker, Checker::board);
    let review = checker.review(input.open("a solution")?);
    let is_inferred = review.zero_based && !args.zero_based;
    let base = if is_inferred { " (the input counts from 0)" } else { "" };
    match review.verdict {
        Ok(0) => Ok(writeln!(output, "valid: the board has no solution")?),
        Ok(1) => Ok(writeln!(output, "valid{base}")?),
        Ok(count) if args.complete => Ok(writeln!(output, "valid: all {count} solutions{base}")?),
        Ok(count) => Ok(writeln!(output, "valid: {count} solutions read{base}")?),
        Err(CheckError::Fault { fault, line, hint, .. }) => {
            let place = if line > 1 { format!(" (from line {line})") } else { String::new() };
            let mut message = format!("not a solution{place}: {fault}{base}");
            let of_board = reading.and_then(|reading| reading.hint);
            match hint.or(of_board.filter(|&hint| hint == ReadHint::BlockedMayBeFree)) {
                Some(ReadHint::MayStartWithSize(size)) => {
                    let whole = size + 1;
                    message += &format!(
                        "\nnote: the list was read as N = {whole}; if its first number is the size, put it on a line above"
                    );
                }
                Some(hint) => message += &format!("\nnote: {}", input::advice(hint)),
                None => {}
            }
            Err(Failure::No(message))
        }
        Err(error @ CheckError::Incomplete { .. }) => {
            let base = if review.zero_based { " (columns here count from 1)" } else { "" };
            Err(Failure::No(format!("not complete: {error}{base}")))
        }
        Err(CheckError::Read(error)) => Err(input.refusal(&error)),
        Err(cause) => Err(input.fault(cause)),
    }
}
