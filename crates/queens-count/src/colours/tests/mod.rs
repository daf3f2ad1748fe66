//! The plan against its definition, the OEIS and plain backtracking.

mod definition;
mod large;
mod pinned;
mod totals;
