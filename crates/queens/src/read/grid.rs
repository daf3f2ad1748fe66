//! Grids: a row of cells for each row of the board.

use super::cells::{
    self, Cell, DELIMITERS, LEGEND, is_digits, is_padding, symbols, tokens, without_point,
};
use super::error::{plural, quote};
use super::rows::{Row, Rows};
use super::table::Declared;
use super::{Entry, Options, Placement, ReadError, Sink, new_board};
use crate::board::Board;
use crate::board::square::{LETTERS, letter};

/// What separators with nothing between them are taken to mean.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// Every empty field is a free cell.
    Literal,
    /// The same, but a line of nothing else is a blank line.
    NoEmptyRows,
    /// Free cells are written out, so empty fields at the edges are stray.
    NoEmptyCells,
}

struct Grid<'a> {
    rows: Rows<'a>,
    /// What stands between cells, if they are fields and not just characters.
    delimiter: Option<char>,
    /// Whether each row starts with its number.
    numbered: bool,
    declared: Option<Declared>,
    several: bool,
}

pub(super) fn read(
    rows: Rows,
    declared: Option<Declared>,
    options: Options,
    sink: &mut Sink,
) -> Result<(), ReadError> {
    let grid = Grid::new(rows, declared, options.several);
    grid.read(grid.reading()?, sink)
}

impl<'a> Grid<'a> {
    fn new(mut rows: Rows<'a>, declared: Option<Declared>, several: bool) -> Self {
        let ruler = rows.filled().find(is_ruler);
        let mut delimiter = delimiter_of(&rows, ruler.is_some());
        let first = rows.filled().find(|row| !is_ruler(row));
        if let (None, Some(first), Some(between)) = (ruler, first, delimiter) {
            let field = first.text.split(between).find(|field| symbols(field).next().is_some());
            let field = field.map(|field| without_point(field.trim_matches(is_padding)));
            if field.is_some_and(|field| symbols(field).nth(1).is_some()) {
                rows = rows.split_at_each(between);
                delimiter = delimiter_of(&rows, false);
            }
        }
        let mut grid = Self { rows, delimiter, numbered: false, declared, several };
        if let (Some(ruler), Some(first)) = (ruler, first) {
            let size = tokens(ruler.text).count();
            let cells = grid.without_number(first.text).map(|text| grid.cells(text).count());
            grid.numbered = cells == Some(size);
            grid.declared = declared.or(Some(Declared { size, line: ruler.line }));
        }
        grid
    }

    /// The one reading under which the grid is square, or else the likeliest, for its error.
    fn reading(&self) -> Result<Reading, ReadError> {
        if self.delimiter.is_none() {
            return Ok(Reading::NoEmptyRows);
        }
        let fits = |reading| self.read(reading, &mut |_| Ok(())).is_ok();
        let tidy = || self.rows(Reading::NoEmptyCells).map(|row| row.text);
        let spelled_out = tidy().flat_map(symbols).any(|c| Cell::of(c) == Some(Cell::Free))
            && tidy().all(|text| self.cells(text).all(|cell| !cell.is_empty()));
        match (fits(Reading::Literal), spelled_out) {
            (true, true) if self.rows.clone().any(|row| !row.is_filled()) => {
                if !fits(Reading::NoEmptyCells) {
                    return Ok(Reading::Literal);
                }
                let line = self.rows.clone().find(|row| !row.is_filled()).map_or(1, |row| row.line);
                let problem = "this could be a row of free cells or a blank line: \
                               remove it, or give the size on a line above the grid";
                Err(ReadError::at(line, problem))
            }
            (true, _) => Ok(Reading::Literal),
            _ if fits(Reading::NoEmptyRows) => Ok(Reading::NoEmptyRows),
            (false, true) => Ok(Reading::NoEmptyCells),
            (false, false) => Ok(Reading::Literal),
        }
    }

