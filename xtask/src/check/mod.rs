//! The checks that `cargo test` does not run.

pub(crate) mod build_script;
pub(crate) mod c;
pub(crate) mod ci;
pub(crate) mod cluster;
pub(crate) mod crates;
pub(crate) mod firmware;
pub(crate) mod kernels;
pub(crate) mod no_std;
