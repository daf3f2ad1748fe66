//! Counting solutions: the public [`Counter`], its threads, and two searches that need no plan.

pub(crate) mod backtrack;
mod counter;
mod error;
mod kernel;
mod memory;
pub(crate) mod plan;
mod pool;
mod progress;
mod symmetric;
pub(crate) mod system;
#[cfg(test)]
mod tests;

pub use counter::Counter;
pub use error::CountError;
pub(crate) use error::require_countable;
pub use kernel::Kernel;
pub(crate) use kernel::Method;
pub use memory::FewerThreads;
pub use plan::Plan;
pub(crate) use pool::{Jobs, Pool};
pub use progress::Progress;
