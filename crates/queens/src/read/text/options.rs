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
    pub(crate) zero_based: bool,
    pub(crate) cells: Cells,
    /// The size that the caller expects.
    pub(crate) size: Option<usize>,
}

impl Options {
    /// The longest list of columns.
    pub(crate) fn limit(&self) -> usize {
        if self.several {
            MAX_SOLUTION_SIZE + usize::from(self.zero_based)
        } else {
            Board::MAX_SIZE
        }
    }

    /// A column as written, in the numbering of [`Placement::Columns`].
    pub(crate) fn column(&self, field: &str, size: usize) -> Result<u32, String> {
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
