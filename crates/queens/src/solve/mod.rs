//! Solving and listing constrained boards.
//!
//! ```text
//! Board ──> reduce ──┬──> masks ──┬──> solver: one solution
//!                    │            └──> list: all, in order
//!                    └──> repair and wide ──> solver
//! ```

mod error;
mod list;
pub(crate) mod masks;
mod matching;
mod random;
pub(crate) mod reduce;
pub(crate) mod remainder;
mod repair;
pub(crate) mod search;
mod solver;
mod spread;
pub(crate) mod stop;
#[cfg(test)]
mod tests;
mod wide;

pub use error::SolveError;
pub use list::Solutions;
pub use solver::Solver;
