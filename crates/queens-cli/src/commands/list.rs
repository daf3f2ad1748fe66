//! `queens list`

use std::num::NonZeroU64;
use std::time::Duration;

use queens::{SolveError, Solver};
use queens_core::MAX_SIZE;

use crate::args::board::{self, BoardArgs};
use crate::args::number;
use crate::args::solution_format::SolutionFormat;
use crate::failure::Failure;
use crate::terminal::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The board's size, up to 32
    #[arg(value_name = "N", value_parser = number::whole::<usize>, allow_negative_numbers = true)]
    size: Option<usize>,

    #[command(flatten)]
    board: BoardArgs,

    /// Of solutions that are rotations or reflections of each other, list only the first
    #[arg(long, conflicts_with = "constraints")]
    unique: bool,

    /// Stop after K solutions
    #[arg(long, value_name = "K", value_parser = number::positive, allow_negative_numbers = true)]
    limit: Option<NonZeroU64>,

    /// Give up, with exit code 3, if the list is not finished after this long
    #[arg(long, value_name = "SECONDS", value_parser = number::seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,

    #[command(flatten)]
    format: SolutionFormat,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let board = args.board.load_or_empty(args.size, MAX_SIZE)?;
    let board = board.ok_or_else(|| board::nothing_given("list"))?;
    let solver = args.timeout.into_iter().fold(Solver::new(), Solver::timeout);
    let mut solutions = match args.unique {
        true => solver.list_unique(board.size())?,
        false => solver.list(&board)?,
    };
    let mut writer = args.format.writer(output, board.size(), Some(&board))?;
    let mut listed = 0;
    while args.limit.is_none_or(|limit| listed < limit.get()) {
        match solutions.next() {
            None => break,
            Some(Err(SolveError::TimedOut)) if listed > 0 => {
                writer.finish()?;
                let message =
                    format!("the time ran out after {listed}: there may be more solutions");
                return Err(Failure::Timeout(message));
            }
            Some(solution) => writer.write(&solution?)?,
        }
        listed += 1;
        // With none in hand, the next solution may be a long time coming.
        if solutions.size_hint().0 == 0 {
            writer.flush()?;
        }
    }
    if listed == 0 {
        return Err(board::no_solution(Some(&board)));
    }
    writer.finish()?;
    Ok(())
}
