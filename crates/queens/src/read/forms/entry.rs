//! What the reader of each form gives back.

use std::fmt;

use crate::board::Board;
use crate::read::error::{ReadError, ReadHint, shorten};

/// One board of a text, and the line on which it starts.
pub(crate) struct Entry {
    pub(crate) line: usize,
    pub(crate) placement: Placement,
    pub(crate) hint: Option<ReadHint>,
}

pub(crate) enum Placement {
    Board(Board),
    /// Each row's column from 1, or 0 for none. This may be far larger than a [`Board`].
    Columns(Vec<u32>),
}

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

    /// Whether it is a list that has each number from 0 once.
    pub(crate) fn counts_from_zero(&self) -> bool {
        let Self::Columns(columns) = self else { return false };
        columns.len() > 3
            && columns.contains(&0)
            && is_permutation(&columns.iter().map(|column| column + 1).collect::<Vec<_>>())
    }

    pub(crate) fn into_board(self, line: usize) -> Result<Board, ReadError> {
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

pub(super) fn new_board(size: usize, line: usize) -> Result<Board, ReadError> {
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

/// Whether `columns` are 1 to their number, in some order.
pub(super) fn is_permutation(columns: &[u32]) -> bool {
    let mut unused = vec![true; columns.len()];
    let mut take =
        |column: u32| unused.get_mut(column.checked_sub(1)? as usize).map(std::mem::take);
    columns.iter().all(|&column| take(column) == Some(true))
}