    fn rows(&self, reading: Reading) -> impl Iterator<Item = Row<'a>> {
        let is_row = move |row: &Row| {
            let has_fields = self.delimiter.is_some_and(|between| row.text.contains(between));
            if row.is_filled() { !is_ruler(row) } else { reading == Reading::Literal && has_fields }
        };
        self.rows.clone().filter(is_row).map(move |mut row| {
            if self.numbered {
                row.text = self.without_number(row.text).unwrap_or(row.text);
            }
            if reading == Reading::NoEmptyCells {
                row.text = row.text.trim_start().trim_end_matches(cells::is_separator);
            }
            row
        })
    }

    fn without_number(&self, text: &'a str) -> Option<&'a str> {
        let (number, rest) = match self.delimiter {
            Some(between) => text.split_once(between)?,
            None => text.trim_start().split_once(char::is_whitespace)?,
        };
        is_digits(number.trim_matches(is_padding)).then_some(rest)
    }

    /// The text of each cell of a row.
    fn cells(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let fields = self.delimiter.map(|between| text.split(between));
        let characters = fields.is_none().then(|| text.matches(|c| !is_padding(c)));
        let fields = fields.into_iter().flatten().map(|field| field.trim_matches(is_padding));
        fields.chain(characters.into_iter().flatten())
    }

    /// The size as declared, or as most of the first rows have it, so that the odd one is blamed.
    fn size(&self, reading: Reading) -> usize {
        let widths: Vec<_> =
            self.rows(reading).take(3).map(|row| self.cells(row.text).count()).collect();
        match (self.declared, &widths[..]) {
            (Some(declared), _) => declared.size,
            (None, [_, second, third]) if second == third => *second,
            (None, widths) => widths.first().copied().unwrap_or(0),
        }
    }

    fn read(&self, reading: Reading, sink: &mut Sink) -> Result<(), ReadError> {
        let size = self.size(reading);
        let mut rows = self.rows(reading).peekable();
        while let Some(first) = rows.next() {
            let line = self.declared.map_or(first.line, |declared| declared.line);
            let mut board = new_board(size, line)?;
            self.read_row(first, 0, &mut board)?;
            let mut last = first;
            for index in 1..size {
                last = rows.next().ok_or_else(|| {
                    let found = plural(index, "row");
                    ReadError::at(
                        last.line,
                        format!("the grid ends after {found}, but {size} are needed"),
                    )
                })?;
                self.read_row(last, index, &mut board)?;
            }
            sink(Entry { line: first.line, placement: Placement::Board(board) })?;

            let Some(&next) = rows.peek() else { break };
            // A judge's input may close with a size of 0.
            if self.declared.is_some() && next.text.trim() == "0" && rows.nth(1).is_none() {
                break;
            }
            let starts_another = self.several && size > 1 && (next.after_gap || self.numbered);
            if !starts_another || next.text.trim() == "0" {
                let (width, height) = (plural(size, "column"), plural(size, "row"));
                let problem =
                    format!("a grid of {width} ends after {height}, but the input goes on");
                return Err(ReadError::at(next.line, problem));
            }
        }
        Ok(())
    }

    fn read_row(&self, row: Row<'a>, index: usize, board: &mut Board) -> Result<(), ReadError> {
        let mut width = 0;
        for (column, text) in self.cells(row.text).enumerate() {
            let mut symbols = without_point(text).chars();
            let cell = match (symbols.next(), symbols.next()) {
                (None, _) => Some(Cell::Free),
                (Some(symbol), None) => Cell::of(symbol),
                _ => None,
            };
            // A cell beyond the edge is left for the error below, which gives the whole width.
            let _ = match cell {
                Some(Cell::Free) => Ok(()),
                Some(Cell::Queen) => board.place(index, column),
                Some(Cell::Blocked) => board.block(index, column),
                None => {
                    let (text, column) = (quote(text), column + 1);
                    let problem = format!("unknown cell {text} in column {column}: {LEGEND}");
                    return Err(ReadError::at(row.line, problem));
                }
            };
            width += 1;
        }
        if width == board.size() {
            return Ok(());
        }
        let (found, size) = (plural(width, "cell"), board.size());
        let expected = match self.declared {
            Some(Declared { line, .. }) => format!("line {line} gives the size {size}"),
            None => format!("the grid is {size} wide"),
        };
        Err(ReadError::at(row.line, format!("this row has {found}, but {expected}")))
    }
}

/// Tabs are white space, unless no two cells of the first row are between the same two.
fn delimiter_of(rows: &Rows, has_ruler: bool) -> Option<char> {
    let first = rows.filled().find(|row| !is_ruler(row)).or(rows.clone().next())?;
    let is_field =
        |field| if has_ruler { tokens(field).count() } else { symbols(field).count() } < 2;
    DELIMITERS.into_iter().find(|&between| {
        first.text.contains(between) && (between != '\t' || first.text.split('\t').all(is_field))
    })
}

/// Whether a row only names the columns: `a b c …`, `1 2 3 …` or `0 1 2 …`.
fn is_ruler(row: &Row) -> bool {
    let names = || tokens(row.text).enumerate();
    let is_letter = |(column, name): (usize, &str)| {
        column < LETTERS && name.len() == 1 && name.to_ascii_lowercase().starts_with(letter(column))
    };
    let counts_from = |first| names().all(|(column, name)| name.parse() == Ok(first + column));
    names().all(is_letter) || ((counts_from(0) || counts_from(1)) && names().nth(2).is_some())
}
