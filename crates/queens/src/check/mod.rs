//! Checking solutions that arrive as text.

mod checker;

pub use checker::{CheckError, Checker, Repeat, Review};
