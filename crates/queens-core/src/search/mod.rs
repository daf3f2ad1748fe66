//! Listing the solutions of a board, a few steps at a time.

#[cfg(feature = "heapless")]
mod collect;
pub(crate) mod engine;
mod searches;

pub use searches::{DynSearch, Search};
