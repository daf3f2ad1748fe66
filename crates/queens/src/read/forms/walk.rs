//! Giving each row to the reader of its form, and accounting for numbers that stand alone.

use std::io::Read;

use queens_core::tables;

use super::entry::{Entry, Placement, Sink, Stated, parse_size};
use super::grid::Grid;
use super::recognise::{self, Form};
use super::{essence, fen, json, lists, search, squares};
use crate::read::error::{ReadError, quote};
use crate::read::gaps;
use crate::read::ledger::{Ignored, pieces};
use crate::read::lost::Opening;
use crate::read::text::gather;
use crate::read::text::likeness::{are_names, named_size};
use crate::read::text::options::Options;
use crate::read::text::row::{Kind, Row};
use crate::read::text::rows::{Rows, VIEW};
use crate::read::text::tokens::{number, tokens};

/// Passes each board of `input` to `sink`, and returns what is to be said of the rest of it.
pub(crate) fn entries(
    input: impl Read,
    options: &Options,
    sink: &mut Sink,
) -> Result<Option<Ignored>, ReadError> {
    let read =
        |text: &str, sink: &mut Sink| Seen::default().read(&mut Rows::new(text, options), sink);
    // Text is gathered before it is read, which refuses an endless stream soonest. A trial on
    // the start of a long input spares the rest, if that start is already past a limit.
    let trial = |start: &str| read(start, &mut |_| Ok(())).err().filter(|error| error.is_final);
    read(&gather::gather(input, options, trial)?, sink)
}

#[derive(Default)]
struct Seen<'a> {
    /// The size, as a line states it or the first board has it.
    stated: Option<Stated>,
    has_size_line: bool,
    /// How many boards were lists, and how many were drawn.
    lists: usize,
    drawings: usize,
    /// The numbers alone since the last solution, and those that can only be totals.
    numbers: Vec<Row<'a>>,
    totals: Vec<Row<'a>>,
    /// How the last board began.
    opening: Option<Opening<'a>>,
}

impl<'a> Seen<'a> {
    fn read(mut self, ahead: &mut Rows<'a>, sink: &mut Sink) -> Result<Option<Ignored>, ReadError> {
        let (options, mut first) = (ahead.options, None);
        while let Some(row) = ahead.peek(0) {
            first = first.or(Some(row).filter(|row| !row.text.trim().is_empty()));
            if let Some(entry) = self.take(row, ahead)? {
                sink(self.accept(entry, ahead)?)?;
            }
        }
        let (rest, ledger) = (ahead.ledger.rest(), &mut ahead.ledger);
        match self.stated.filter(|_| self.count() > 0) {
            Some(Stated { size, .. }) => {
                self.check_totals(size)?;
                // A judge's input may close with a size of 0.
                if !self.has_size_line || !pieces(rest).eq(["0"]) {
                    gaps::pass(rest, [self.opening, None], size, options, ledger)?;
                }
            }
            None if options.may_be_empty => ledger.pass(rest, None),
            None => return Err(no_data(first)),
        }
        ledger.close(options.strict)
    }

    /// A solution that is both listed and drawn is one.
    fn count(&self) -> usize {
        self.lists.max(self.drawings)
    }

    /// Takes what starts at `row`, and returns it if it is a board.
    fn take(&mut self, row: Row<'a>, ahead: &mut Rows<'a>) -> Result<Option<Entry>, ReadError> {
        let (options, is_first, Row { text, line, .. }) = (ahead.options, self.count() == 0, row);
        if row.kind == Kind::Fault {
            return Err(ReadError::at(line, text));
        }
        let above = self.numbers.last().map(|row| row.census.largest).filter(|&size| size > 3);
        let size = self.stated.map(|stated| stated.size).or(above);
        let form = recognise::form(ahead, &row, is_first, self.stated, size);
        match form {
            Form::Ornaments(last) => while ahead.next_if(|row| row.index < last).is_some() {},
            Form::Number if !is_first && self.has_size_line && text.trim() == "0" => {}
            _ if !is_first && !options.several => return Err(second_board(line)),
            Form::Number if !options.several => {
                self.state_size(Stated { size: row.census.largest, line })?
            }
            Form::Number if self.numbers.len() + self.totals.len() < VIEW => self.numbers.push(row),
            Form::Number => return Err(stray(&row, size)),
            Form::Size(digits) => self.state_size(parse_size(digits, options.limit(), line)?)?,
            Form::Grid(grid) => return self.take_grid(grid, ahead).map(Some),
            Form::Across => return lists::across(ahead, size).map(Some),
            Form::Down => return lists::down(ahead, size.is_some()).map(Some),
            Form::Squares => return squares::read(ahead).map(Some),
            Form::Whole => {
                ahead.next();
                match row.kind {
                    Kind::Fen => ahead.ledger.keep(fen::fields(text)),
                    Kind::Essence => essence::statements(text).for_each(|it| ahead.ledger.keep(it)),
                    _ => ahead.ledger.keep(text),
                }
                let placement = match row.kind {
                    Kind::Fen => Placement::Board(fen::read(&row)?),
                    Kind::Essence => Placement::Board(essence::read(&row)?),
                    _ => json::read(&row, options)?,
                };
                return Ok(Some(placement.at(line)));
            }
        }
        ahead.next();
        Ok(None)
    }

