//! All that a caller sees of a way to count: numbered units, and workers that give their values.

use std::ops::Range;
use std::time::{Duration, Instant};

use crate::cancel::{Cancel, Cancelled};
use crate::vector::Vectors;

/// A board divided into units, numbered from 0, whose values add up to its count.
pub trait Units: Sync {
    /// How many units there are.
    fn units(&self) -> u64;

    /// How many consecutive units a thread should take at a time, since neighbours share work.
    fn units_at_once(&self) -> u64;

    /// Runs of units that differ widely from one another, so that a sample should draw on each.
    /// Together they are all the units.
    fn strata(&self) -> Vec<Range<u64>> {
        std::iter::once(0..self.units()).collect()
    }

    /// The memory that each worker needs.
    fn memory(&self) -> MemoryNeed;

    /// A worker for the calling thread, which holds at most `bytes` of memory.
    fn worker(&self, vectors: Vectors, cancel: &Cancel, bytes: u64) -> Box<dyn Worker + '_>;
}

/// One thread's state for counting units.
pub trait Worker {
    /// The value of the unit with this number. It depends on no kernel, bound or earlier unit.
    ///
    /// # Errors
    ///
    /// If the unit was not counted to its end.
    fn value(&mut self, unit: u64) -> Result<u128, Unfinished>;

    /// How long [`value`](Self::value) takes. A long unit may be judged by a part of its work.
    ///
    /// # Errors
    ///
    /// If that work was not done to its end.
    fn time(&mut self, unit: u64) -> Result<Duration, Unfinished> {
        let start = Instant::now();
        self.value(unit).map(|_| start.elapsed())
    }
}

/// The memory that one worker needs, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryNeed {
    /// With this much it runs at full speed.
    pub wanted: u64,
    /// With less than this it may not finish.
    pub least: u64,
}

/// Why a unit has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfinished {
    /// The worker's [`Cancel`] flag was raised.
    Cancelled,
    /// The unit does not fit the worker's bound, or the system refused memory within it.
    OutOfMemory,
}

impl From<Cancelled> for Unfinished {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}
