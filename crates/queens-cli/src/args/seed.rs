//! The seed of a random choice, for a user who gave none.

use std::hash::{BuildHasher, RandomState};

/// 32 bits are easy to type again, and survive any JSON reader.
pub(crate) fn random() -> u64 {
    RandomState::new().hash_one(()) >> 32
}
