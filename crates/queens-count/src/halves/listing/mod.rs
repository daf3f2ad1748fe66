//! Phases 1 and 2: listing the signatures of the halves that stand on a set of columns.
//! `docs/halves.md` works one board through them, under "A worked unit".
//!
//! A *placement* is one queen on each of some columns, none attacking another. It is held as the
//! two words that its [`shape`] defines. A [`cut`] divides the columns into a *band*, which changes
//! little from one unit to the next, and a *tail*.
//!
//! ```text
//! list(columns):
//!     band, tail = cut(columns)
//!     phase 1: group the placements on the band by the set of rows that they use
//!     phase 2: for each placement t on the tail:
//!                  for each placement b on the band that uses exactly the other rows:
//!                      if b and t share no diagonal: keep b.signature | t.signature
//! ```
//!
//! The [`lister`] runs this. Phase 1 is in [`levels`] and [`level`], and phase 2 in [`short_tails`]
//! or [`long_tails`], by the number of rows. A [`sieve`] says which halves are wanted.

mod cut;
mod level;
mod levels;
mod lister;
mod long_tails;
mod shape;
mod short_tails;
mod sieve;
mod words;

pub(super) use lister::{Half, Lister};
pub use shape::OpenRow;
pub(super) use shape::Shape;
pub(super) use sieve::{Key, Sieve};
