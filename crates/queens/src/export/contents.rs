//! What an export holds, in whatever language.

use std::collections::BTreeSet;

use queens_core::tables;
use serde::Serialize;

use super::table::{ExportError, Form, Table};

pub(super) const GENERATOR: &str = concat!("queens ", env!("CARGO_PKG_VERSION"));

pub(super) struct Contents {
    /// The command that writes the same file.
    pub(super) command: String,
    /// In order of size.
    pub(super) tables: Vec<Table>,
}

impl Contents {
    pub(super) fn new(
        language: &str,
        sizes: &BTreeSet<usize>,
        form: Form,
    ) -> Result<Self, ExportError> {
        let mut command = format!("queens table --emit {language}");
        if let Some(&largest) = sizes.last() {
            form.require_fit(largest)?;
            command += " --solutions ";
            command += &Vec::from_iter(sizes.iter().map(usize::to_string)).join(",");
            command += if form.unique { " --unique" } else { "" };
            command += if form.packed { " --packed" } else { "" };
        }
        let tables =
            sizes.iter().map(|&size| Table::search(size, form)).collect::<Result<_, _>>()?;
        Ok(Self { command: command + " --out FILE", tables })
    }
}

/// A row of the table of known counts. They are strings, since they outgrow a JSON reader's doubles.
#[doc(hidden)]
#[derive(Debug, Serialize)]
pub struct KnownCount {
    pub n: usize,
    pub count: String,
    pub unique_count: String,
    pub source: String,
}

/// One row for each size from 0.
#[doc(hidden)]
pub fn known_counts() -> impl Iterator<Item = KnownCount> {
    (0..).map_while(|n| {
        Some(KnownCount {
            n,
            count: tables::total(n)?.to_string(),
            unique_count: tables::unique(n)?.to_string(),
            source: tables::source(n)?.to_string(),
        })
    })
}
