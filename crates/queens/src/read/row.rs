//! One piece of a text that could be data, or one line that has none.

use std::fmt::Display;

use super::census::Census;
use super::entry::Options;
use super::error::ReadError;
use super::text::{line_ends, offset};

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
