//! An export as JSON, laid out for one entry a line. No string in it comes from the user.

use std::fmt::{self, Formatter};

use queens_core::internal::column_bits;

use super::contents::{Contents, GENERATOR, known_counts};
use super::source::List;
use super::table::Table;

pub(super) fn write(f: &mut Formatter, contents: &Contents) -> fmt::Result {
    write!(f, "{{\n  \"generator\": \"{GENERATOR}\",\n  \"command\": \"{}\"", contents.command)?;
    array(f, "counts", known_counts(), |f, known| {
        f.write_str(&serde_json::to_string(&known).map_err(|_| fmt::Error)?)
    })?;
    match &contents.tables[..] {
        [] => {}
        [table] => f.write_str(",").and_then(|()| fields(f, table))?,
        tables => array(f, "tables", tables.iter(), |f, table| {
            f.write_str("{")?;
            fields(f, table)?;
            f.write_str("}")
        })?,
    }
    writeln!(f, "\n}}")
}

fn fields(f: &mut Formatter, table: &Table) -> fmt::Result {
    write!(f, "\n  \"n\": {},\n  \"unique\": {}", table.size, table.unique)?;
    match table.classes {
        Some(classes) => packed(f, table, classes),
        None => plain(f, table),
    }
}

fn plain(f: &mut Formatter, table: &Table) -> fmt::Result {
    write!(f, ",\n  \"first_column\": 1")?;
    array(f, "solutions", table.solutions(), |f, columns| {
        write!(f, "[{}]", List(columns.iter().map(|column| column + 1)))
    })
}

fn packed(f: &mut Formatter, table: &Table, classes: [u32; 4]) -> fmt::Result {
    write!(f, ",\n  \"first_column\": 0,\n  \"packed\": {{\"version\": 1, ")?;
    write!(f, r#""bits": {}, "classes": {classes:?}, "hex": ""#, column_bits(table.size))?;
    table.bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
    write!(f, "\"}}")
}

fn array<T>(
    f: &mut Formatter,
    key: &str,
    items: impl Iterator<Item = T>,
    write_item: impl Fn(&mut Formatter, T) -> fmt::Result,
) -> fmt::Result {
    write!(f, ",\n  \"{key}\": [")?;
    for (index, item) in items.enumerate() {
        f.write_str(if index == 0 { "\n    " } else { ",\n    " })?;
        write_item(f, item)?;
    }
    write!(f, "\n  ]")
}
