//! The settings with which a text is read.

use super::cells::Cells;
use super::tokens::number;
use crate::board::Board;
use crate::read::error::quote;

/// The most columns from 1 that fit in the longest input. From 0, one more does.
const MAX_SOLUTION_SIZE: usize = 31_060_728;

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// Whether the text holds solutions to check: several, and larger than any board.
    pub(crate) several: bool,
    /// Whether it may hold none.
    pub(crate) may_be_empty: bool,
    pub(crate) strict: bool,
    pub(crate) base: Base,
    pub(crate) cells: Cells,
    /// The size that the caller expects.
    pub(crate) size: Option<usize>,
}

impl Options {
    /// The longest list of columns.
    pub(crate) fn limit(&self) -> usize {
        if self.several { MAX_SOLUTION_SIZE + self.base.shift() as usize } else { Board::MAX_SIZE }
    }
}

/// The number of the first row and column.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Base {
    /// The first solution will tell.
    #[default]
    Unknown,
    One,
    Zero,
    InferredZero,
}

impl Base {
    /// What makes a number count from 1.
    pub(crate) fn shift(self) -> u32 {
        matches!(self, Self::Zero | Self::InferredZero).into()
    }

    /// If the base is unknown, it is 0 for a solution that has a 0 and no N.
    pub(crate) fn settle(&mut self, size: usize, largest: usize, has_zero: impl FnOnce() -> bool) {
        if *self == Self::Unknown {
            *self = if largest < size && has_zero() { Self::InferredZero } else { Self::One };
        }
    }

    /// A column as written, counted from 1 with 0 for none.
    pub(crate) fn column(self, field: &str, size: usize) -> Result<u32, String> {
        let written = match number(field).filter(|_| !matches!(field.as_bytes(), [.., b'e' | b'E']))
        {
            Some(written) => written,
            None if field.is_empty() => return Ok(0),
            None => return Err(format!("{} is not the number of a column", quote(field))),
        };
        let column = written.saturating_add(self.shift());
        if column as usize <= size {
            return Ok(column);
        }
        let range = match (self, size.saturating_sub(1)) {
            (Self::Zero, last) => format!("0 to {last}"),
            (Self::InferredZero, last) => format!("0 to {last}, as the first solution does"),
            _ => format!("1 to {size}, or 0 for an empty row"),
        };
        let more = if written == u32::MAX { " or more" } else { "" };
        Err(format!("column {written}{more} is out of range: on a board of {size}, give {range}"))
    }
}
