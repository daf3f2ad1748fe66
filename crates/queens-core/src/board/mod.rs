//! Boards, and what can be asked of one without a search.

pub(crate) mod attack;
mod boards;
mod display;
mod queries;
pub(crate) mod row;

pub use boards::{Board, DynBoard};
