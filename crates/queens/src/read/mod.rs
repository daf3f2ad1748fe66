//! Reading boards and solutions as people and their programs write them.
//!
//! ```text
//! bytes ──> text ──> pieces ──> rows ──> forms ──> grid, lists, squares, fen, json, essence
//! ```
//!
//! What looks like data becomes a row, which the reader of a form uses or refuses. All other text
//! is held to the rules in `gaps`, and then recorded in the `ledger`, from which users learn of it.

mod cells;
mod census;
mod decode;
mod entry;
mod error;
mod essence;
mod fen;
mod forms;
mod gaps;
mod grid;
mod json;
mod labels;
mod layout;
mod ledger;
mod likeness;
mod lists;
mod lost;
pub(crate) mod memory;
mod pieces;
mod reader;
mod recognise;
mod row;
mod rows;
mod search;
mod sizes;
mod split;
mod squares;
mod text;
mod titles;
mod tokens;

pub use cells::Cells;
pub use decode::{MAX_INPUT_BYTES, check_input_length, decode};
pub(crate) use entry::{Entry, Options, Placement, too_large};
pub use error::{Hint, ReadError};
pub(crate) use forms::entries;
pub use ledger::Ignored;
pub use reader::{Reader, Reading};
