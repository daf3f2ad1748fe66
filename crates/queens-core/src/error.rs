//! The crate's one error type.

use core::fmt;

/// Why a size, a square or a placement was refused.
///
/// The fields count rows and columns from 0. The message, which is for people, counts from 1.
///
/// ```
/// use queens_core::{Error, check};
///
/// let error = check(&[0, 2, 1]).unwrap_err();
/// assert_eq!(error, Error::Attack { first_row: 1, second_row: 2 });
/// assert_eq!(error.to_string(), "the queens in rows 2 and 3 attack each other");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// A size chosen at run time is over the capacity of its type.
    TooLarge {
        /// The size asked for.
        size: usize,
        /// The largest size that fits.
        capacity: usize,
    },
    /// A square lies outside the board.
    OffBoard {
        /// The square's row.
        row: usize,
        /// The square's column.
        column: usize,
    },
    /// Two queens share a column or a diagonal.
    Attack {
        /// The row of the upper queen.
        first_row: usize,
        /// The row of the lower queen.
        second_row: usize,
    },
    /// A queen stands on a blocked square.
    Blocked {
        /// The square's row.
        row: usize,
        /// The square's column.
        column: usize,
    },
    /// A placement leaves out a queen that was placed on the board.
    MissingQueen {
        /// The placed queen's row.
        row: usize,
        /// The placed queen's column.
        column: usize,
    },
    /// A placement does not have one queen for each row of the board.
    WrongSize {
        /// The number of queens in the placement.
        size: usize,
        /// The size of the board.
        expected: usize,
    },
    /// A collection is too small for all the solutions.
    TooManySolutions {
        /// How many solutions fit.
        capacity: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooLarge { size, capacity } => {
                write!(f, "a board of {size} is too large: the limit is {capacity}")
            }
            Self::OffBoard { row, column } => write!(f, "{} is off the board", Square(row, column)),
            Self::Attack { first_row, second_row } => {
                let (first, second) = (first_row.saturating_add(1), second_row.saturating_add(1));
                write!(f, "the queens in rows {first} and {second} attack each other")
            }
            Self::Blocked { row, column } => write!(f, "{} is blocked", Square(row, column)),
            Self::MissingQueen { row, column } => {
                write!(f, "the queen placed on {} is missing", Square(row, column))
            }
            Self::WrongSize { size, expected } => {
                write!(f, "a board of {expected} needs {expected} queens, not {size}")
            }
            Self::TooManySolutions { capacity } => {
                write!(f, "there are more than {capacity} solutions")
            }
        }
    }
}

impl core::error::Error for Error {}

struct Square(usize, usize);

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.0.saturating_add(1), self.1.saturating_add(1))
    }
}
