//! Phases 1 and 2: listing the placements of a half-board on a set of columns.
//!
//! 1. [`band`] lists the placements on a few rows of a [`shape`], and [`bands`] lays out the two
//!    bands of a [`half`].
//! 2. [`pairing`] makes halves from the bands, and [`sieve`] keeps those that are needed.

mod band;
mod bands;
mod half;
mod pairing;
mod set_index;
mod shape;
mod sieve;

pub(super) use half::Half;
pub(super) use pairing::Batch;
pub(super) use shape::{Row, Shape};
pub(super) use sieve::Sieve;
