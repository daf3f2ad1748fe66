//! Phases 3 and 4: counting the pairs from two lists whose signatures are disjoint.
//!
//! 3. [`split`] divides the lists on the diagonals that a [`census`] finds most common, and
//!    [`narrow`] packs the signatures into 32 bits on the way.
//! 4. [`leaf`] tests one signature against hundreds at a time, and [`tally`] counts the matches.

mod census;
mod leaf;
mod narrow;
mod split;
mod tally;

pub(super) use census::Census;
pub(crate) use split::Splitter;