    fn take_grid(&mut self, grid: Grid<'a>, ahead: &mut Rows<'a>) -> Result<Entry, ReadError> {
        let (options, last) = (ahead.options, grid.last());
        let are_its_names = |row: &Row| are_names(row) && named_size(row) == Some(grid.size);
        let above = ahead.peek(0).filter(are_its_names).map(|row| row.text);
        self.has_size_line |= above.is_some();
        ahead.ledger.drawn = if options.several { last.text } else { "" };
        above.into_iter().chain(grid.used()).for_each(|text| ahead.ledger.keep(text));
        while ahead.next_if(|row| row.index <= last.index).is_some() {}
        // Names may stand below too, unless they head the next grid. After a gap they could be a
        // list, so they are ignored unless they belong to a sole grid with other coordinates.
        if let Some(below) = ahead.peek(0).filter(are_names) {
            let is_near = !options.several || !below.after_gap;
            let is_no_grid = |next: Grid| next.fits < 2 && next.board.is_err();
            if (is_near || are_its_names(&below) && self.lists == 0)
                && search::grid(ahead, 0, None).is_none_or(is_no_grid)
            {
                self.has_size_line |= are_its_names(&below);
                ahead.next();
                let belong = is_near || self.drawings == 0 && (above.is_some() || grid.is_numbered);
                if belong && are_its_names(&below) {
                    ahead.ledger.keep(below.text);
                }
            }
        }
        grid.into_entry(options)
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

    fn accept(&mut self, entry: Entry, ahead: &mut Rows<'a>) -> Result<Entry, ReadError> {
        let size = entry.placement.size();
        self.require(Stated { size, line: entry.line })?;
        let (options, ledger) = (ahead.options, &mut ahead.ledger);
        let (gap, data) = ledger.head.take().expect("each form names the text that it uses");
        let may_be_total = size == 1 && options.several && !self.has_size_line && self.count() == 0;
        if may_be_total && tokens(data).any(|token| number(token).is_some()) {
            gaps::refuse_unread_solution(ledger)?;
        }
        let lead = &gap[gap.bytes().rposition(|byte| byte == b'\n').map_or(0, |end| end + 1)..];
        let is_list = matches!(entry.placement, Placement::Columns(_));
        let opening = Opening::new(ledger.text, lead, data, is_list);
        gaps::pass(gap, [self.opening, opening], size, options, ledger)?;
        self.opening = opening;
        // Before a solution, a number is the size or an index.
        let known = [size, self.count(), self.count() + 1];
        let unknown = self.numbers.drain(..).filter(|row| !known.contains(&row.census.largest));
        self.totals.extend(unknown);
        *(if is_list { &mut self.lists } else { &mut self.drawings }) += 1;
        Ok(entry)
    }

    /// The last numbers may also be anything with which no solution starts, such as a time.
    /// No number may have a digit for each row.
    fn check_totals(&self, size: usize) -> Result<(), ReadError> {
        let totals = [Some(self.count() as u64), tables::total(size), tables::unique(size)];
        let is_list = |row: &Row| size > 3 && row.text.trim().len() == size;
        let is_stray =
            |row: &&Row| is_list(row) || !totals.contains(&Some(row.census.largest as u64));
        let may_be_cut = |row: &&Row| (1..=size).contains(&row.census.largest) || is_list(row);
        let mut doubtful = self.totals.iter().chain(self.numbers.iter().filter(may_be_cut));
        doubtful.find(is_stray).map_or(Ok(()), |row| Err(stray(row, Some(size))))
    }
}

fn second_board(line: usize) -> ReadError {
    let problem = "the board has ended, but the input goes on: give one board at a time";
    ReadError::at(line, problem).finally()
}

fn stray(number: &Row, size: Option<usize>) -> ReadError {
    let size = size.map_or(String::new(), |size| format!(", {size},"));
    let problem = format!("is neither the size{size} nor the count of the solutions");
    let advice = "and could be part of one: remove or label it";
    ReadError::at(number.line, format!("{} {problem}, {advice}", quote(number.text)))
}

fn no_data(first: Option<Row>) -> ReadError {
    let forms = "a grid, a list of columns, a FEN, JSON or Essence parameters";
    first.map_or(ReadError::whole("the input is empty"), |first| {
        ReadError::at(first.line, format!("{} is not the start of {forms}", quote(first.text)))
    })
}
