//! What the reader of each form is given, and what it gives back.

use std::fmt;

use super::cells::Cells;
use super::error::{Hint, ReadError, quote, shorten};
use super::memory;
use super::tokens::number;
use crate::board::Board;

/// The most columns from 1 that fit in the longest input. From 0, one more does.
const MAX_SOLUTION_SIZE: usize = 31_060_728;

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// Whether the text holds solutions to check: several, and larger than any board.
    pub(crate) several: bool,
    /// Whether it may hold none.
    pub(crate) may_be_empty: bool,
    pub(crate) strict: bool,
    pub(crate) zero_based: bool,
    pub(crate) cells: Cells,
    /// The size that the caller expects.
    pub(crate) size: Option<usize>,
}

/// One board of a text, and the line on which it starts.
pub(crate) struct Entry {
    pub(crate) line: usize,
    pub(crate) placement: Placement,
    pub(crate) hint: Option<Hint>,
}

pub(crate) enum Placement {
    Board(Board),
    /// Each row's column from 1, or 0 for none. This may be far larger than a [`Board`].
    Columns(Vec<u32>),
}

pub(super) type Sink<'a> = dyn FnMut(Entry) -> Result<(), ReadError> + 'a;

/// A size that the text states.
#[derive(Clone, Copy)]
pub(super) struct Stated {
    pub(super) size: usize,
    pub(super) line: usize,
}

impl fmt::Display for Stated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} gives the size {}", self.line, self.size)
    }
}

impl Placement {
    pub(super) fn at(self, line: usize) -> Entry {
        Entry { line, placement: self, hint: None }
    }

    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Board(board) => board.size(),
            Self::Columns(columns) => columns.len(),
        }
    }

    pub(super) fn into_board(self, line: usize) -> Result<Board, ReadError> {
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
    /// The longest list of columns.
    pub(super) fn limit(&self) -> usize {
        if self.several {
            MAX_SOLUTION_SIZE + usize::from(self.zero_based)
        } else {
            Board::MAX_SIZE
        }
    }

    /// A column as written, in the numbering of [`Placement::Columns`].
    pub(super) fn column(&self, field: &str, size: usize) -> Result<u32, String> {
        let written = match number(field).filter(|_| !field.ends_with(['e', 'E'])) {
            Some(written) => written,
            None if field.is_empty() => return Ok(0),
            None => return Err(format!("{} is not the number of a column", quote(field))),
        };
        let column = written.saturating_add(self.zero_based.into());
        if column as usize <= size {
            return Ok(column);
        }
        let range = match self.zero_based {
            true => format!("0 to {}", size.saturating_sub(1)),
            false => format!("1 to {size}, or 0 for an empty row"),
        };
        let more = if written == u32::MAX { " or more" } else { "" };
        Err(format!("column {written}{more} is out of range: on a board of {size}, give {range}"))
    }
}

pub(super) fn new_board(size: usize, line: usize) -> Result<Board, ReadError> {
    // Two bits a square.
    memory::require(if size > Board::MAX_SIZE { 0 } else { size * size / 4 })?;
    Board::new(size).map_err(|error| ReadError::at(line, error).finally())
}

/// A size as written, which may be too long for any integer.
pub(super) fn parse_size(digits: &str, limit: usize, line: usize) -> Result<Stated, ReadError> {
    let size = digits.parse().ok().filter(|&size| size <= limit);
    size.map(|size| Stated { size, line }).ok_or_else(|| {
        let problem = format!("cannot set up a board of {}", shorten(digits, 24));
        ReadError::at(line, format!("{problem}: the limit is {limit}")).finally()
    })
}

pub(crate) fn too_large(limit: usize, line: usize) -> ReadError {
    ReadError::at(line, format!("this board is too large: the limit is {limit}")).finally()
}
