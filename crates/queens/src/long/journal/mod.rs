//! Journals: files that record a count's finished units, so that it can be resumed and merged.
//!
//! ```text
//! shard     which units a file covers     reader   a file, checked line by line
//! subtotal  some units and their sum      writer   resuming one file
//! format    the text of a line            merge    adding up many files
//! storage   the file, on any system       recheck  counting lines again
//! ranges    lists such as 3,17-19         total    what a total must satisfy
//! folder    the shards beside a new one
//! ```

mod error;
mod folder;
mod format;
mod merge;
mod ranges;
mod reader;
mod recheck;
mod shard;
mod storage;
mod subtotal;
mod supervise;
#[cfg(test)]
mod tests;
mod total;
mod writer;

pub use error::{JournalError, WrongLine};
pub use merge::{Merged, merge};
pub use recheck::recheck;
pub use shard::{Shard, ShardError};
pub use total::UNCONFIRMED;
pub use writer::Journal;
