//! Count, solve, list and check N-Queens boards.

mod cancel;
mod count;
mod long;

pub use cancel::Cancel;
pub use count::{CountError, Counter, Kernel, Progress};
pub use long::{
    Estimate, EstimateError, Journal, JournalError, Merged, Sampling, Shard, ShardError, merge,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
