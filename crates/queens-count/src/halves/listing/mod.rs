//! Phases 1 and 2: listing the placements of a half-board on a set of columns.
//!
//! A [`shape`] gives the words that describe a queen on each square, and a [`sieve`] says which
//! placements are wanted. A [`lister`] makes a [`cut`] through the columns, and runs:
//!
//! 1. [`band`], which places queens on the first columns, mostly reusing the last unit's work.
//! 2. [`short_tails`] or [`long_tails`], which complete those placements on the last columns.

mod band;
mod cut;
mod level;
mod lister;
mod long_tails;
mod shape;
mod short_tails;
mod sieve;
mod words;

pub(super) use lister::Lister;
pub use shape::OpenRow;
pub(super) use shape::Shape;
pub(super) use sieve::{Key, Sieve};
