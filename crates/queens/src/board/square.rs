//! Squares, and their names in chess.

use std::fmt;

use super::error::BoardError;

/// Columns have letters on boards up to this size.
pub(crate) const LETTERS: usize = 26;

/// A square of a board. It displays for people: `b4 (row 5, column 2)`.
///
/// ```
/// let square = queens::Board::new(8)?.square("b4")?;
/// assert_eq!((square.row(), square.column()), (4, 1));
/// assert_eq!(square.to_string(), "b4 (row 5, column 2)");
/// # Ok::<(), queens::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: usize,
    column: usize,
    /// Chess numbers rows from the bottom, so a name depends on the size.
    size: usize,
}

impl Square {
    pub(crate) fn new((row, column): (usize, usize), size: usize) -> Self {
        Self { row, column, size }
    }

    pub(super) fn from_name(name: &str, size: usize) -> Result<Self, BoardError> {
        let (column, digits) = match name.as_bytes() {
            [letter, digits @ ..] if letter.is_ascii_alphabetic() && !digits.is_empty() => {
                (usize::from(letter.to_ascii_lowercase() - b'a'), &name[1..])
            }
            _ => return Err(BoardError::NotASquare(name.to_owned())),
        };
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(BoardError::NotASquare(name.to_owned()));
        }
        match digits.parse::<usize>() {
            Ok(rank) if (1..=size).contains(&rank) && column < size => {
                Ok(Self::new((size - rank, column), size))
            }
            _ => Err(BoardError::NoSuchSquare { name: name.to_owned(), size }),
        }
    }

    /// The row, from 0 at the top.
    #[must_use]
    pub fn row(self) -> usize {
        self.row
    }

    /// The column, from 0 at the left.
    #[must_use]
    pub fn column(self) -> usize {
        self.column
    }
}

/// The letter of one of the first [`LETTERS`] columns.
pub(crate) fn letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (self.row + 1, self.column + 1);
        if self.size <= LETTERS {
            let (letter, rank) = (letter(self.column), self.size - self.row);
            write!(formatter, "{letter}{rank} (row {row}, column {column})")
        } else {
            write!(formatter, "(row {row}, column {column})")
        }
    }
}
