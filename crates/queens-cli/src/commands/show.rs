//! `queens show`

use std::path::Path;

use queens::Board;

use crate::args::board::{self, BoardArgs};
use crate::args::number;
use crate::args::solution_format::SolutionFormat;
use crate::failure::Failure;
use crate::terminal::output::{self, Output};

#[derive(clap::Args)]
#[command(mut_arg("format", |format| format.default_value("board").help("The form of the picture")))]
pub(crate) struct Args {
    /// The board's size, or its file [default: standard input]
    #[arg(value_name = "N|FILE", allow_negative_numbers = true)]
    size_or_file: Option<String>,

    #[command(flatten)]
    board: BoardArgs,

    #[command(flatten)]
    format: SolutionFormat,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let (size, board) = match args.size_or_file.as_deref() {
        Some(size) if size.parse::<f64>().is_ok() => {
            let size =
                number::whole(size).map_err(|cause| Failure::error(format!("N: {cause}")))?;
            (Some(size), args.board.clone())
        }
        Some(file) => (None, args.board.with_file(Path::new(file))?),
        None if args.board.is_empty() => (None, args.board.with_file(Path::new("-"))?),
        None => (None, args.board.clone()),
    };
    let board =
        board.load_or_empty(size, Board::MAX_SIZE)?.ok_or_else(|| board::nothing_given("show"))?;
    let mut writer = args.format.writer(output, board.size(), None)?;
    writer.write_board(&board)?;
    writer.finish()?;
    if let Some(fault) = board.conflict() {
        output::note(format!("conflict: {fault}"));
    }
    Ok(())
}
