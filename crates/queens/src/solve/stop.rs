//! When a search must give up.

use std::time::{Duration, Instant};

use super::error::SolveError;
use crate::cancel::Cancel;

/// The cancel flag and the deadline of one search.
#[derive(Clone, Debug)]
pub(crate) struct Stop {
    cancel: Cancel,
    deadline: Option<Instant>,
}

impl Stop {
    /// Starts the clock.
    pub(crate) fn new(cancel: &Cancel, timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self { cancel: cancel.clone(), deadline }
    }

    /// Fails if it is time to give up. Long loops call this about every millisecond.
    pub(crate) fn poll(&self) -> Result<(), SolveError> {
        if self.cancel.is_cancelled() {
            Err(SolveError::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(SolveError::TimedOut)
        } else {
            Ok(())
        }
    }
}
