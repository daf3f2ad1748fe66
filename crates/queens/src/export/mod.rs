//! Tables of counts and solutions, as C, Rust or JSON. `docs/tables.md` defines what is written.

mod c;
mod contents;
mod json;
mod rust;
mod source;
mod table;

use std::fmt;

use contents::Contents;
pub use table::ExportError;
use table::Form;

/// A file of tables for another toolchain: the known counts, and the solutions of one size if asked.
///
/// ```
/// use queens::{Export, ExportLanguage};
///
/// let export = Export::new(ExportLanguage::C).solutions(8).packed(true);
/// assert!(export.build()?.to_string().contains("#define QUEENS_PACKED_8_LEN 92"));
/// # Ok::<(), queens::ExportError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is exported until it is built"]
pub struct Export {
    language: ExportLanguage,
    size: Option<usize>,
    form: Form,
    command: &'static str,
}

impl Export {
    /// The total and unique count of each size that has a known one.
    pub fn new(language: ExportLanguage) -> Self {
        Self { language, size: None, form: Form::default(), command: "queens table" }
    }

    /// Adds the solutions of the empty board of `size`.
    pub fn solutions(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Keeps only the least solution of each symmetry class.
    pub fn unique(self, unique: bool) -> Self {
        Self { form: Form { unique, ..self.form }, ..self }
    }

    /// Stores one solution of each class, at a few bits a column, as `queens_core::PackedTable` does.
    pub fn packed(self, packed: bool) -> Self {
        Self { form: Form { packed, ..self.form }, ..self }
    }

    /// Names another command as the one that writes the file again.
    #[doc(hidden)]
    pub fn command(self, command: &'static str) -> Self {
        Self { command, ..self }
    }

    /// Searches for the solutions, and gives the file's text, which is made as it is displayed.
    ///
    /// # Errors
    ///
    /// At once, if the table would take over 16 MiB when compiled.
    pub fn build(&self) -> Result<impl fmt::Display + use<>, ExportError> {
        let command = format!("{} --emit {}", self.command, self.language.name());
        Ok(File(self.language, Contents::new(command, self.size, self.form)?))
    }
}

struct File(ExportLanguage, Contents);

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(ExportLanguage::C, contents) => c::write(f, contents),
            Self(ExportLanguage::Rust, contents) => rust::write(f, contents),
            Self(ExportLanguage::Json, contents) => json::write(f, contents),
        }
    }
}

/// The language of an [`Export`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ExportLanguage {
    /// A header for C99 and C++.
    C,
    /// A module of statics.
    Rust,
    /// One object, with counts as decimal strings and columns from 1.
    Json,
}

impl ExportLanguage {
    fn name(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Rust => "rust",
            Self::Json => "json",
        }
    }
}
