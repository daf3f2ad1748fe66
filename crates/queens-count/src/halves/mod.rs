//! The half-board join, and its plan `halves-8`. `docs/halves.md` explains the method.
//!
//! A solution is a top half on some set of columns and a bottom half on the others that share no
//! diagonal. One such set is a *unit*. [`EmptyBoard`] numbers the units of an empty board, and
//! [`MaskedBoard`] those of any other. A worker counts one unit: `listing` makes a list of
//! signatures for the top and one for the bottom, and `pairs` counts those that fit.

mod empty;
mod limits;
mod listing;
mod masked;
#[cfg(test)]
mod tests;
mod unit;
mod worker;

pub use empty::EmptyBoard;
pub use listing::OpenRow;
pub use masked::MaskedBoard;
