//! Limits, and the build errors for passing them.

/// The largest size that can be searched: a row is one 32-bit word.
pub const MAX_SIZE: usize = 32;

/// Stops the build, from a `const` block, unless `condition` holds. Unlike that of `assert!`, the
/// error shows no source from the standard library.
#[track_caller]
pub(crate) const fn require(condition: bool, message: &str) {
    assert!(condition, "{}", message);
}

#[track_caller]
pub(crate) const fn require_size(size: usize) {
    require(size <= MAX_SIZE, "a board has at most 32 rows");
}
