//! How far a count has come.

/// How far a count has come, in units of work that take about the same time on average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The units finished.
    pub done: u64,
    /// All the units of this count.
    pub total: u64,
}
