//! Checking solutions that arrive as text.

mod checker;
mod grade;

pub use checker::{CheckError, Checker, Repeat, Review};
