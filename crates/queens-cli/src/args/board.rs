//! The BOARD arguments that `count`, `solve`, `list` and `show` share.

use std::ops::Deref;
use std::path::{Path, PathBuf};

use queens::{Board, BoardError, Cells, ReadHint, SolveError};

use super::input::{self, Input};
use crate::failure::Failure;
use crate::terminal::output;

/// The size that square names mean when nothing else gives one.
const CHESSBOARD: usize = 8;

#[derive(Clone, clap::Args)]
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

    #[arg(long, value_name = "CELLS", help = input::CELLS_HELP)]
    cells: Option<Cells>,

    #[arg(long, help = input::STRICT_HELP)]
    strict: bool,
}

/// A board, and what else its file may have meant.
pub(crate) struct Puzzle {
    board: Board,
    hint: Option<ReadHint>,
}

impl BoardArgs {
    pub(crate) fn is_empty(&self) -> bool {
        self.board.is_none() && self.place.is_empty() && self.block.is_empty()
    }

    pub(crate) fn with_file(&self, path: &Path) -> Result<Self, Failure> {
        match self.board {
            Some(_) => Err(Failure::error("give one board: a FILE or --board")),
            None => Ok(Self { board: Some(path.to_owned()), ..self.clone() }),
        }
    }

    /// As [`load`](Self::load), but N alone gives the empty board.
    pub(crate) fn load_or_empty(
        &self,
        size: Option<usize>,
        limit: usize,
    ) -> Result<Option<Puzzle>, Failure> {
        match (self.load(size, limit)?, size) {
            (None, Some(size)) if size > limit => Err(too_large(size, limit)),
            (None, Some(size)) => {
                let board = Board::new(size).map_err(Failure::error)?;
                Ok(Some(Puzzle { board, hint: None }))
            }
            (puzzle, _) => Ok(puzzle),
        }
    }

    /// The board that these arguments and N describe, or `None` if there are none of them.
    /// An N over `limit` is refused before anything is read.
    pub(crate) fn load(
        &self,
        size: Option<usize>,
        limit: usize,
    ) -> Result<Option<Puzzle>, Failure> {
        if self.cells.is_some() && self.board.is_none() {
            return Err(Failure::error("--cells is for the symbols of a file: add --board FILE"));
        } else if self.strict && self.board.is_none() {
            return Err(Failure::error("--strict is for the text of a file: add --board FILE"));
        } else if self.is_empty() {
            return Ok(None);
        }
        let (mut board, hint) = match (&self.board, size) {
            (_, Some(size)) if size > limit => return Err(too_large(size, limit)),
            (Some(path), _) => {
                let reading = Input(path).board(self.cells.as_ref(), size, self.strict)?;
                (reading.board, reading.hint)
            }
            (None, size) => (Board::new(size.unwrap_or(CHESSBOARD)).map_err(Failure::error)?, None),
        };
        if let Some(size) = size.filter(|&size| size != board.size()) {
            let found = board.size();
            return Err(Failure::error(format!("N is {size}, but the board has size {found}")));
        }
        if let (Some(path), Some(ReadHint::OwnSquareNames { line })) = (&self.board, hint)
            && self.place.len() + self.block.len() > 0
        {
            let problem =
                "a1 is not the bottom left of this grid, as it is for --place and --block";
            let advice = "mark the squares in the file, or remove its row numbers";
            return Err(Input(path).fault(format!("line {line}: {problem}: {advice}")));
        }
        mark(&mut board, "--place", &self.place, Board::place)?;
        mark(&mut board, "--block", &self.block, Board::block)?;
        Ok(Some(Puzzle { board, hint }))
    }
}

impl Puzzle {
    /// What is worth saying if there is no solution.
    fn cause(&self) -> Option<String> {
        let hint = self.hint.filter(|&hint| hint == ReadHint::BlockedMayBeFree);
        self.board.conflict().map(|fault| fault.to_string()).or(hint.map(input::advice))
    }

    /// For a count of 0, which is an answer and not a failure.
    pub(crate) fn explain_no_solution(&self) {
        if let Some(cause) = self.cause() {
            output::note(format!("no solution: {cause}"));
        }
    }
}

impl Deref for Puzzle {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.board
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

fn too_large(size: usize, limit: usize) -> Failure {
    Failure::error(format!("a board of {size} is too large: the limit is {limit}"))
}

pub(crate) fn nothing_given(command: &str) -> Failure {
    Failure::error(format!(
        "give a size or a board, as in `queens {command} 8`; `--board -` reads standard input"
    ))
}

/// The answer no, with its likely cause if there is one.
pub(crate) fn no_solution(puzzle: Option<&Puzzle>) -> Failure {
    match puzzle.and_then(Puzzle::cause) {
        Some(cause) => Failure::No(format!("no solution: {cause}")),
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
