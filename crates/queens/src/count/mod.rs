//! Counting solutions: the public [`Counter`], its threads, and the searches that need no plan.

mod backtrack;
mod constrained;
mod cost;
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
pub use memory::FewerThreads;
pub use plan::Plan;
pub use progress::Progress;
