//! Counting solutions: the public [`Counter`], its threads, and the two searches beside the join.

mod backtrack;
mod counter;
mod error;
mod jobs;
mod kernel;
mod progress;
mod symmetric;
#[cfg(test)]
mod tests;
mod units;

pub use counter::Counter;
pub use error::CountError;
pub(crate) use jobs::Jobs;
pub use kernel::Kernel;
pub use progress::Progress;
pub(crate) use queens_core::MAX_SIZE;

pub(crate) use crate::join::plan::Plan;
