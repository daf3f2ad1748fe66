//! Reading boards and solutions as people and their programs write them.
//!
//! ```text
//! bytes ──> decode ──> pieces ──> forms ──> grid, lists, fen, json, essence ──> entries
//! ```
//!
//! `pieces` tells data from labels, and passes on whatever could be data. The reader of a form
//! then takes each piece or refuses it, so a wrong guess ends in an error, never in lost data.

mod cells;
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
mod lists;
mod piece;
mod pieces;
mod reader;
mod recognise;
mod tokens;

pub use cells::Cells;
pub use decode::{MAX_INPUT_BYTES, check_input_length, decode};
pub(crate) use entry::{Entry, Options, Placement, too_large};
pub use error::{Hint, ReadError};
pub(crate) use reader::entries;
pub use reader::{Reader, Reading};
