//! Timings.

pub(crate) mod bench;
pub(crate) mod csplib;
