//! The plan `halves-8` under its old name.

use queens_count::halves::EmptyBoard;
use queens_count::{Cancel, MemoryNeed, Units, Vectors, Worker};

use super::error::{CountError, require_countable};

pub(crate) struct Plan(EmptyBoard);

impl Plan {
    pub(crate) const NAME: &'static str = "halves-8";

    pub(crate) fn new(size: usize) -> Result<Self, CountError> {
        require_countable(size).map(|()| Self(EmptyBoard::new(size)))
    }
}

impl Units for Plan {
    fn units(&self) -> u64 {
        self.0.units()
    }

    fn units_at_once(&self) -> u64 {
        self.0.units_at_once()
    }

    fn memory(&self) -> MemoryNeed {
        self.0.memory()
    }

    fn worker(&self, vectors: Vectors, cancel: &Cancel, bytes: u64) -> Box<dyn Worker + '_> {
        self.0.worker(vectors, cancel, bytes)
    }
}
