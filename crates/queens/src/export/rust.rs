//! An export as a Rust module.

use std::fmt::{self, Formatter};

use queens_core::tables::TOTALS;

use super::contents::Contents;
use super::source::{self, COUNT_TABLES, List};
use super::table::Table;

const STATIC: &str = "#[allow(dead_code)]\n#[rustfmt::skip]\npub static";

pub(super) fn write(f: &mut Formatter, contents: &Contents) -> fmt::Result {
    source::heading(f, contents)?;
    for table in &COUNT_TABLES {
        let (name, len) = (table.name.to_uppercase(), TOTALS.len());
        writeln!(f, "\n/// {}\n{STATIC} {name}: [u64; {len}] = [", table.about)?;
        source::count_lines(f, table, in_threes)?;
        writeln!(f, "];")?;
    }
    contents.tables.iter().try_for_each(|table| solutions(f, table))
}

/// `14_200`, as Clippy's pedantic lints ask.
fn in_threes(digits: &str) -> String {
    match digits.split_at(digits.len().saturating_sub(3)) {
        ("", units) => units.into(),
        (thousands, units) => format!("{}_{units}", in_threes(thousands)),
    }
}

fn solutions(f: &mut Formatter, table: &Table) -> fmt::Result {
    writeln!(f)?;
    source::describe(f, table, "///")?;
    write!(f, "{STATIC} {}: ", source::name(table).to_uppercase())?;
    match table.classes {
        Some(classes) => packed(f, table, classes),
        None => plain(f, table),
    }
}

fn plain(f: &mut Formatter, table: &Table) -> fmt::Result {
    writeln!(f, "[[u8; {}]; {}] = [", table.size, in_threes(&table.len.to_string()))?;
    source::solution_lines(f, table, ["[", "]"])?;
    writeln!(f, "];")
}

/// As a byte string, which the compiler reads far quicker than an array.
fn packed(f: &mut Formatter, table: &Table, classes: [u32; 4]) -> fmt::Result {
    const TYPE: &str = "queens_core::PackedTable";
    let classes = List(classes.map(|count| in_threes(&count.to_string())));
    writeln!(f, "{TYPE}<{}> = {TYPE}::from_bytes([{classes}], b\"\\", table.size)?;
    for line in table.bytes.chunks(22) {
        write!(f, "    ")?;
        line.iter().try_for_each(|byte| write!(f, "\\x{byte:02x}"))?;
        writeln!(f, "\\")?;
    }
    writeln!(f, "\").unwrap();")
}
