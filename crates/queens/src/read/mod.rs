//! Reading boards and solutions as people and their programs write them.
//!
//! ```text
//! bytes ──> text ──> pieces ──> rows ──> forms ──> grid, lists, squares, fen, json, essence
//! ```
//!
//! Whatever could be data becomes a row. The reader of a form takes each row or refuses it, so a
//! wrong guess ends in an error, never in lost data.

mod cells;
mod census;
mod decode;
mod entry;
mod error;
mod essence;
mod fen;
mod forms;
mod grid;
mod json;
mod labels;
mod layout;
mod likeness;
mod lists;
mod lost;
mod pieces;
mod reader;
mod recognise;
mod row;
mod rows;
mod search;
mod split;
mod squares;
mod text;
mod tokens;

pub use cells::Cells;
pub use decode::{MAX_INPUT_BYTES, check_input_length, decode};
pub(crate) use entry::{Entry, Options, Placement, too_large};
pub use error::{Hint, ReadError};
pub(crate) use forms::entries;
pub use reader::{Reader, Reading};
