//! Timings.

pub(crate) mod bench;
