//! `queens deal`

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::num::NonZeroU64;

use queens::Board;
use queens_core::{DynDealer, Error, MAX_SIZE};

use crate::args::number;
use crate::args::solution_format::SolutionFormat;
use crate::failure::Failure;
use crate::terminal::output::{self, Output};

/// After so many seeds in a row with nothing new, few puzzles are left, if any.
const PATIENCE: u32 = 10_000;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    /// Some row or column always has just one free square
    Easy,
    /// At times a square must be ruled out, as a queen there would leave some line none
    Medium,
    /// At some point it takes trial and error
    Hard,
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The board's size, up to 32
    #[arg(value_name = "N", default_value = "8")]
    #[arg(value_parser = number::whole::<usize>, allow_negative_numbers = true)]
    size: usize,

    /// How hard the puzzles are
    #[arg(long, value_enum, default_value = "medium")]
    level: Level,

    /// Deal K different puzzles
    #[arg(long, value_name = "K", default_value = "1")]
    #[arg(value_parser = number::positive, allow_negative_numbers = true)]
    count: NonZeroU64,

    /// Deal what a device deals from this seed, which is up to 4294967295 [default: a random one]
    #[arg(long, value_name = "S", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u32>,

    #[command(flatten)]
    format: SolutionFormat,
}

fn parse_seed(text: &str) -> Result<u32, String> {
    let seed: u64 = number::whole(text)?;
    seed.try_into().map_err(|_| format!("the limit is {}", u32::MAX))
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let (level, name) = match args.level {
        Level::Easy => (queens_core::Level::Easy, "easy"),
        Level::Medium => (queens_core::Level::Medium, "medium"),
        Level::Hard => (queens_core::Level::Hard, "hard"),
    };
    let (size, count) = (args.size, args.count.get());
    let deal = |seed| {
        DynDealer::<MAX_SIZE>::new(size, level, seed).map_err(|error| match error {
            Error::NoSuchLevel { .. } => {
                Failure::No(format!("there is no {name} puzzle of size {size}"))
            }
            error => Failure::error(error),
        })
    };
    let first_seed = args.seed.unwrap_or_else(|| fastrand::u32(..));
    // A refusal comes before any output.
    let _ = deal(first_seed)?;

    let mut writer = args.format.puzzle_writer(output, size, count)?;
    let (mut dealt, mut seed, mut misses) = (HashSet::new(), first_seed, 0);
    while (dealt.len() as u64) < count && misses < PATIENCE {
        misses += 1;
        if let Some(puzzle) = deal(seed)?.finish() {
            let (mut board, mut columns) =
                (Board::new(size).map_err(Failure::error)?, [0; MAX_SIZE]);
            for (row, column) in puzzle.queens() {
                board.place(row, column).map_err(Failure::error)?;
                columns[row] = column as u8 + 1;
            }
            dealt.try_reserve(1).map_err(|_| Failure::error("too little memory for --count"))?;
            if dealt.insert(columns) {
                writer.write_board(&board)?;
                misses = 0;
            }
        }
        seed = seed.wrapping_add(1);
    }
    writer.finish()?;
    if args.seed.is_none() && io::stderr().is_terminal() {
        output::note(format!("note: --seed {first_seed} deals the same again"));
    }
    match dealt.len() as u64 {
        found if found < count => Err(Failure::No(format!(
            "found only {found} of the {count} different {name} puzzles of size {size}"
        ))),
        _ => Ok(()),
    }
}
