//! Why a text is not a board.

use std::error::Error;
use std::fmt::{self, Display};
use std::io;

/// Why a file or stream could not be read as a board. The message names the line at fault.
///
/// ```
/// let error = "....\n..o.\n....\n....".parse::<queens::Board>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert!(error.to_string().starts_with("line 2: unknown cell \"o\""));
/// ```
#[derive(Debug)]
pub struct ReadError {
    line: Option<usize>,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Io(io::Error),
    Text(String),
}

impl ReadError {
    pub(super) fn at(line: usize, problem: impl Display) -> Self {
        Self { line: Some(line), cause: Cause::Text(problem.to_string()) }
    }

    pub(super) fn whole(problem: impl Display) -> Self {
        Self { line: None, cause: Cause::Text(problem.to_string()) }
    }

    pub(super) fn moved_to(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The line at fault, from 1, if it is one line.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The reader's own error, if that is what went wrong.
    #[must_use]
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.cause {
            Cause::Io(error) => Some(error),
            Cause::Text(_) => None,
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self { line: None, cause: Cause::Io(error) }
    }
}

impl Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(formatter, "line {line}: ")?;
        }
        match &self.cause {
            Cause::Io(error) => error.fmt(formatter),
            Cause::Text(problem) => formatter.write_str(problem),
        }
    }
}

impl Error for ReadError {}

/// A piece of the user's text for a message: short, in quotes, with control characters escaped.
pub(super) fn quote(text: &str) -> String {
    format!("{:?}", shorten(text.trim(), 24))
}

pub(super) fn shorten(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `1 row`, `2 rows`.
pub(super) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
