//! What all searches have in common: they run a slice at a time.

use queens_core::Step;

use super::error::SolveError;
use super::stop::Stop;

/// The steps between two looks at the clock: about half a millisecond.
pub(crate) const SLICE: usize = 1 << 14;

/// A resumable search of a [`Remainder`](super::remainder::Remainder).
pub(crate) trait Search {
    /// Works until a solution, the end, or the last of `steps`, which it counts down.
    /// A step takes about as long in every search, so that a schedule needs no clock.
    fn advance(&mut self, steps: &mut usize) -> Step<()>;

    /// The solution just found: the remainder's column for each of its rows.
    fn columns(&self) -> &[u32];
}

/// Runs `search` to its end, and passes each solution to `found`.
pub(crate) fn exhaust(
    search: &mut dyn Search,
    stop: &Stop,
    mut found: impl FnMut(&dyn Search),
) -> Result<(), SolveError> {
    let mut steps = 0;
    loop {
        match search.advance(&mut steps) {
            Step::Found(()) => found(search),
            Step::Done => return Ok(()),
            Step::Paused => {
                stop.poll()?;
                steps = SLICE;
            }
        }
    }
}
