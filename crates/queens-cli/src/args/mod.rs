//! The arguments that several commands share, and the input that they name.

pub(crate) mod board;
pub(crate) mod counter;
pub(crate) mod input;
pub(crate) mod number;
pub(crate) mod size_stream;
pub(crate) mod solution_format;
