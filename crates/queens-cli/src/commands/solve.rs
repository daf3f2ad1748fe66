//! `queens solve`

use std::time::Duration;

use queens::{Board, Solver};

use crate::args::board::{self, BoardArgs};
use crate::args::number;
use crate::args::solution_format::SolutionFormat;
use crate::failure::Failure;
use crate::terminal::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The board's size: up to 1000000000, or 10000000 with a seed, or 10000 with a board
    #[arg(value_name = "N", value_parser = number::whole::<usize>, allow_negative_numbers = true)]
    size: Option<usize>,

    #[command(flatten)]
    board: BoardArgs,

    /// Give a random solution, the same for the same seed
    #[arg(long, value_name = "S", value_parser = number::whole::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Give up, with exit code 3, after searching for this long
    #[arg(long, value_name = "SECONDS", value_parser = number::seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,

    #[command(flatten)]
    format: SolutionFormat,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let board = args.board.load(args.size, Board::MAX_SIZE)?;
    let size = board.as_deref().map(Board::size).or(args.size);
    let size = size.ok_or_else(|| board::nothing_given("solve"))?;
    let mut writer = args.format.writer(output, size, board.as_deref())?;

    let mut solver = Solver::new();
    if let Some(seed) = args.seed {
        solver = solver.seed(seed);
    }
    if let Some(timeout) = args.timeout {
        solver = solver.timeout(timeout);
    }
    let solution = match &board {
        Some(board) => solver.solve(board)?,
        None => solver.solve_empty(size)?,
    };
    writer.write(&solution.ok_or_else(|| board::no_solution(board.as_ref()))?)?;
    writer.finish()?;
    Ok(())
}
