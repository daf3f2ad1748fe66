//! The rows of a text: each piece is one, unless it holds several.

use std::collections::VecDeque;

use super::options::{Base, Options};
use super::pieces::Pieces;
use super::row::Row;
use super::split;
use super::used::Used;

/// How many rows ahead may decide what a row is.
pub(crate) const VIEW: usize = 8;

/// Rows with a view of those ahead.
pub(crate) struct Rows<'a> {
    pub(crate) options: &'a Options,
    pub(crate) used: Used<'a>,
    pub(crate) base: Base,
    /// The last that was taken.
    pub(crate) last: Row<'a>,
    ahead: VecDeque<Row<'a>>,
    /// The rest of a piece that has several rows.
    parts: Option<Box<dyn Iterator<Item = Row<'a>> + 'a>>,
    pieces: Pieces<'a>,
}

impl<'a> Rows<'a> {
    pub(crate) fn new(text: &'a str, options: &'a Options) -> Self {
        let (pieces, used, ahead) = (Pieces::new(text, options), Used::new(text), VecDeque::new());
        let base = if options.several { options.base } else { Base::One };
        Self { options, used, base, last: Row::default(), ahead, parts: None, pieces }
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

    pub(crate) fn peek(&mut self, index: usize) -> Option<Row<'a>> {
        while self.ahead.len() <= index {
            let mut row = self.cut()?;
            let above = self.ahead.back().unwrap_or(&self.last);
            (row.after_gap, row.index) = (row.line > above.line + 1, above.index + 1);
            self.ahead.push_back(row);
        }
        Some(self.ahead[index])
    }

    pub(crate) fn after(&mut self, row: &Row) -> Option<Row<'a>> {
        self.peek(row.index - self.last.index)
    }

    pub(crate) fn next_if(&mut self, is_wanted: impl FnOnce(&Row) -> bool) -> Option<Row<'a>> {
        self.last = self.peek(0).filter(is_wanted)?;
        self.ahead.pop_front()
    }

    pub(crate) fn next(&mut self) -> Option<Row<'a>> {
        self.next_if(|_| true)
    }
}
