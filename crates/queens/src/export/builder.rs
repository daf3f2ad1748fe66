//! What to export, and in which language.

use std::collections::BTreeSet;
use std::fmt;

use super::contents::Contents;
use super::table::{ExportError, Form};
use super::{c, json, rust};

/// A file of tables for another toolchain: the known counts, and the solutions of any sizes asked for.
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
    sizes: BTreeSet<usize>,
    form: Form,
}

impl Export {
    /// The total and unique count of each size that has a known one.
    pub fn new(language: ExportLanguage) -> Self {
        Self { language, sizes: BTreeSet::new(), form: Form::default() }
    }

    /// Adds the solutions of the empty board of `size`. Call it once for each size.
    pub fn solutions(mut self, size: usize) -> Self {
        self.sizes.insert(size);
        self
    }

    /// Keeps only the least solution of each symmetry class.
    pub fn unique(self, unique: bool) -> Self {
        Self { form: Form { unique, ..self.form }, ..self }
    }

    /// Stores one solution of each class, at a few bits a column, as `queens_core::PackedTable` does.
    pub fn packed(self, packed: bool) -> Self {
        Self { form: Form { packed, ..self.form }, ..self }
    }

    /// Searches for the solutions, and gives the file's text, which is made as it is displayed.
    ///
    /// # Errors
    ///
    /// At once, if a table would take over 16 MiB when compiled, or memory is short.
    pub fn build(&self) -> Result<impl fmt::Display + use<>, ExportError> {
        let (name, write): (_, Write) = match self.language {
            ExportLanguage::C => ("c", c::write),
            ExportLanguage::Rust => ("rust", rust::write),
            ExportLanguage::Json => ("json", json::write),
        };
        Ok(Text(write, Contents::new(name, &self.sizes, self.form)?))
    }
}

type Write = fn(&mut fmt::Formatter, &Contents) -> fmt::Result;

struct Text(Write, Contents);

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f, &self.1)
    }
}

/// The language of an [`Export`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "export-command", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum ExportLanguage {
    /// A header for C99 and C++.
    C,
    /// A module of statics.
    Rust,
    /// One object, with counts as decimal strings and columns from 1.
    Json,
}
