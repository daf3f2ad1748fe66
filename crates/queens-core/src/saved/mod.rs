//! `save` and `restore`, in the format that `docs/saved-state.md` defines.
//!
//! A body is read twice by one function: first into no rows at all, which only checks it, and then
//! into the new state. So bytes that are refused change nothing, and need no room on the stack.

mod board;
mod bytes;
mod game;
mod position;
mod record;
mod search;
mod tally;

pub use record::{Kind, check_record};
