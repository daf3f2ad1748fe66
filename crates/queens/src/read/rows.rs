//! The rows of a text: each piece is one, unless it holds several.

use std::collections::VecDeque;
use std::fmt::Display;

use super::census::Census;
use super::entry::Options;
use super::error::ReadError;
use super::pieces::Pieces;
use super::split;
use super::text::{line_ends, offset};

/// How many rows ahead may decide what a row is.
pub(super) const VIEW: usize = 8;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Kind {
    /// A line with no data on it.
    #[default]
    Label,
    /// An ornament such as `-----` or `#2`, unless it is like the rows of a grid beside it.
    Rule,
    /// Separators alone, as a spreadsheet writes an empty row.
    Empty,
    /// One number alone on its line.
    Number,
    /// Any other cells or numbers, or what could be them mistyped.
    Items,
    Fen,
    Json,
    Essence,
    /// The text says what is wrong.
    Fault,
}

/// What comes before a piece on its line.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Lead {
    /// The line has not been started.
    Line,
    #[default]
    Nothing,
    /// A label that ends in `:`, `=` or the like.
    Mark,
    Words,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Row<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    pub(super) line: usize,
    pub(super) census: Census,
    pub(super) lead: Lead,
    pub(super) is_alone: bool,
    /// Whether it has brackets of its own.
    pub(super) is_bracketed: bool,
    /// The same for all members of one list in brackets, and 0 outside them.
    pub(super) list: usize,
    pub(super) after_gap: bool,
    /// Its place among all rows, from 1.
    pub(super) index: usize,
}

impl<'a> Row<'a> {
    pub(super) fn new(kind: Kind, text: &'a str, line: usize) -> Self {
        Self { kind, text, line, ..Self::default() }
    }

    pub(super) fn with_text(self, text: &'a str, options: &Options) -> Self {
        Self { text, census: Census::of(text, &options.cells, options.limit()), ..self }
    }

    pub(super) fn line_of(&self, part: &str) -> usize {
        self.line + line_ends(&self.text[..offset(part, self.text)])
    }

    /// An error at `part` of its text.
    pub(super) fn fault(&self, part: &str, problem: impl Display) -> ReadError {
        ReadError::at(self.line_of(part), problem)
    }

    pub(super) fn is_cells(&self) -> bool {
        (self.is_data() || self.is_ornament()) && self.census.cells == self.census.tokens
    }

    /// Whether it is numbers, of which more than `slack` are not cells.
    pub(super) fn is_list(&self, slack: usize) -> bool {
        self.census.numbers == self.census.tokens && self.census.tokens > self.census.cells + slack
    }

    pub(super) fn is_data(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Items)
    }

    pub(super) fn is_ornament(&self) -> bool {
        matches!(self.kind, Kind::Rule | Kind::Empty)
    }

    /// Whether brackets leave the two in one grid.
    pub(super) fn is_beside(&self, other: &Self) -> bool {
        (self.list, self.is_bracketed) == (other.list, other.is_bracketed)
    }

    /// Whether it could be a line of a list that runs down the page, and is no row of a sheet.
    pub(super) fn is_column(&self) -> bool {
        self.kind == Kind::Number && !self.census.is_from_sheet
    }
}

/// Rows with a view of those ahead.
pub(super) struct Rows<'a> {
    pub(super) options: &'a Options,
    text: &'a str,
    /// The last that was taken.
    pub(super) last: Row<'a>,
    ahead: VecDeque<Row<'a>>,
    /// The rest of a piece that has several rows.
    parts: Option<Box<dyn Iterator<Item = Row<'a>> + 'a>>,
    pieces: Pieces<'a>,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, options: &'a Options) -> Self {
        let pieces = Pieces::new(text, options);
        Self { options, text, last: Row::default(), ahead: VecDeque::new(), parts: None, pieces }
    }

    fn cut(&mut self) -> Option<Row<'a>> {
        loop {
            if let Some(row) = self.parts.as_mut().and_then(Iterator::next) {
                return Some(row);
            }
            let piece = self.pieces.next()?;
            self.parts = split::rows(piece, self.options).map(|parts| Box::new(parts) as _);
            if self.parts.is_none() {
                return Some(piece);
            }
        }
    }

    pub(super) fn peek(&mut self, index: usize) -> Option<Row<'a>> {
        while self.ahead.len() <= index {
            let mut row = self.cut()?;
            let above = self.ahead.back().unwrap_or(&self.last);
            (row.after_gap, row.index) = (row.line > above.line + 1, above.index + 1);
            self.ahead.push_back(row);
        }
        Some(self.ahead[index])
    }

    /// What stands before the row ahead on its line, and that whole line, if it is the first row there.
    pub(super) fn line_of(&self, row: &Row) -> Option<(&'a str, &'a str)> {
        let at = (row.line > self.last.line).then(|| offset(row.text, self.text))?;
        let start = self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        Some((&self.text[start..at], self.text[start..].split('\n').next()?))
    }

    pub(super) fn after(&mut self, row: &Row) -> Option<Row<'a>> {
        self.peek(row.index - self.last.index)
    }

    pub(super) fn next_if(&mut self, is_wanted: impl FnOnce(&Row) -> bool) -> Option<Row<'a>> {
        self.last = self.peek(0).filter(is_wanted)?;
        self.ahead.pop_front()
    }

    pub(super) fn next(&mut self) -> Option<Row<'a>> {
        self.next_if(|_| true)
    }
}
