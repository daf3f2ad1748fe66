//! The `--format` of `solve`, `list`, `deal` and `show`, and what it means on a terminal.

use std::env;
use std::io::{self, IsTerminal};

use queens::{Board, Format, WriteError, Writer};

use crate::failure::Failure;
use crate::terminal::output::{self, Output};

/// Above this size a chequered board no longer fits on a screen.
const MAX_DEFAULT_PICTURE: usize = 40;
/// The limit that [`WriteError::SheetFull`] states, known here so that a refusal costs no work.
const MAX_SHEET_BOARDS: u64 = 20_000;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Name {
    /// Each row's column, from 1: 2 4 1 3
    Columns,
    /// Rows such as .Q.., or a chequered board on a terminal
    Board,
    /// The placement field of a FEN
    Fen,
    /// One object a line
    Json,
    /// A picture
    Svg,
}

#[derive(clap::Args)]
pub(crate) struct SolutionFormat {
    /// The form of the answer [default: board on a terminal up to N = 40, or else columns]
    #[arg(long, value_enum)]
    format: Option<Name>,
}

impl SolutionFormat {
    /// A writer for solutions of this size, unless they are too large for the format.
    pub(crate) fn writer<'a>(
        &self,
        output: &'a mut Output,
        size: usize,
        board: Option<&'a Board>,
    ) -> Result<Writer<'a, &'a mut Output>, Failure> {
        let format = self.choose(size, io::stdout().is_terminal());
        format.check_size(size)?;
        Ok(board.into_iter().fold(Writer::new(output, format), Writer::board))
    }

    /// A writer for `count` puzzles of this size, any one of which can be read back.
    pub(crate) fn puzzle_writer<'a>(
        &self,
        output: &'a mut Output,
        size: usize,
        count: u64,
    ) -> Result<Writer<'a, &'a mut Output>, Failure> {
        let format = match (self.choose(size, io::stdout().is_terminal()), size) {
            (Format::Svg, _) if count > MAX_SHEET_BOARDS => {
                return Err(Failure::error(format!("{}; lower --count", WriteError::SheetFull)));
            }
            (format @ (Format::Json | Format::Svg), _) => format,
            // No rows are no text, and the FEN of one empty square, `1`, is a list of columns too.
            (_, 0) | (Format::Fen, 1) => {
                output::note("note: this format cannot show so small a puzzle, so it is in JSON");
                Format::Json
            }
            (format, _) => format,
        };
        Ok(Writer::new(output, format))
    }

    fn choose(&self, size: usize, on_terminal: bool) -> Format {
        let fits = on_terminal && size <= MAX_DEFAULT_PICTURE;
        match self.format.unwrap_or(if fits { Name::Board } else { Name::Columns }) {
            Name::Columns => Format::Columns,
            Name::Board if !on_terminal => Format::Board,
            Name::Board if wants_colour() => Format::Coloured,
            Name::Board => Format::Chequered,
            Name::Fen => Format::Fen,
            Name::Json => Format::Json,
            Name::Svg => Format::Svg,
        }
    }
}

fn wants_colour() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Io(error) => error.into(),
            WriteError::SheetFull => Self::error(format!("{error}; add --limit")),
            error => Self::error(error),
        }
    }
}
