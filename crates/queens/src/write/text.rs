//! The formats that programs read.

use std::io::{Result, Write};

use crate::board::Solution;

pub(super) fn columns(output: &mut impl Write, columns: impl Iterator<Item = usize>) -> Result<()> {
    numbers(output, columns, b" ")?;
    output.write_all(b"\n")
}

pub(super) fn json(output: &mut impl Write, solution: &Solution) -> Result<()> {
    write!(output, r#"{{"n": {}, "columns": ["#, solution.size())?;
    numbers(output, solution.columns().map(|column| column + 1), b", ")?;
    output.write_all(b"]}\n")
}

/// There may be a billion of these, so they bypass `fmt`.
fn numbers(
    output: &mut impl Write,
    columns: impl Iterator<Item = usize>,
    separator: &[u8],
) -> Result<()> {
    let mut digits = itoa::Buffer::new();
    for (row, column) in columns.enumerate() {
        if row > 0 {
            output.write_all(separator)?;
        }
        output.write_all(digits.format(column as u32).as_bytes())?;
    }
    Ok(())
}

pub(super) fn board(output: &mut impl Write, solution: &Solution) -> Result<()> {
    let mut line = vec![b'.'; solution.size()];
    line.push(b'\n');
    for column in solution.columns() {
        line[column] = b'Q';
        output.write_all(&line)?;
        line[column] = b'.';
    }
    Ok(())
}

/// The `queens` come row by row.
pub(super) fn fen(
    output: &mut impl Write,
    size: usize,
    queens: impl Iterator<Item = (usize, usize)>,
) -> Result<()> {
    let gap = |squares: usize| if squares == 0 { String::new() } else { squares.to_string() };
    let mut queens = queens.peekable();
    for row in 0..size {
        let mut written = 0;
        while let Some((_, column)) = queens.next_if(|queen| queen.0 == row) {
            write!(output, "{}Q", gap(column - written))?;
            written = column + 1;
        }
        write!(output, "{}{}", gap(size - written), if row + 1 < size { "/" } else { "" })?;
    }
    output.write_all(b"\n")
}
