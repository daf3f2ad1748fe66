//! A board that need not be solved, in the formats that programs read.

use std::io::{Result, Write};

use super::scene::{Mark, Scene};
use crate::board::{Board, Square};

/// Each row's column from 1, or 0 for none, and the queens beyond the first of their row.
pub(super) fn columns(board: &Board) -> (Vec<usize>, Vec<Square>) {
    let (mut columns, mut others) = (vec![0; board.size()], Vec::new());
    for queen in board.queens() {
        match &mut columns[queen.row()] {
            column @ 0 => *column = queen.column() + 1,
            _ => others.push(queen),
        }
    }
    (columns, others)
}

pub(super) fn json(output: &mut impl Write, board: &Board) -> Result<()> {
    let (columns, others) = columns(board);
    write!(output, r#"{{"n": {}, "columns": {columns:?}"#, board.size())?;
    pairs(output, "queens", others.into_iter())?;
    pairs(output, "blocked", board.blocked())?;
    pairs(output, "conflicts", board.conflicts())?;
    writeln!(output, "}}")
}

fn pairs(
    output: &mut impl Write,
    key: &str,
    mut squares: impl Iterator<Item = Square>,
) -> Result<()> {
    let pair = |square: Square| [square.row() + 1, square.column() + 1];
    let Some(first) = squares.next() else { return Ok(()) };
    write!(output, r#", "{key}": [{:?}"#, pair(first))?;
    squares.try_for_each(|square| write!(output, ", {:?}", pair(square)))?;
    write!(output, "]")
}

pub(super) fn grid(output: &mut impl Write, scene: &Scene) -> Result<()> {
    (0..scene.size()).try_for_each(|row| {
        let signs = (0..scene.size()).map(|column| match scene.mark(row, column) {
            None => '.',
            Some(Mark::Blocked) => '*',
            Some(Mark::Queen | Mark::Given) => 'Q',
            Some(Mark::Conflict) => '!',
        });
        writeln!(output, "{}", signs.collect::<String>())
    })
}
