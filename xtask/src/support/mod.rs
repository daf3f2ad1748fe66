//! What several tasks share.

pub(crate) mod binary;
pub(crate) mod cross;
pub(crate) mod emulator;
pub(crate) mod figures;
pub(crate) mod image;
pub(crate) mod markdown;
pub(crate) mod skips;
pub(crate) mod workspace;
