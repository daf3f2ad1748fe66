//! Giving each row to the reader of its form.

use super::entry::{Entry, Placement, Stated, parse_size};
use super::grid::Grid;
use super::recognise::{self, Form};
use super::{essence, fen, json, lists, search, squares};
use crate::read::error::{ReadError, quote};
use crate::read::text::likeness::{are_names, named_size};
use crate::read::text::row::{Kind, Row};
use crate::read::text::rows::Rows;

/// The boards of a text, which must all have one size.
#[derive(Default)]
pub(crate) struct Walk<'a> {
    /// The size, as a line states it or the first board has it.
    stated: Option<Stated>,
    pub(crate) has_size_line: bool,
    has_board: bool,
    has_list: bool,
    /// The last number alone since a solution, which may be the size.
    number: Option<usize>,
    first: Option<Row<'a>>,
}

impl<'a> Walk<'a> {
    pub(crate) fn next(&mut self, ahead: &mut Rows<'a>) -> Result<Option<Entry>, ReadError> {
        while let Some(row) = ahead.peek(0) {
            self.first = self.first.or_else(|| Some(row).filter(|row| !row.text.trim().is_empty()));
            if let Some(entry) = self.take(row, ahead)? {
                self.require(Stated { size: entry.placement.size(), line: entry.line })?;
                self.has_list |= matches!(entry.placement, Placement::Columns(_));
                (self.has_board, self.number) = (true, None);
                return Ok(Some(entry));
            }
        }
        if self.has_board || ahead.options.may_be_empty {
            Ok(None)
        } else {
            Err(no_data(self.first))
        }
    }

    /// Takes what starts at `row`, and returns it if it is a board.
    fn take(&mut self, row: Row<'a>, ahead: &mut Rows<'a>) -> Result<Option<Entry>, ReadError> {
        let (options, is_first, Row { text, line, .. }) = (ahead.options, !self.has_board, row);
        if row.kind == Kind::Fault {
            return Err(ReadError::at(line, text));
        }
        let size = self.stated.map(|stated| stated.size).or(self.number.filter(|&size| size > 3));
        let form = recognise::form(ahead, &row, is_first, self.stated, size);
        match form {
            Form::Ornaments(last) => while ahead.next_if(|row| row.index < last).is_some() {},
            Form::Number if !is_first && self.has_size_line && text.trim() == "0" => {}
            Form::Size(digits) => self.state_size(parse_size(digits, options.limit(), line)?)?,
            _ if !is_first && !options.several => return Err(second_board(line)),
            Form::Number if !options.several => {
                self.state_size(Stated { size: row.census.largest, line })?
            }
            Form::Number => self.number = Some(row.census.largest),
            Form::Grid(grid) => return self.take_grid(grid, ahead).map(Some),
            Form::Across => return lists::across(ahead, size).map(Some),
            Form::Down => return lists::down(ahead, size.is_some()).map(Some),
            Form::Squares => return squares::read(ahead).map(Some),
            Form::Whole => return Ok(Some(whole(&row, ahead)?.at(line))),
        }
        ahead.next();
        Ok(None)
    }

    fn take_grid(&mut self, grid: Grid<'a>, ahead: &mut Rows<'a>) -> Result<Entry, ReadError> {
        let (options, last) = (ahead.options, grid.last());
        let are_its_names = |row: &Row| are_names(row) && named_size(row) == Some(grid.size);
        let mut names = ahead.peek(0).filter(are_its_names).map(|row| row.text);
        names.into_iter().chain(grid.used()).try_for_each(|text| ahead.used.keep(text))?;
        while ahead.next_if(|row| row.index <= last.index).is_some() {}
        // Names may stand below too, unless they head the next grid. Numbers after a gap could be
        // a list, or the start of a grid like this one.
        if let Some(below) = ahead.peek(0).filter(are_names) {
            let is_near = !options.several || !below.after_gap || last.after_gap;
            let is_no_grid = |next: Grid| next.fits < 2 && next.board.is_err();
            if (is_near || are_its_names(&below) && !self.has_list)
                && search::grid(ahead, 0, None).is_none_or(is_no_grid)
            {
                ahead.next();
                let is_wanted = names.is_none() && (grid.is_numbered || below.census.numbers == 0);
                if are_its_names(&below) && (is_near || is_wanted) {
                    ahead.used.keep(below.text)?;
                    names = Some(below.text);
                }
            }
        }
        self.has_size_line |= names.is_some();
        grid.into_entry(names.is_some_and(|names| !names.contains(char::is_numeric)), options)
    }

    fn state_size(&mut self, stated: Stated) -> Result<(), ReadError> {
        self.has_size_line = true;
        self.require(stated)
    }

    fn require(&mut self, new: Stated) -> Result<(), ReadError> {
        match *self.stated.get_or_insert(new) {
            old if old.size == new.size => Ok(()),
            old => Err(ReadError::at(new.line, format!("this has size {}, but {old}", new.size))),
        }
    }
}

/// A FEN, Essence parameters or JSON.
fn whole<'a>(row: &Row<'a>, ahead: &mut Rows<'a>) -> Result<Placement, ReadError> {
    ahead.next();
    match row.kind {
        Kind::Fen => {
            ahead.used.keep(fen::fields(row.text))?;
            fen::read(row).map(Placement::Board)
        }
        Kind::Essence => {
            essence::statements(row.text, ahead.options.strict)
                .try_for_each(|it| ahead.used.keep(it))?;
            essence::read(row).map(Placement::Board)
        }
        _ => {
            ahead.used.keep(row.text)?;
            json::read(row, ahead.options, &mut ahead.base)
        }
    }
}

fn second_board(line: usize) -> ReadError {
    let problem = "the board has ended, but the input goes on: give one board at a time";
    ReadError::at(line, problem).finally()
}

fn no_data(first: Option<Row>) -> ReadError {
    let forms = "a grid, a list of columns, a FEN, JSON or Essence parameters";
    first.map_or(ReadError::whole("the input is empty"), |first| {
        ReadError::at(first.line, format!("{} is not the start of {forms}", quote(first.text)))
    })
}
