//! Grids: a row of cells for each row of the board.

use std::ops::Range;
use std::ptr;

use super::cells::Cell;
use super::entry::{Entry, Options, Placement, Stated, new_board, too_large};
use super::error::{Hint, ReadError, plural, quote};
use super::margins::Margins;
use super::rows::{Kind, Row, Rows};
use super::table::{Table, are_names};
use super::tokens::{MAX_WIDTH, cell};
use crate::board::{Board, Solution};

const LEGEND: &str = ": free is . _ - 0, a queen is Q q 1 ♛ ♕, and blocked is * # x X";

struct Grid<'a> {
    table: &'a Table<'a>,
    margins: Margins<'a>,
    stated: Option<Stated>,
    options: &'a Options,
}

/// Reads `table`, and takes its rows from those `ahead`.
pub(super) fn read(
    table: &Table,
    ahead: &mut Rows,
    stated: Option<Stated>,
) -> Result<Entry, ReadError> {
    if table.width.max(table.rows.len()) > MAX_WIDTH {
        return Err(too_large(Board::MAX_SIZE, table.rows[0].line));
    }
    let named = table.names.map(|names| Stated { size: names.census.tokens, line: names.line });
    let (options, stated) = (ahead.options, stated.or(named));
    let grid = Grid { table, margins: Margins::of(table, options), stated, options };
    let (board, rows) = grid.only_reading(stated.is_some() || ahead.last.line > 0)?;

    let used = if options.several { &rows } else { &table.rows };
    while ahead.next().is_some_and(|row| !ptr::eq(row.text, used[used.len() - 1].text)) {}
    // Names may stand below too, unless they head the next grid.
    let are_below = |next: Row| are_names(&next) && !(options.several && next.after_gap);
    if ahead.peek(0).is_some_and(are_below) && Table::at(ahead, 0, None).is_none() {
        ahead.next();
    }
    Ok(Entry { hint: hint(&board, options), ..Placement::Board(board).at(rows[0].line) })
}

impl<'a> Grid<'a> {
    /// Tries every square of the table. Exactly one board must come of them.
    fn only_reading(&self, has_heading: bool) -> Result<(Board, Vec<Row<'a>>), ReadError> {
        let mut choices = self.margins.columns();
        choices.retain(|columns| self.stated.is_none_or(|stated| stated.size == columns.len()));
        let mut readings = choices.iter().flat_map(|columns| {
            let squares = self.margins.rows(columns, has_heading).into_iter();
            squares.filter_map(|rows| Some((self.fill(&rows, columns).ok()?, rows)))
        });
        match readings.next() {
            // A solution has no empty column, so there the narrowest reading is the only one.
            Some(first) if self.options.several => Ok(first),
            Some(first) if readings.all(|other| other.0 == first.0) => Ok(first),
            Some(_) => Err(self.unsure_of_empty_row()),
            None => Err(self.likeliest_error(&choices)),
        }
    }

    /// The error of the reading that gets furthest.
    fn likeliest_error(&self, choices: &[Range<usize>]) -> ReadError {
        let Table { rows, width, .. } = self.table;
        let has_spare_rows = rows.len() > *width
            && rows.iter().filter(|row| row.kind != Kind::Empty).count() < *width;
        let as_stated = self.stated.filter(|_| choices.is_empty()).map(|stated| 0..stated.size);
        let errors =
            choices.iter().chain(&as_stated).filter_map(|columns| self.fill(rows, columns).err());
        let furthest = errors.max_by_key(ReadError::line);
        let is_within_square =
            |error: &ReadError| !has_spare_rows || error.line() < Some(rows[*width].line);
        furthest.filter(is_within_square).unwrap_or_else(|| self.unsure_of_empty_row())
    }

    fn unsure_of_empty_row(&self) -> ReadError {
        let rows = &self.table.rows;
        let line = rows.iter().find(|row| row.kind == Kind::Empty).unwrap_or(&rows[0]).line;
        let advice = "remove the spare rows, or give the size on a line above the grid";
        ReadError::at(line, format!("this empty row may or may not be part of the board: {advice}"))
    }

    fn fill(&self, rows: &[Row<'a>], columns: &Range<usize>) -> Result<Board, ReadError> {
        let size = columns.len();
        let mut board = new_board(size, self.stated.map_or(rows[0].line, |stated| stated.line))?;
        for (index, row) in rows.iter().enumerate() {
            let (mut width, mut is_inside) = (0, true);
            for (at, field) in self.margins.inside(row, columns) {
                // A cell beyond the edge is left for the errors below, which give the whole size.
                let _ = match cell(field, &self.options.cells) {
                    Some(Cell::Free) => Ok(()),
                    Some(Cell::Queen) => board.place(index, width),
                    Some(Cell::Blocked) => board.block(index, width),
                    None => return Err(unknown_cell(field, at, row.line, self.options)),
                };
                (width, is_inside) = (width + 1, is_inside && columns.contains(&at));
            }
            let problem = if index == size {
                let (width, height) = (plural(size, "column"), plural(size, "row"));
                format!("a grid of {width} ends after {height}, but the input goes on")
            } else if width != size {
                let stated = self.stated.as_ref().map(Stated::to_string);
                let expected = stated.unwrap_or_else(|| format!("the grid is {size} wide"));
                format!("this row has {}, but {expected}", plural(width, "cell"))
            } else if !is_inside {
                "this row is not in line with the others".to_owned()
            } else if index + 1 == rows.len() && rows.len() < size {
                format!("the grid ends after {}, but {size} are needed", plural(rows.len(), "row"))
            } else {
                continue;
            };
            return Err(ReadError::at(row.line, problem));
        }
        Ok(board)
    }
}

fn unknown_cell(field: &str, at: usize, line: usize, options: &Options) -> ReadError {
    let legend = if options.cells.are_usual() { LEGEND } else { "" };
    let problem = format!("unknown cell {} in column {}{legend}", quote(field), at + 1);
    ReadError::at(line, problem).hinting((field.chars().count() == 1).then_some(Hint::UnknownCell))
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
