//! The names, comments and lists that the languages have in common.

use std::fmt::{self, Display, Formatter};

use super::contents::{Contents, GENERATOR, KnownCount, known_counts};
use super::table::Table;

/// A table that is indexed by size.
pub(super) struct CountTable {
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    pub(super) pick: fn(&KnownCount) -> &str,
}

pub(super) const COUNT_TABLES: [CountTable; 2] = [
    CountTable {
        name: "total",
        about: "The number of solutions, indexed by size.",
        pick: |known| &known.count,
    },
    CountTable {
        name: "unique",
        about: "The number of solutions up to rotation and reflection, indexed by size.",
        pick: |known| &known.unique_count,
    },
];

pub(super) fn heading(f: &mut Formatter, contents: &Contents) -> fmt::Result {
    writeln!(f, "// N-Queens tables, written by {GENERATOR}. Do not edit. To write them again:")?;
    writeln!(f, "//     {}", contents.command)?;
    writeln!(f, "// Each count is computed by that project, or cited from the source beside it.")
}

pub(super) fn name(table: &Table) -> String {
    let prefix = if table.unique { "unique_" } else { "" };
    let kind = if table.classes.is_some() { "packed" } else { "solutions" };
    format!("{prefix}{kind}_{}", table.size)
}

pub(super) fn describe(f: &mut Formatter, table: &Table, comment: &str) -> fmt::Result {
    let which =
        if table.unique { "The least solution of each symmetry class" } else { "Every solution" };
    let order = if table.classes.is_some() { "packed" } else { "in lexicographic order" };
    writeln!(f, "{comment} {which} of size {}, found by search, {order}.", table.size)?;
    writeln!(f, "{comment} Each gives the column of each row's queen, counted from 0.")
}

/// One line for each size, with its source.
pub(super) fn count_lines(
    f: &mut Formatter,
    table: &CountTable,
    literal: fn(&str) -> String,
) -> fmt::Result {
    known_counts().try_for_each(|known| {
        writeln!(f, "    {}, // {}: {}", literal((table.pick)(&known)), known.n, known.source)
    })
}

pub(super) fn solution_lines(
    f: &mut Formatter,
    table: &Table,
    [open, close]: [&str; 2],
) -> fmt::Result {
    table.solutions().try_for_each(|columns| writeln!(f, "    {open}{}{close},", List(columns)))
}

/// Displays as `1, 3, 0, 2`.
pub(super) struct List<I>(pub(super) I);

impl<I: IntoIterator<Item: Display> + Clone> Display for List<I> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut items = self.0.clone().into_iter();
        items.next().map_or(Ok(()), |first| first.fmt(f))?;
        items.try_for_each(|item| write!(f, ", {item}"))
    }
}
