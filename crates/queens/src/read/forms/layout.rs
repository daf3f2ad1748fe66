//! The ways in which the rows of a grid may be cut into cells.

use std::ops::Range;

use crate::board::Board;
use crate::read::error::{ReadError, ReadHint, plural, quote};
use crate::read::text::cells::Cell;
use crate::read::text::likeness::is_bits;
use crate::read::text::options::Options;
use crate::read::text::row::Row;
use crate::read::text::tokens::{
    cell, delimiter, fields, is_padding, is_separator, number, tokens,
};

/// A row may have a margin and a number on each side.
pub(super) const MAX_WIDTH: usize = Board::MAX_SIZE + 4;
const LEGEND: &str = ": free is . _ - 0, a queen is Q q 1 ♛ ♕, and blocked is * # x X";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    /// At each of these, so that a cell may be empty.
    Fields(&'static str),
    Tokens,
    Symbols,
}

#[derive(Clone, PartialEq)]
pub(super) struct Layout {
    pub(super) cut: Cut,
    /// The fields that are cells.
    pub(super) columns: Range<usize>,
    pub(super) is_numbered: bool,
    /// Whether any number of empty fields may stand around the cells.
    has_margins: bool,
    /// Whether a bar stands after the last cell.
    is_closed: bool,
}

impl Layout {
    /// Adds to `all` each layout that would suit `row`, if its cells were known.
    pub(super) fn suggest(
        row: &Row,
        names: Option<Row>,
        is_numbered: bool,
        options: &Options,
        all: &mut Vec<Self>,
    ) {
        // Where free cells are written out, empty fields are not cells.
        let is_free =
            |cell| cell == Some(Cell::Free) || options.several && cell == Some(Cell::Blocked);
        let has_free = |token: &str| {
            is_free(cell(token, &options.cells))
                || token.chars().any(|c| is_free(options.cells.of(c)))
        };
        // Alone in a sheet, `.` may be one cell of many, and `10` a column.
        let is_lone = row.census.tokens == 1
            && (row.census.length == 1 || row.census.numbers == 1 && !is_bits(row));
        let is_written_out = !(is_lone && row.census.is_from_sheet)
            && tokens(row.text).skip(is_numbered.into()).any(has_free);
        let is_string =
            row.is_cells() && row.census.numbers == 0 && row.census.length > row.census.tokens;
        let between = delimiter(row.text);
        let cuts = [
            between.map(Cut::Fields),
            (between.is_none() || is_written_out || is_string).then_some(Cut::Symbols),
            (between.is_none() && row.census.tokens > 1).then_some(Cut::Tokens),
        ];
        for cut in cuts.into_iter().flatten() {
            let (has_bars, fields) = (cut == Cut::Fields("|"), cut.fields(row.text, is_numbered));
            let marked = match (cut, names) {
                (Cut::Fields(between), Some(names)) if names.text.contains(between) => {
                    Some(filled(&cut.fields(names.text, false)))
                }
                (Cut::Fields(_), _) => is_written_out.then(|| filled(&fields)),
                _ => None,
            };
            let whole = (0..fields.len(), has_bars || cut == Cut::Symbols);
            // A bar on one side alone could hide a missing row, unless the rest is a solution.
            let is_open = has_bars && options.several;
            let trims = [
                (2, 1, is_numbered && has_bars),
                (1, 1, is_numbered || has_bars),
                (1, 0, is_numbered || is_open),
                (0, 1, is_open),
                (0, 0, !is_numbered || marked.is_some()),
            ];
            for (span, has_margins) in marked.map(|span| (span, true)).into_iter().chain([whole]) {
                for (left, right, is_allowed) in trims {
                    let layout = Self {
                        cut,
                        columns: span.start + left..span.end.saturating_sub(right),
                        is_numbered,
                        has_margins,
                        is_closed: has_bars && span.end < fields.len() + right,
                    };
                    if is_allowed && !layout.columns.is_empty() && !all.contains(&layout) {
                        all.push(layout);
                    }
                }
            }
        }
    }

    /// Passes each cell of `row` to `put` with its column, or says why it does not fit.
    pub(super) fn read(
        &self,
        row: &Row,
        options: &Options,
        mut put: impl FnMut(usize, Cell),
    ) -> Result<(), ReadError> {
        let row_number =
            tokens(row.text).next().filter(|first| self.is_numbered && number(first).is_some());
        let is_margin =
            |field: &str| field.is_empty() && self.has_margins || Some(field) == row_number;
        let (size, mut width, mut is_inside) = (self.columns.len(), 0, true);
        let mut fields = self.cut.fields(row.text, self.is_numbered);
        // In a row that was cut short, what follows the last bar is no cell.
        fields.pop_if(|last| self.is_closed && last.is_empty());
        for (at, field) in fields.into_iter().enumerate() {
            if self.columns.contains(&at) || !is_margin(field) {
                put(
                    width,
                    cell(field, &options.cells)
                        .ok_or_else(|| unknown_cell(field, at, row.line, options))?,
                );
                (width, is_inside) = (width + 1, is_inside && self.columns.contains(&at));
            }
        }
        let problem = match width == size {
            true if is_inside => return Ok(()),
            true => "this row is not in line with the others".to_owned(),
            false => format!("this row has {}, but the grid is {size} wide", plural(width, "cell")),
        };
        Err(ReadError::at(row.line, problem))
    }
}

impl Cut {
    /// The fields of a row, up to just past the limit.
    fn fields(self, text: &str, is_numbered: bool) -> Vec<&str> {
        let mut all = Vec::with_capacity(text.len().min(MAX_WIDTH) + 1);
        match self {
            Self::Fields(between) => all.extend(fields(text, between).take(MAX_WIDTH + 1)),
            Self::Tokens => all.extend(tokens(text).take(MAX_WIDTH + 1)),
            Self::Symbols => {
                let text = text.trim_matches(is_separator);
                let first = tokens(text)
                    .next()
                    .filter(|first| is_numbered && number(first).is_some())
                    .unwrap_or("");
                all.extend(is_numbered.then_some(first));
                let cells = text[first.len()..].trim_start_matches(is_separator);
                all.extend(cells.matches(|c| !is_padding(c)).take(MAX_WIDTH + 1));
            }
        }
        all
    }
}

/// The first run of fields that are not empty.
fn filled(fields: &[&str]) -> Range<usize> {
    let start = fields.iter().take_while(|field| field.is_empty()).count();
    start..start + fields[start..].iter().take_while(|field| !field.is_empty()).count()
}

fn unknown_cell(field: &str, at: usize, line: usize, options: &Options) -> ReadError {
    let legend = if options.cells.are_usual() { LEGEND } else { "" };
    let problem = format!("unknown cell {} in column {}{legend}", quote(field), at + 1);
    ReadError::at(line, problem)
        .hinting((field.chars().count() == 1).then_some(ReadHint::UnknownCell))
}
