//! Rows read as a grid in one layout.

use super::cells::Cell;
use super::entry::{Entry, Options, Placement, Stated, new_board, too_large};
use super::error::{Hint, ReadError, plural};
use super::layout::{Layout, MAX_WIDTH};
use super::row::{Kind, Row};
use crate::board::{Board, Solution};

pub(super) struct Grid<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub(super) size: usize,
    /// How many rows fit the layout.
    pub(super) fits: usize,
    pub(super) board: Result<Board, ReadError>,
}

impl<'a> Grid<'a> {
    /// `rows` must not be empty.
    pub(super) fn read(
        rows: Vec<Row<'a>>,
        layout: &Layout,
        stated: Option<Stated>,
        options: &Options,
    ) -> Self {
        let (size, line) = (layout.columns.len(), rows[0].line);
        let is_within_limit = size.max(rows.len()) <= MAX_WIDTH;
        let mut board = if is_within_limit {
            new_board(size, line)
        } else {
            Err(too_large(Board::MAX_SIZE, line))
        };
        let (mut fits, mut misfit) = (0, None);
        for (index, row) in rows.iter().enumerate() {
            // A cell beyond the edge is left for the errors that give the whole size.
            let put = |column, cell| match (&mut board, cell) {
                (Ok(board), Cell::Queen) => _ = board.place(index, column),
                (Ok(board), Cell::Blocked) => _ = board.block(index, column),
                _ => {}
            };
            match layout.read(row, options, put) {
                Ok(()) => fits += 1,
                Err(_) if index > fits + 2 => break,
                Err(error) => misfit = misfit.or((index < size).then_some(error)),
            }
        }
        let fault = misfit.or_else(|| fault_of_shape(&rows, size, stated));
        Self { board: board.and_then(|board| fault.map_or(Ok(board), Err)), rows, size, fits }
    }

    pub(super) fn last(&self) -> Row<'a> {
        self.rows[self.rows.len() - 1]
    }

    pub(super) fn into_entry(self, options: &Options) -> Result<Entry, ReadError> {
        let board = self.board?;
        Ok(Entry { hint: hint(&board, options), ..Placement::Board(board).at(self.rows[0].line) })
    }
}

fn fault_of_shape(rows: &[Row], size: usize, stated: Option<Stated>) -> Option<ReadError> {
    let (row, problem) = match (rows.get(size), stated) {
        (Some(_), _) if rows.iter().any(|row| row.kind == Kind::Empty) => {
            return Some(unsure_of_empty_row(rows));
        }
        (Some(spare), _) => {
            let (width, height) = (plural(size, "column"), plural(size, "row"));
            (spare, format!("a grid of {width} ends after {height}, but the input goes on"))
        }
        (_, Some(stated)) if stated.size != size => {
            (&rows[0], format!("this row has {}, but {stated}", plural(size, "cell")))
        }
        _ if rows.len() == size => return None,
        _ => {
            let (last, height) = (rows.last()?, plural(rows.len(), "row"));
            let may_be_spare = rows.len() + 1 == size && last.text.ends_with([',', ';', '\t']);
            let advice = if may_be_spare { "; or each line ends in a spare separator" } else { "" };
            (last, format!("the grid ends after {height}, but {size} are needed{advice}"))
        }
    };
    Some(ReadError::at(row.line, problem))
}

pub(super) fn unsure_of_empty_row(rows: &[Row]) -> ReadError {
    let line = rows.iter().find(|row| row.kind == Kind::Empty).unwrap_or(&rows[0]).line;
    let advice = "remove the spare rows, or give the size on a line above the grid";
    ReadError::at(line, format!("this empty row may or may not be part of the board: {advice}"))
}

/// Judges disagree on what `*` means.
fn hint(board: &Board, options: &Options) -> Option<Hint> {
    let size = board.size();
    let blocked = Some(board.blocked().count()).filter(|_| options.cells.are_usual())?;
    let is_solution = || Solution::new(board.blocked().map(|square| square.column())).is_ok();
    if blocked == size && size > 3 && board.queens().next().is_none() {
        return (options.several || is_solution()).then_some(Hint::BlockedMayBeQueens);
    }
    (2 * blocked > size * size && !options.several).then_some(Hint::BlockedMayBeFree)
}
