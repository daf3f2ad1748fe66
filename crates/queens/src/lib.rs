//! Count, solve, list and check N-Queens boards.

mod cancel;
mod count;

pub use cancel::Cancel;
pub use count::{CountError, Counter, Kernel, Progress};
