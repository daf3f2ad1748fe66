//! Tables of counts and solutions, as C, Rust or JSON. `docs/tables.md` defines what is written.

mod builder;
mod c;
#[cfg(feature = "export-command")]
mod command;
mod contents;
#[cfg(feature = "export-command")]
mod destination;
mod json;
mod rust;
mod source;
mod table;

pub use builder::{Export, ExportLanguage};
#[cfg(feature = "export-command")]
pub use command::{ExportCommand, ExportFailure};
pub use contents::{KnownCount, known_counts};
pub use table::ExportError;
