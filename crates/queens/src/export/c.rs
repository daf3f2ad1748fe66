//! An export as a C header.
//!
//! Each part has a guard of its own, so that a program can include several exported headers.

use std::fmt::{self, Formatter};

use queens_core::internal::column_bits;
use queens_core::tables::TOTALS;

use super::contents::Contents;
use super::source::{self, COUNT_TABLES, List};
use super::table::Table;

pub(super) fn write(f: &mut Formatter, contents: &Contents) -> fmt::Result {
    source::heading(f, contents)?;
    f.write_str(include_str!("c/storage.h"))?;
    counts(f)?;
    if contents.tables.iter().any(|table| table.classes.is_some()) {
        f.write_str(include_str!("c/unpack.h"))?;
    }
    contents.tables.iter().try_for_each(|table| solutions(f, table))
}

fn solutions(f: &mut Formatter, table: &Table) -> fmt::Result {
    let name = format!("queens_{}", source::name(table));
    let len = format!("{}_LEN", name.to_uppercase());
    writeln!(f, "\n#ifndef {len}\n#define {len} {}\n", table.len)?;
    source::describe(f, table, "//")?;
    let body = match table.classes {
        Some(classes) => packed(f, table, &name, classes)?,
        None => plain(f, table, &name)?,
    };
    writeln!(
        f,
        "
// Writes the {size} columns of the solution at `index` and returns 1, or returns 0 if there is none.
QUEENS_READER int {name}_get(uint32_t index, uint8_t *columns) {{
{body}
}}

#endif",
        size = table.size
    )
}

fn counts(f: &mut Formatter) -> fmt::Result {
    writeln!(f, "\n#ifndef QUEENS_COUNTS_LEN\n#define QUEENS_COUNTS_LEN {}", TOTALS.len())?;
    for table in &COUNT_TABLES {
        let array = format!("QUEENS_ARRAY(queens_{})", table.name);
        writeln!(f, "\n// {}", table.about)?;
        writeln!(f, "QUEENS_TABLE uint64_t {array}[QUEENS_COUNTS_LEN] QUEENS_PLACE = {{")?;
        source::count_lines(f, table, |count| format!("UINT64_C({count})"))?;
        writeln!(
            f,
            "}};

// Writes that number for `size` and returns 1, or returns 0 if it is not known.
QUEENS_READER int queens_{}_get(uint32_t size, uint64_t *count) {{
    return size < QUEENS_COUNTS_LEN && queens_copy(count, &{array}[size], 8);
}}",
            table.name
        )?;
    }
    writeln!(f, "\n#endif")
}

/// Writes the array, and gives the body of its reader.
fn plain(f: &mut Formatter, table: &Table, name: &str) -> Result<String, fmt::Error> {
    let (array, size, len) = (format!("QUEENS_ARRAY({name})"), table.size, table.len);
    let shape = format!("[{}][{}]", len.max(1), size.max(1));
    open_array(f, table, &format!("{array}{shape} QUEENS_PLACE"), "{0}")?;
    if !table.bytes.is_empty() {
        source::solution_lines(f, table, ["{", "}"])?;
    }
    writeln!(f, "}};")?;
    Ok(match len {
        // Compilers warn of a comparison that is always false.
        0 => "    (void)index;\n    (void)columns;\n    return 0;".into(),
        _ => format!("    return index < {len} && queens_copy(columns, {array}[index], {size});"),
    })
}

/// Writes the array, and gives the body of its reader.
fn packed(
    f: &mut Formatter,
    table: &Table,
    name: &str,
    classes: [u32; 4],
) -> Result<String, fmt::Error> {
    open_array(f, table, &format!("{name}[{}] QUEENS_FLASH", table.bytes.len().max(1)), "0")?;
    table.bytes.chunks(18).try_for_each(|line| writeln!(f, "    {},", List(line)))?;
    writeln!(f, "}};")?;
    let (size, bits, classes) = (table.size, column_bits(table.size), List(classes));
    Ok(format!("    return queens_unpack({name}, {size}, {bits}, {classes}, index, columns);"))
}

fn open_array(f: &mut Formatter, table: &Table, declarator: &str, zero: &str) -> fmt::Result {
    writeln!(f, "QUEENS_TABLE uint8_t {declarator} = {{")?;
    if table.bytes.is_empty() {
        writeln!(f, "    {zero}, // C has no empty arrays, so this one holds padding.")?;
    }
    Ok(())
}
