//! Reading boards and solutions as people and their programs write them.
//!
//! ```text
//! bytes ──> text ──> pieces ──> rows ──> forms ──> grid, lists, squares, fen, json, essence
//! ```
//!
//! What looks like data becomes a row, which the reader of a form uses or refuses. All other text
//! is held to the rules in `gaps`, and then recorded in the `ledger`, from which users learn of it.

mod error;
mod forms;
mod gaps;
mod ledger;
mod lost;
pub(crate) mod memory;
mod reader;
mod text;

pub(crate) use error::too_large;
pub use error::{ReadError, ReadHint};
pub(crate) use forms::entry::{Entry, Placement};
pub(crate) use forms::walk::entries;
pub use ledger::Ignored;
pub use reader::{Reader, Reading};
pub use text::cells::Cells;
pub use text::gather::MAX_INPUT_BYTES;
pub(crate) use text::options::Options;
