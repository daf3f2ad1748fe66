//! Giving each piece to the reader of its form, and accounting for numbers that stand alone.

use queens_core::tables;

use super::entry::{Entry, Options, Sink, Stated, parse_size};
use super::error::{Hint, ReadError, plural, quote};
use super::piece::{Kind, Piece};
use super::pieces::Pieces;
use super::recognise::{self, Form};
use super::{essence, fen, grid, json, lists};

/// More lone numbers together than this are not sizes, counts and times.
const MAX_LONE_NUMBERS: usize = 8;

/// Passes each board of `text` to `sink`. Succeeds only if there is at least one.
pub(super) fn read(text: &str, options: &Options, sink: &mut Sink) -> Result<(), ReadError> {
    let mut pieces = Pieces::new(text, options);
    match (Seen::default().read(&mut pieces, sink), pieces.error) {
        (Err(error), _) if error.is_final => Err(error),
        (result, cut_short) => cut_short.map_or(result, Err),
    }
}

#[derive(Default)]
struct Seen<'a> {
    stated: Option<Stated>,
    /// The size of the boards so far, and how many there are.
    size: Option<usize>,
    count: usize,
    /// The lone numbers before the first solution, and since the last.
    leading: Vec<Piece<'a>>,
    trailing: Vec<Piece<'a>>,
}

impl<'a> Seen<'a> {
    fn read(mut self, pieces: &mut Pieces<'a>, sink: &mut Sink) -> Result<(), ReadError> {
        let options = pieces.options;
        let (mut title, mut first, mut last_number) = (None, None, None);
        while let Some(piece @ Piece { text, line, .. }) = pieces.peek(0) {
            let form = recognise::form(
                pieces,
                &piece,
                self.count == 0,
                self.stated.map(|stated| stated.size),
            );
            let title = std::mem::replace(&mut title, (piece.kind == Kind::Label).then_some(piece));
            first = first.or((!text.trim().is_empty()).then_some(piece));
            if !matches!(form, Form::Grid | Form::Down) {
                pieces.next_if(|_| true);
            }
            let entry = match form {
                Form::Ornament => continue,
                // A judge's input may close with a size of 0.
                Form::Number
                    if self.count > 0 && text.trim() == "0" && self.stated.take().is_some() =>
                {
                    continue;
                }
                _ if self.count > 0 && !options.several => {
                    let problem =
                        "the board has ended, but the input goes on: give one board at a time";
                    return Err(ReadError::at(line, problem).finally());
                }
                Form::Size(digits) => {
                    self.state(parse_size(digits, options.limit(), line)?)?;
                    continue;
                }
                Form::Number => {
                    last_number = Some((piece, self.context(pieces), self.stated));
                    self.note_number(piece, pieces)?;
                    continue;
                }
                Form::Across => lists::across(&piece, self.context(pieces), options)
                    .or_else(|error| lists::wrapped(pieces, &piece).ok_or(error))?,
                Form::Down => lists::down(pieces, title)?,
                Form::Squares if options.several => lists::squares(pieces, piece)?,
                Form::Squares => {
                    let problem = "this looks like a list of squares, which is no form of a board";
                    return Err(ReadError::at(line, problem).hinting(Hint::Squares));
                }
                Form::Grid => grid::read(pieces, self.stated, title)?,
                Form::Fen => fen::read(text, line)?,
                Form::Json => json::read(text, line, options)?,
                Form::Essence => essence::read(text, line)?,
            };
            self.accept(entry, sink)?;
        }
        if let (0, Some((piece, context, stated))) = (self.count, last_number) {
            // With nothing else to read, the last number is the board.
            self.stated = stated;
            self.trailing.pop();
            self.accept(lists::across(&piece, context, options)?, sink)?;
        }
        self.size.map_or_else(|| Err(no_data(first)), |size| self.check_totals(size))
    }

    fn state(&mut self, new: Stated) -> Result<(), ReadError> {
        match self.stated.replace(new) {
            Some(old) if old.size != new.size => {
                Err(old.mismatch(format!("this is {}", new.size), new.line))
            }
            _ => Ok(()),
        }
    }

    /// Above a board, a number is its size. Among solutions, that shows only later.
    fn note_number(&mut self, piece: Piece<'a>, pieces: &mut Pieces) -> Result<(), ReadError> {
        let (size, limit) = (piece.census.largest, pieces.options.limit());
        if pieces.options.several {
            self.trailing.push(piece);
            return if self.trailing.len() > MAX_LONE_NUMBERS {
                Err(stray(&piece))
            } else {
                Ok(())
            };
        } else if size > limit {
            parse_size(piece.text.trim_matches(|c: char| !c.is_ascii_digit()), limit, piece.line)?;
        }
        pieces.peek(0).map_or(Ok(()), |_| self.state(Stated { size, line: piece.line }))
    }

    fn context(&self, pieces: &mut Pieces) -> lists::Context {
        let above = self.trailing.last().map(|piece| piece.census.largest).filter(|&size| size > 3);
        let size = self.stated.map(|stated| stated.size).or(self.size).or(above);
        lists::Context { size, index: self.count, is_last: pieces.peek(0).is_none() }
    }

    fn accept(&mut self, entry: Entry, sink: &mut Sink) -> Result<(), ReadError> {
        let (line, size) = (entry.line, entry.placement.size());
        if let Some(above) = self.size.replace(size).filter(|&above| above != size) {
            return Err(ReadError::at(
                line,
                format!("this has size {size}, but those above have {above}"),
            ));
        } else if let Some(stated) = self.stated.filter(|stated| stated.size != size) {
            return Err(stated.mismatch(format!("this has {}", plural(size, "column")), line));
        } else if self.count == 0 {
            self.leading.append(&mut self.trailing);
        }
        // Between solutions, a number is the size or an index.
        let known = [size, self.count, self.count + 1];
        if let Some(other) =
            self.trailing.drain(..).find(|piece| !known.contains(&piece.census.largest))
        {
            return Err(stray(&other));
        }
        self.count += 1;
        sink(entry)
    }

    /// A number before all solutions is their size, first index or total. One after them may be
    /// anything with which no solution starts, and neither may have a digit for each row.
    fn check_totals(&self, size: usize) -> Result<(), ReadError> {
        let totals = [Some(self.count as u64), tables::total(size), tables::unique(size)];
        let is_stray = |piece: &Piece, is_known: fn(usize, usize) -> bool| {
            let number = piece.census.largest;
            let is_row = size > 3 && piece.text.trim().len() == size;
            is_row || !is_known(number, size) && !totals.contains(&Some(number as u64))
        };
        let leading = self
            .leading
            .iter()
            .find(|piece| is_stray(piece, |number, size| number < 2 || number == size));
        let trailing = self
            .trailing
            .iter()
            .find(|piece| is_stray(piece, |number, size| number == 0 || number > size));
        leading.or(trailing).map_or(Ok(()), |piece| Err(stray(piece)))
    }
}

fn stray(number: &Piece) -> ReadError {
    let problem = "is neither the size nor the count of the solutions, and could be part of one";
    ReadError::at(number.line, format!("{} {problem}: remove or label it", quote(number.text)))
}

fn no_data(first: Option<Piece>) -> ReadError {
    let forms = "a grid, a list of columns, a FEN, JSON or Essence parameters";
    let mut error = first.map_or(ReadError::whole("the input is empty"), |first| {
        ReadError::at(first.line, format!("{} is not the start of {forms}", quote(first.text)))
    });
    error.has_no_data = true;
    error
}
