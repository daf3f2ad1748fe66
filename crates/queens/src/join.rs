//! The old name of the engine's trait.

pub(crate) use queens_count::Units as Work;
