#![doc = include_str!("../README.md")]

pub mod backtrack;
mod bits;
mod buffer;
mod cancel;
pub mod colours;
pub mod halves;
mod memory;
mod pairs;
#[cfg(test)]
mod testing;
mod units;
mod vector;

pub use cancel::{Cancel, Cancelled};
pub use units::{MemoryNeed, Unfinished, Units, Worker};
pub use vector::{Vectors, with_best_features};
