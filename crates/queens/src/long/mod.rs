//! Counts that take days: estimating their cost, and running them in resumable shards.
//!
//! All of it stands on the counter's plan, which cuts a count into numbered units of work.

mod estimate;
mod journal;

pub use estimate::{Estimate, Sampling};
pub use journal::{
    Journal, JournalError, Merged, Shard, ShardError, UNCONFIRMED, WrongLine, merge, recheck,
};
