//! The half-board join. `docs/counting.md` explains the method.
//!
//! A solution is a top half on some set of columns and a bottom half on the others that share no
//! diagonal. One such set is a *unit*: [`plan`] numbers the units of an empty board, and [`masked`]
//! those of any other. A [`worker`] counts one unit: [`halves`] makes a [`list`] of signatures for
//! the top and one for the bottom, and [`pairs`] counts those that fit.

pub(crate) mod bits;
mod buffer;
mod halves;
pub(crate) mod limits;
pub(crate) mod list;
pub(crate) mod masked;
pub(crate) mod pairs;
pub(crate) mod plan;
pub(crate) mod worker;

/// Up to this many free columns, a unit takes a millisecond or less.
const QUICK_COLUMNS: usize = 21;
/// Neighbouring units share most of their bands, so a thread takes several quick ones at once.
const QUICK_UNITS_AT_ONCE: u64 = 64;

/// A board divided into units, numbered from 0, whose values add up to its count.
pub(crate) trait Work: Sync {
    /// How many units there are.
    fn units(&self) -> u64;

    fn unit(&self, number: u64) -> worker::Unit<'_>;

    /// The number of columns that have no queen yet.
    fn open_columns(&self) -> usize;

    fn limits(&self) -> &limits::Limits;

    /// How many units a thread should take at a time.
    fn units_at_once(&self) -> u64 {
        if self.open_columns() <= QUICK_COLUMNS { QUICK_UNITS_AT_ONCE } else { 1 }
    }
}
