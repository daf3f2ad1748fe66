//! Solving, listing and counting constrained boards.
//!
//! ```text
//! Board ──> remainder ──> matching ──┬──> masks ──┬──> solver: one solution
//!                                    │            ├──> list: all, in order
//!                                    │            └──> count: how many (or by the join)
//!                                    └──> repair and wide ──> solver
//! ```

mod cost;
mod count;
mod error;
mod list;
mod masks;
mod matching;
mod remainder;
mod repair;
mod search;
mod shuffle;
mod solver;
mod stop;
mod wide;

pub use error::SolveError;
pub use list::Solutions;
pub use solver::Solver;
