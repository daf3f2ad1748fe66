//! Journals: files that record a count's finished units, so that it can be resumed and merged.
//!
//! ```text
//! format   the text of a line         reader   a file, checked line by line
//! shard    which units a file covers  writer   resuming one file
//! tally    some units and their sum   merge    adding up many files
//! ```

mod error;
mod format;
mod merge;
mod reader;
mod shard;
mod tally;
#[cfg(test)]
mod tests;
mod writer;

pub use error::JournalError;
pub use merge::{Merged, merge};
pub use shard::{Shard, ShardError};
pub use writer::Journal;
