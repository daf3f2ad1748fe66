//! What an export holds, in whatever language.

use queens_core::tables::{self, Source};

use super::table::{ExportError, Form, Table};

pub(super) const GENERATOR: &str = concat!("queens ", env!("CARGO_PKG_VERSION"));

pub(super) struct Contents {
    /// The command that writes the same file.
    pub(super) command: String,
    /// One entry for each size from 0.
    pub(super) counts: Vec<Counts>,
    pub(super) table: Option<Table>,
}

pub(super) struct Counts {
    pub(super) total: u64,
    pub(super) unique: u64,
    pub(super) source: Source,
}

impl Contents {
    pub(super) fn new(
        mut command: String,
        size: Option<usize>,
        form: Form,
    ) -> Result<Self, ExportError> {
        if let Some(size) = size {
            command += &format!(" --solutions {size}");
            command += if form.unique { " --unique" } else { "" };
            command += if form.packed { " --packed" } else { "" };
        }
        let counts = (0..).map_while(|size| {
            let (total, unique) = (tables::total(size)?, tables::unique(size)?);
            Some(Counts { total, unique, source: tables::source(size)? })
        });
        Ok(Self {
            command: command + " --out FILE",
            counts: counts.collect(),
            table: size.map(|size| Table::search(size, form)).transpose()?,
        })
    }
}
