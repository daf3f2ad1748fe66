//! Files that are written from other sources. Each task has `--check`.

pub(crate) mod chart;
pub(crate) mod committed_file;
pub(crate) mod header;
pub(crate) mod tables;
