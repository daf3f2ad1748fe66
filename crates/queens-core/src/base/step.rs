//! The answer of every search that can pause.

/// What came of advancing a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "a solution is reported only once"]
pub enum Step<S> {
    /// The next solution. Advance again for the one after it.
    Found(S),
    /// The steps ran out. Advance again to go on.
    Paused,
    /// No solution is left, and every later call says the same.
    Done,
}
