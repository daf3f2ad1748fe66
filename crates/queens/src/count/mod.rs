//! Counting solutions.

mod backtrack;
mod counter;
mod error;
mod kernel;
mod plan;
mod progress;

pub use counter::Counter;
pub use error::CountError;
pub use kernel::Kernel;
#[allow(unused_imports)]
pub(crate) use plan::Plan;
pub use progress::Progress;

/// The largest board that can be counted: a row is one `u32`.
pub(crate) const MAX_SIZE: usize = 32;
