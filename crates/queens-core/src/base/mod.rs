//! The small parts that every other folder builds on.

pub(crate) mod frame;
pub(crate) mod limits;
pub(crate) mod masks;
pub(crate) mod random;
pub(crate) mod slice;
pub(crate) mod step;
