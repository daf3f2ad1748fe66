//! Phases 3 to 5: counting the pairs from two lists whose signatures are disjoint.
//!
//! 3. [`split`] divides long lists on the diagonals that a [`census`] finds most common.
//! 4. A [`leaf`] packs the signatures into 32 bits ([`pack`]), and [`sort`]s them by a few more
//!    such diagonals.
//! 5. [`tiles`] tests the pairs 1,024 at a time, and skips the tiles that must all clash.

mod census;
mod fields;
mod leaf;
mod pack;
mod sort;
mod split;
mod tally;
mod tiles;

pub(super) use census::Census;
pub(crate) use split::Splitter;
