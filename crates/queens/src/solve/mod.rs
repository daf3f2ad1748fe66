//! Solving, listing and counting constrained boards.
//!
//! ```text
//! Board ──> reduce ──┬──> masks ──┬──> solver: one solution
//!                    │            ├──> list: all, in order
//!                    │            └──> count: how many (or by the join)
//!                    └──> repair and wide ──> solver
//! ```

mod cost;
mod count;
mod error;
mod list;
mod masks;
mod matching;
mod random;
mod reduce;
mod remainder;
mod repair;
mod search;
mod solver;
mod spread;
mod stop;
#[cfg(test)]
mod tests;
mod wide;

pub use error::SolveError;
pub use list::Solutions;
pub use solver::Solver;
