//! Checking solutions that arrive as text.

mod checker;
mod error;
mod grade;

pub use checker::{Checker, Review};
pub use error::{CheckError, Repeat};
