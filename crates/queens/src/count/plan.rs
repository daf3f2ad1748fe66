//! The ways to cut the count of an empty board into units.

use std::fmt;

use queens_count::{Units, backtrack, colours, halves};

use super::error::{CountError, require_countable};

/// The largest board that takes about a second or less.
const BRIEF_SIZE: usize = 18;
/// The smallest board on which `colours-8` is clearly the faster plan.
const COLOURS_FROM: usize = 17;

/// A method of counting an empty board, with the numbered units of work into which it cuts the
/// count. All plans give the same totals. Journals store sums of units, so a plan never changes.
///
/// ```
/// use queens::{Counter, Plan};
///
/// for &plan in Plan::ALL {
///     assert_eq!(Counter::new().plan(plan).total(10)?, 724);
/// }
/// # Ok::<(), queens::CountError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Plan {
    /// Lists the top and bottom halves of the board, and counts the pairs that fit.
    Halves8,
    /// Counts the dark and the light squares apart, and multiplies. It gains on the other as
    /// boards grow.
    Colours8,
}

impl Plan {
    /// Every plan.
    pub const ALL: &'static [Self] = &[Self::Halves8, Self::Colours8];

    /// The fastest plan for the board of `size` rows. It may change between releases.
    #[must_use]
    pub fn fastest(size: usize) -> Self {
        if size < COLOURS_FROM { Self::Halves8 } else { Self::Colours8 }
    }

    /// The plan's name in a journal and on the command line, such as `halves-8`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Halves8 => "halves-8",
            Self::Colours8 => "colours-8",
        }
    }

    /// The units of the board of `size` rows, under the numbers that journals store.
    pub(crate) fn divide(self, size: usize) -> Result<Box<dyn Units>, CountError> {
        require_countable(size)?;
        Ok(match self {
            Self::Halves8 => Box::new(halves::EmptyBoard::new(size)),
            Self::Colours8 => Box::new(colours::EmptyBoard::new(size)),
        })
    }

    /// The same units, straight from the plan's definition and counted by plain backtracking.
    pub(crate) fn divide_by_definition(self, size: usize) -> Result<Box<dyn Units>, CountError> {
        require_countable(size)?;
        Ok(match self {
            Self::Halves8 => Box::new(backtrack::Halves::new(size)),
            Self::Colours8 => Box::new(backtrack::Colours::new(size)),
        })
    }

    /// The same units in an order that puts those of a stratum together.
    pub(crate) fn divide_for_sample(self, size: usize) -> Result<Box<dyn Units>, CountError> {
        require_countable(size)?;
        match self {
            Self::Halves8 => self.divide(size),
            Self::Colours8 => Ok(Box::new(colours::EmptyBoard::new(size).in_natural_order())),
        }
    }

    /// The same units in any order, for a count that keeps only their sum.
    pub(super) fn divide_for_total(self, size: usize) -> Result<Box<dyn Units>, CountError> {
        if self == Self::Halves8 && size <= BRIEF_SIZE {
            // The plan's own order makes progress steady, which a count this brief has no use for.
            return Ok(Box::new(halves::EmptyBoard::new(size).in_natural_order()));
        }
        self.divide(size)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
