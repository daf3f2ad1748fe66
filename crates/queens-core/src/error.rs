//! The crate's one error type.

use core::fmt::{self, Write};

/// Why a size, a square, a placement or saved bytes were refused.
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
    /// A queen stands on a blocked square, or a move would change one.
    Blocked {
        /// The square's row.
        row: usize,
        /// The square's column.
        column: usize,
    },
    /// A move would change the square of a queen that was dealt.
    Dealt {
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
    /// A board of this size has no puzzle of the level that was asked for.
    NoSuchLevel {
        /// The size of the board.
        size: usize,
    },
    /// A collection is too small for all the solutions.
    TooManySolutions {
        /// How many solutions fit.
        capacity: usize,
    },
    /// A buffer is too short for what is to be saved in it.
    BufferTooShort {
        /// The number of bytes that it takes.
        needed: usize,
    },
    /// The bytes start as erased memory does, with all `0x00` or all `0xFF`.
    Erased,
    /// The bytes end before the saved state does.
    Truncated,
    /// The bytes have changed since they were saved, or never were a saved state.
    Corrupted,
    /// The bytes are in a format that only a later version of this crate knows.
    LaterVersion {
        /// The version of their format.
        version: u8,
    },
    /// The bytes hold another kind of state, such as a board where a search was asked for.
    WrongKind,
    /// The bytes were saved from a board of another size.
    SavedSize {
        /// The size that was saved.
        size: usize,
        /// The size of the type that was asked for.
        expected: usize,
    },
    /// The bytes have a right checksum, but describe no state.
    Impossible,
}

impl fmt::Display for Error {
    // `@` and `$` stand for two numbers, and `~` for "the saved state is ". One loop takes far less
    // flash than a `write!` for each.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let from_one = |a: usize, b: usize| [a.saturating_add(1), b.saturating_add(1)];
        let (text, [first, second]) = match *self {
            Self::TooLarge { size, capacity } => {
                ("a board of @ is too large: the limit is $", [size, capacity])
            }
            Self::OffBoard { row, column } => {
                ("row @, column $ is off the board", from_one(row, column))
            }
            Self::Attack { first_row, second_row } => {
                ("the queens in rows @ and $ attack each other", from_one(first_row, second_row))
            }
            Self::Blocked { row, column } => ("row @, column $ is blocked", from_one(row, column)),
            Self::Dealt { row, column } => ("row @, column $ was dealt", from_one(row, column)),
            Self::MissingQueen { row, column } => {
                ("the queen placed on row @, column $ is missing", from_one(row, column))
            }
            Self::WrongSize { size, expected } => {
                ("a board of @ needs @ queens, not $", [expected, size])
            }
            Self::NoSuchLevel { size } => ("a board of @ lacks that level", [size, 0]),
            Self::TooManySolutions { capacity } => {
                ("there are more than @ solutions", [capacity, 0])
            }
            Self::BufferTooShort { needed } => ("saving needs a buffer of @ bytes", [needed, 0]),
            Self::Erased => ("~erased", [0; 2]),
            Self::Truncated => ("~cut short", [0; 2]),
            Self::Corrupted => ("~corrupted", [0; 2]),
            Self::LaterVersion { version } => ("~of a later version, @", [version.into(), 0]),
            Self::WrongKind => ("~of another kind", [0; 2]),
            Self::SavedSize { size, expected } => ("~of size @, not $", [size, expected]),
            Self::Impossible => ("~impossible", [0; 2]),
        };
        text.bytes().try_for_each(|byte| match byte {
            b'@' | b'$' => write!(f, "{}", if byte == b'@' { first } else { second }),
            b'~' => f.write_str("the saved state is "),
            _ => f.write_char(byte.into()),
        })
    }
}

impl core::error::Error for Error {}
