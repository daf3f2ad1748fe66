//! The BOARD arguments that `count`, `solve` and `list` share.

use std::path::PathBuf;

use queens::{Board, BoardError, SolveError};

use crate::failure::Failure;
use crate::input::Input;

/// The size that square names mean when nothing else gives one.
const CHESSBOARD: usize = 8;

#[derive(clap::Args)]
#[group(id = "constraints")]
pub(crate) struct BoardArgs {
    /// Read the board from FILE, or - for standard input: a grid, columns, FEN, JSON or Essence
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,

    /// Put queens on these squares, as in b4,d5; a1 is the bottom left, and N defaults to 8
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    place: Vec<String>,

    /// Keep queens off these squares, as in a1,h8
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    block: Vec<String>,
}

impl BoardArgs {
    /// The board that these arguments and N describe, or `None` if there are none of them.
    /// An N over `limit` is refused before anything is read.
    pub(crate) fn load(&self, size: Option<usize>, limit: usize) -> Result<Option<Board>, Failure> {
        if self.board.is_none() && self.place.is_empty() && self.block.is_empty() {
            return Ok(None);
        }
        let mut board = match (&self.board, size) {
            (_, Some(size)) if size > limit => return Err(too_large(size, limit)),
            (Some(path), _) => Input(path).board()?,
            (None, size) => Board::new(size.unwrap_or(CHESSBOARD)).map_err(Failure::error)?,
        };
        if let Some(size) = size.filter(|&size| size != board.size()) {
            let found = board.size();
            return Err(Failure::error(format!("N is {size}, but the board has size {found}")));
        }
        mark(&mut board, "--place", &self.place, Board::place)?;
        mark(&mut board, "--block", &self.block, Board::block)?;
        Ok(Some(board))
    }
}

fn mark(
    board: &mut Board,
    flag: &str,
    names: &[String],
    change: fn(&mut Board, usize, usize) -> Result<(), BoardError>,
) -> Result<(), Failure> {
    for name in names {
        let square = board.square(name.trim());
        let changed = square.and_then(|square| change(board, square.row(), square.column()));
        changed.map_err(|cause| {
            let is_default = matches!(cause, BoardError::NoSuchSquare { size: CHESSBOARD, .. });
            let advice = if is_default { "; give N for a larger one" } else { "" };
            Failure::error(format!("{flag}: {cause}{advice}"))
        })?;
    }
    Ok(())
}

pub(crate) fn too_large(size: usize, limit: usize) -> Failure {
    Failure::error(format!("a board of {size} is too large: the limit is {limit}"))
}

pub(crate) fn nothing_given(command: &str) -> Failure {
    Failure::error(format!(
        "give a size or a board, as in `queens {command} 8`; `--board -` reads standard input"
    ))
}

/// The answer no, with the placed queens at fault if there are any.
pub(crate) fn no_solution(board: Option<&Board>) -> Failure {
    match board.and_then(Board::conflict) {
        Some(fault) => Failure::No(format!("no solution: {fault}")),
        None => Failure::No("no solution".into()),
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::TimedOut => Self::Timeout(
                "the time ran out: it is not known whether there is a solution".into(),
            ),
            error => Self::error(error),
        }
    }
}
