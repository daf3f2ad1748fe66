//! Reading boards in the forms that people bring them in.
//!
//! ```text
//! bytes ──> decode ──> recognise ──┬──> json, essence, fen
//!                                  └──> rows ──> table ──> columns, grid
//! ```
//!
//! Every stage makes a fixed number of passes and none recurses, so time and memory are linear.

mod cells;
mod columns;
mod decode;
mod error;
mod essence;
mod fen;
mod grid;
mod json;
mod recognise;
mod rows;
mod table;

use std::io::Read;
use std::str::FromStr;

pub use decode::MAX_INPUT_BYTES;
pub(crate) use decode::decode;
pub use error::ReadError;
use recognise::Form;

use crate::board::{Board, BoardError};

impl Board {
    /// Reads one board, and recognises its form from the content.
    ///
    /// | Form | Example |
    /// | --- | --- |
    /// | grid | lines such as `.Q.*`: free `. _ - 0`, queen `Q q 1 ♛ ♕`, blocked `* # x X` |
    /// | columns | `3 0 0 0`: from 1, with 0 for an empty row |
    /// | FEN | `8/8/8/3Q4/1Q6/8/8/8` |
    /// | Essence parameters | `letting n = 28`, with `blocks`, `init` or `diags` |
    /// | JSON | `{"n": 4, "columns": [3, 0, 0, 0], "blocked": [[4, 4]]}`, from 1 |
    ///
    /// UTF-16, CRLF, blank lines, titles, brackets and spreadsheet separators are all understood.
    ///
    /// # Errors
    ///
    /// If `input` fails, is over [`MAX_INPUT_BYTES`], or is not exactly one board. Text with two
    /// readings is refused, with what would settle it.
    ///
    /// ```
    /// use queens::Board;
    ///
    /// let from_spreadsheet = Board::read("My puzzle\r\n;;Q;\r\n;;;\r\n;;;\r\n;;;\r\n".as_bytes())?;
    /// assert_eq!(from_spreadsheet, "3 0 0 0".parse()?);
    /// # Ok::<(), queens::ReadError>(())
    /// ```
    pub fn read(input: impl Read) -> Result<Self, ReadError> {
        let mut board = None;
        entries(&decode(input)?, Options::default(), &mut |Entry { line, placement }| {
            board = Some(placement.into_board(line)?);
            Ok(())
        })?;
        Ok(board.expect("reading fails unless there is an entry"))
    }
}

/// As [`Board::read`].
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes())
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    /// Whether the text holds solutions to check: several, and of any size.
    pub(crate) several: bool,
    pub(crate) zero_based: bool,
}

/// One board of a text, and the line on which it starts.
pub(crate) struct Entry {
    pub(crate) line: usize,
    pub(crate) placement: Placement,
}

pub(crate) enum Placement {
    Board(Board),
    /// Each row's column from 1, or 0 for none. This may be far larger than a [`Board`].
    Columns(Vec<u32>),
}

type Sink<'a> = dyn FnMut(Entry) -> Result<(), ReadError> + 'a;

/// Passes each board of `text` to `sink`. Succeeds only if there is at least one.
pub(crate) fn entries(text: &str, options: Options, sink: &mut Sink) -> Result<(), ReadError> {
    let mut first_size = None;
    let sink = &mut |entry: Entry| {
        let (line, size) = (entry.line, entry.placement.size());
        match first_size.replace(size) {
            Some(_) if !options.several => Err(second_board(line)),
            Some(first) if first != size => Err(ReadError::at(
                line,
                format!("this has size {size}, but those above have {first}"),
            )),
            _ => sink(entry),
        }
    };
    let (form, body) = recognise::form(text)?;
    match form {
        Form::Essence => essence::read(body, sink),
        Form::Fen => fen::read(body, sink),
        Form::Json => json::read(body, options, sink),
        Form::Table { title } => table::read(body, title, options, sink),
    }?;
    first_size.map(drop).ok_or_else(|| ReadError::at(body.line, "there is no board here"))
}

/// Some text, and the line on which it starts.
#[derive(Clone, Copy)]
struct Span<'a> {
    text: &'a str,
    line: usize,
}

impl Placement {
    fn size(&self) -> usize {
        match self {
            Self::Board(board) => board.size(),
            Self::Columns(columns) => columns.len(),
        }
    }

    fn into_board(self, line: usize) -> Result<Board, ReadError> {
        let columns = match self {
            Self::Board(board) => return Ok(board),
            Self::Columns(columns) => columns,
        };
        let mut board = new_board(columns.len(), line)?;
        for (row, &column) in columns.iter().enumerate().filter(|&(_, &column)| column != 0) {
            board.place(row, column as usize - 1).map_err(|error| ReadError::at(line, error))?;
        }
        Ok(board)
    }
}

impl Options {
    /// Refuses a list of columns that could not become a board, before it is stored.
    fn require_size(self, size: usize, line: usize) -> Result<(), ReadError> {
        if !self.several && size > Board::MAX_SIZE {
            return Err(ReadError::at(line, BoardError::TooLarge { size, limit: Board::MAX_SIZE }));
        }
        Ok(())
    }

    /// A column as written, in the numbering of [`Placement::Columns`].
    fn column(self, written: u64, size: usize) -> Result<u32, String> {
        let column = written.saturating_add(self.zero_based.into());
        if column <= size as u64 {
            return Ok(column as u32);
        }
        let range = match self.zero_based {
            true => format!("0 to {}", size.saturating_sub(1)),
            false => format!("1 to {size}, or 0 for an empty row"),
        };
        Err(format!("column {written} is out of range: on a board of {size}, give {range}"))
    }
}

fn new_board(size: usize, line: usize) -> Result<Board, ReadError> {
    Board::new(size).map_err(|error| ReadError::at(line, error))
}

fn second_board(line: usize) -> ReadError {
    ReadError::at(line, "the board has ended, but the input goes on: give one board at a time")
}

/// A size as written, which may be too long for any integer.
fn parse_size(digits: &str, line: usize) -> Result<usize, ReadError> {
    digits.parse().map_err(|_| {
        let (size, limit) = (error::shorten(digits, 24), Board::MAX_SIZE);
        ReadError::at(line, format!("cannot set up a board of {size}: the limit is {limit}"))
    })
}
