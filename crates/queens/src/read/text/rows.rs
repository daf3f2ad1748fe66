//! The rows of a text: each piece is one, unless it holds several.

use std::collections::VecDeque;

use super::options::Options;
use super::pieces::Pieces;
use super::row::Row;
use super::split;
use crate::read::ledger::Ledger;

/// How many rows ahead may decide what a row is.
pub(crate) const VIEW: usize = 8;

/// Rows with a view of those ahead.
pub(crate) struct Rows<'a> {
    pub(crate) options: &'a Options,
    pub(crate) ledger: Ledger<'a>,
    /// The last that was taken.
    pub(crate) last: Row<'a>,
    ahead: VecDeque<Row<'a>>,
    /// The rest of a piece that has several rows.
    parts: Option<Box<dyn Iterator<Item = Row<'a>> + 'a>>,
    pieces: Pieces<'a>,
}

impl<'a> Rows<'a> {
    pub(crate) fn new(text: &'a str, options: &'a Options) -> Self {
        let (pieces, ledger) = (Pieces::new(text, options), Ledger::new(text));
        Self { options, ledger, last: Row::default(), ahead: VecDeque::new(), parts: None, pieces }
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
