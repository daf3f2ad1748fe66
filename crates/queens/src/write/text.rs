//! The formats that programs read.

use std::io::{Result, Write};

use crate::board::Solution;

pub(super) fn columns(output: &mut impl Write, solution: &Solution) -> Result<()> {
    numbers(output, solution, b" ")?;
    output.write_all(b"\n")
}

pub(super) fn json(output: &mut impl Write, solution: &Solution) -> Result<()> {
    write!(output, r#"{{"n": {}, "columns": ["#, solution.size())?;
    numbers(output, solution, b", ")?;
    output.write_all(b"]}\n")
}

/// There may be a billion of these, so they bypass `fmt`.
fn numbers(output: &mut impl Write, solution: &Solution, separator: &[u8]) -> Result<()> {
    let mut digits = itoa::Buffer::new();
    for (row, column) in solution.columns().enumerate() {
        if row > 0 {
            output.write_all(separator)?;
        }
        output.write_all(digits.format(column as u32 + 1).as_bytes())?;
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

pub(super) fn fen(output: &mut impl Write, solution: &Solution) -> Result<()> {
    let gap = |squares: usize| if squares == 0 { String::new() } else { squares.to_string() };
    for (row, column) in solution.columns().enumerate() {
        let slash = if row == 0 { "" } else { "/" };
        write!(output, "{slash}{}Q{}", gap(column), gap(solution.size() - 1 - column))?;
    }
    output.write_all(b"\n")
}
