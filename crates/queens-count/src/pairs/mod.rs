//! Phases 3 to 5: counting the pairs from two lists whose signatures are disjoint.
//!
//! 3. [`split`] divides long lists on the diagonals that a [`census`] finds most common.
//! 4. A [`leaf`] packs the signatures into 32 bits ([`pack`]), and [`sort`]s them by a few more
//!    such diagonals.
//! 5. [`tiles`] tests the pairs 1,024 at a time, and skips the tiles that must all clash.

mod bit_counter;
mod census;
mod fields;
mod leaf;
mod list;
mod pack;
mod sort;
mod split;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use census::Census;
pub(crate) use list::List;
pub(crate) use split::Splitter;
