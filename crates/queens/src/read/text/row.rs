//! One piece of a text that could be data, or one line that has none.

use std::fmt::Display;

use super::census::Census;
use super::options::Options;
use super::scan::{line_ends, offset};
use crate::read::error::ReadError;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Kind {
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
pub(crate) enum Lead {
    /// The line has not been started.
    Line,
    #[default]
    Nothing,
    /// A label that ends in `:`, `=` or the like.
    Mark,
    Words,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Row<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: &'a str,
    pub(crate) line: usize,
    pub(crate) census: Census,
    pub(crate) lead: Lead,
    pub(crate) is_alone: bool,
    /// Whether it has brackets of its own.
    pub(crate) is_bracketed: bool,
    /// The same for all members of one list in brackets, and 0 outside them.
    pub(crate) list: usize,
    pub(crate) after_gap: bool,
    /// Its place among all rows, from 1.
    pub(crate) index: usize,
}

impl<'a> Row<'a> {
    pub(crate) fn new(kind: Kind, text: &'a str, line: usize) -> Self {
        Self { kind, text, line, ..Self::default() }
    }

    pub(crate) fn with_text(self, text: &'a str, options: &Options) -> Self {
        Self { text, census: Census::of(text, &options.cells, options.limit()), ..self }
    }

    pub(crate) fn line_of(&self, part: &str) -> usize {
        self.line + line_ends(&self.text[..offset(part, self.text)])
    }

    /// An error at `part` of its text.
    pub(crate) fn fault(&self, part: &str, problem: impl Display) -> ReadError {
        ReadError::at(self.line_of(part), problem)
    }

    pub(crate) fn is_cells(&self) -> bool {
        (self.is_data() || self.is_ornament()) && self.census.cells == self.census.tokens
    }

    /// Whether it is numbers, of which more than `slack` are not cells.
    pub(crate) fn is_list(&self, slack: usize) -> bool {
        self.census.numbers == self.census.tokens && self.census.tokens > self.census.cells + slack
    }

    pub(crate) fn is_data(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Items)
    }

    pub(crate) fn is_ornament(&self) -> bool {
        matches!(self.kind, Kind::Rule | Kind::Empty)
    }

    /// Whether brackets leave the two in one grid.
    pub(crate) fn is_beside(&self, other: &Self) -> bool {
        (self.list, self.is_bracketed) == (other.list, other.is_bracketed)
    }

    /// Whether it could be a line of a list that runs down the page, and is no row of a sheet.
    pub(crate) fn is_column(&self) -> bool {
        self.kind == Kind::Number && !self.census.is_from_sheet
    }
}
