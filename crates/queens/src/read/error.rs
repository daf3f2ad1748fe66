//! Why a text is not a board, and what else it may have meant.

use std::fmt::Display;
use std::io;

/// Why a file or stream could not be read as a board. The message names the line at fault.
///
/// ```
/// let error = "....\n..o.\n....\n....".parse::<queens::Board>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert!(error.to_string().starts_with("line 2: unknown cell \"o\""));
/// ```
#[derive(Debug, thiserror::Error)]
#[error("{}{problem}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct ReadError {
    line: Option<usize>,
    problem: String,
    io: Option<io::Error>,
    hint: Option<ReadHint>,
    /// Whether no further input could mend it.
    pub(super) is_final: bool,
}

/// Another meaning that a text may have had, for a program to pass on to its user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadHint {
    /// A list was read whole, but its first number could be this size.
    MayStartWithSize(usize),
    /// Two lines were read as the size 1 and a column, but could be two columns.
    MayBeTwoColumns,
    /// A grid has no queen, but as many blocked squares as rows.
    BlockedMayBeQueens,
    /// A grid has more blocked squares than others. It matters if there is no solution.
    BlockedMayBeFree,
    /// A grid has a symbol that [`Cells`](crate::Cells) could give a meaning.
    UnknownCell,
    /// What should be a board looks like a list of squares.
    Squares,
    /// A board has each column from 0 once, but was read from 1, with 0 for an empty row.
    MayBeZeroBased,
    /// A grid has letters and row numbers by which its `a1` is not the bottom left, as it is for
    /// [`Board::square`](crate::Board::square).
    OwnSquareNames {
        /// The line of its first row, from 1.
        line: usize,
    },
}

impl ReadError {
    pub(super) fn at(line: usize, problem: impl Display) -> Self {
        Self { line: Some(line), ..Self::whole(problem) }
    }

    pub(super) fn whole(problem: impl Display) -> Self {
        let problem = problem.to_string();
        Self { line: None, problem, io: None, hint: None, is_final: false }
    }

    pub(super) fn finally(self) -> Self {
        Self { is_final: true, ..self }
    }

    pub(super) fn hinting(self, hint: Option<ReadHint>) -> Self {
        Self { hint, ..self }
    }

    /// The line at fault, from 1, if it is one line.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What the text may have meant.
    #[must_use]
    pub fn hint(&self) -> Option<ReadHint> {
        self.hint
    }

    /// The reader's own error, if that is what went wrong.
    #[must_use]
    pub fn io_error(&self) -> Option<&io::Error> {
        self.io.as_ref()
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self { problem: error.to_string(), io: Some(error), ..Self::whole("") }
    }
}

/// A piece of the user's text for a message: short, in quotes, with control characters escaped.
pub(super) fn quote(text: &str) -> String {
    format!("{:?}", shorten(text.trim(), 24))
}

pub(super) fn shorten(text: &str, characters: usize) -> String {
    let end = text.char_indices().nth(characters);
    end.map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// `1 row`, `2 rows`.
pub(super) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn too_large(limit: usize, line: usize) -> ReadError {
    ReadError::at(line, format!("this board is too large: the limit is {limit}")).finally()
}
