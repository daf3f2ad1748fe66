//! Reading boards and solutions as people and their programs write them, in four steps:
//!
//! | Step | Job |
//! | --- | --- |
//! | `text` | turns bytes into text, and text into rows of tokens |
//! | `forms` | reads rows as a grid, a list, squares, a FEN, JSON or Essence parameters |
//! | `skip` | refuses the text that no form used, unless it is on a short list |
//! | `reader` | has the calls, which take those steps in turn |

mod error;
mod forms;
mod ignored;
pub(crate) mod memory;
mod reader;
mod skip;
mod text;

pub(crate) use error::too_large;
pub use error::{ReadError, ReadHint};
pub(crate) use forms::entry::{Entry, Placement};
pub use ignored::Ignored;
pub(crate) use reader::entries;
pub use reader::{Reader, Reading};
pub use text::cells::Cells;
pub use text::gather::MAX_INPUT_BYTES;
pub(crate) use text::options::{Base, Options};
