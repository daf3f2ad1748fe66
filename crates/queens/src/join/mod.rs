//! The half-board join. `docs/counting.md` explains the method.
//!
//! A solution is a top half on some set of columns and a bottom half on the others that share no
//! diagonal. One such set is a *unit*: [`plan`] numbers the units of an empty board, and [`masked`]
//! those of any other. A [`worker`] counts one unit in four phases:
//!
//! 1. [`band`] lists the placements on a few rows of a [`shape`], and [`bands`] lays out the two
//!    bands of a [`half`].
//! 2. [`pairing`] makes halves from the bands, and [`sieve`] keeps their signatures in a [`list`].
//! 3. [`split`] divides the two lists on the diagonals that a [`census`] finds most common, and
//!    [`narrow`] packs the signatures into 32 bits on the way.
//! 4. [`leaf`] tests one signature against hundreds at a time, and [`tally`] counts the matches.

mod band;
mod bands;
mod bits;
mod census;
pub(crate) mod half;
mod leaf;
pub(crate) mod limits;
pub(crate) mod list;
pub(crate) mod masked;
mod narrow;
mod pairing;
pub(crate) mod plan;
mod set_index;
mod shape;
mod sieve;
pub(crate) mod split;
mod tally;
mod transpose;
pub(crate) mod worker;

/// Up to this many free columns, a unit takes a millisecond or less.
const QUICK_COLUMNS: usize = 21;
/// Neighbouring units share most of their bands, so quick ones are taken in runs of this many.
const RUN: u64 = 64;

/// A board divided into units, numbered from 0, whose values add up to its count.
pub(crate) trait Work: Sync {
    /// How many units there are.
    fn units(&self) -> u64;

    fn unit(&self, number: u64) -> worker::Unit<'_>;

    /// The number of columns that have no queen yet.
    fn open_columns(&self) -> usize;

    fn limits(&self) -> &limits::Limits;

    /// How many units a thread should take at a time.
    fn batch(&self) -> u64 {
        if self.open_columns() <= QUICK_COLUMNS { RUN } else { 1 }
    }
}
