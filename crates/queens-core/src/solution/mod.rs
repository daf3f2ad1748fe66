//! Solutions: how they are judged, turned and mirrored, and one that needs no search.

pub(crate) mod check;
pub(crate) mod closed_form;
mod solutions;
pub(crate) mod symmetry;

pub use solutions::{DynSolution, Solution};
