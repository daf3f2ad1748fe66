#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations)]

mod board;
mod check;
mod closed_form;
#[cfg(feature = "heapless")]
mod collect;
mod compile_time;
mod display;
mod engine;
mod error;
mod opening;
mod row;
mod search;
mod slice;
mod solution;
mod symmetry;
pub mod tables;
mod tally;

pub use board::{Board, DynBoard};
pub use check::check;
pub use closed_form::ClosedForm;
pub use compile_time::{solutions, unique_solutions};
pub use engine::Step;
pub use error::Error;
pub use search::{DynSearch, Search};
pub use solution::{DynSolution, Solution};
pub use symmetry::Symmetry;
pub use tally::{Tally, count};

/// The largest size that can be searched: a row is one 32-bit word.
pub const MAX_SIZE: usize = 32;

/// Stops the build, from a `const` block, unless `condition` holds. Unlike that of `assert!`, the
/// error shows no source from the standard library.
#[track_caller]
const fn require(condition: bool, message: &str) {
    assert!(condition, "{}", message);
}

#[track_caller]
const fn require_size(size: usize) {
    require(size <= MAX_SIZE, "a board has at most 32 rows");
}
