//! Stopping work from another thread or a signal handler.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that asks running work to stop. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    /// Once some of the work has stopped, all of it must, so the flag never seems to go down.
    was_raised: Arc<AtomicBool>,
}

impl Cancel {
    /// A flag that is not yet raised.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks all work that holds this flag to stop. It stays raised.
    pub fn cancel(&self) {
        self.was_raised.store(true, Ordering::Relaxed);
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether the flag is raised.
    #[must_use]
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        if self.flag.load(Ordering::Relaxed) {
            self.was_raised.store(true, Ordering::Relaxed);
        }
        self.was_raised.load(Ordering::Relaxed)
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }
}

/// What work gives in place of a partial sum, once its [`Cancel`] flag is raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// Shares a flag that something else raises, such as a signal handler. Once it has been seen
/// raised, lowering it has no effect on this `Cancel` or its clones.
impl From<Arc<AtomicBool>> for Cancel {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self { flag, was_raised: Arc::default() }
    }
}
