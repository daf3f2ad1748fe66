//! What the command prints.

pub(crate) mod output;
pub(crate) mod progress;
pub(crate) mod words;
