//! The ways to cut a square from a table, so that only margins and row numbers are cut away.

use std::ops::Range;
use std::slice;

use super::cells::Cell;
use super::entry::Options;
use super::rows::{Kind, Row};
use super::table::Table;
use super::tokens::{cell, cells, delimiter, number, tokens};

pub(super) struct Margins<'a> {
    table: &'a Table<'a>,
    options: &'a Options,
    /// The fields that hold the board, where column names or written-out free cells show it.
    marked: Option<Range<usize>>,
    has_bars: bool,
}

impl<'a> Margins<'a> {
    pub(super) fn of(table: &'a Table<'a>, options: &'a Options) -> Self {
        let between = delimiter(table.rows[0].text);
        let names = table.names.filter(|names| delimiter(names.text) == between);
        let is_free =
            |field: &&str| !field.is_empty() && cell(field, &options.cells) == Some(Cell::Free);
        let filled = |fields: Vec<&str>| {
            let start = fields.iter().take_while(|field| field.is_empty()).count();
            start..start + fields[start..].iter().take_while(|field| !field.is_empty()).count()
        };
        let rows = names.as_ref().map_or(&table.rows[..], slice::from_ref).iter();
        let guides = rows
            .map(|row| cells(row.text))
            .filter(|row| names.is_some() || row.iter().any(is_free));
        let marked = between.and_then(|_| guides.take(3).map(filled).max_by_key(Range::len));
        Self { table, options, marked, has_bars: between == Some("|") }
    }

    /// The fields that could be the columns, the narrowest first.
    pub(super) fn columns(&self) -> Vec<Range<usize>> {
        // A bar on one side alone could hide a missing row, unless the rest is a solution.
        let may_be_open = self.has_bars && self.options.several;
        let mut choices = Vec::new();
        for Range { start, end } in self.marked.iter().cloned().chain(Some(0..self.table.width)) {
            let inner_end = end.saturating_sub(1);
            choices.push(start..end);
            choices
                .extend((self.table.is_numbered || self.has_bars).then_some(start + 1..inner_end));
            choices.extend((self.table.is_numbered || may_be_open).then_some(start + 1..end));
            choices.extend(may_be_open.then_some(start..inner_end));
        }
        choices.retain(|columns| !columns.is_empty());
        choices.sort_by_key(|columns| (columns.len(), columns.start));
        choices.dedup();
        choices
    }

    /// The rows that make a square with `columns`. Empty ones at the ends may be dropped if
    /// `has_heading`, which accounts for them. Otherwise a column may be missing.
    pub(super) fn rows(&self, columns: &Range<usize>, has_heading: bool) -> Vec<Vec<Row<'a>>> {
        let (all, size) = (&self.table.rows, columns.len());
        // Between bars, an empty row is drawn on purpose.
        let is_empty = |row: &&Row| row.kind == Kind::Empty && !self.has_bars;
        let above = all.iter().take_while(is_empty).count();
        let below = all.iter().rev().take_while(is_empty).count();
        let is_of_next_grid = |row: &Row| {
            (row.is_data() || is_empty(&row)) && self.inside(row, columns).count() == size
        };
        let mut tops = match all.len().checked_sub(size) {
            Some(0) => return vec![all.clone()],
            Some(_)
                if self.options.several && size > 1 && all[size..].iter().all(is_of_next_grid) =>
            {
                vec![0]
            }
            Some(spare) if has_heading && spare <= above + below => {
                vec![spare.saturating_sub(below), spare.min(above)]
            }
            _ => Vec::new(),
        };
        tops.dedup();
        let filled: Vec<_> = all.iter().filter(|row| !is_empty(row)).copied().collect();
        let cropped = tops.into_iter().map(|top| all[top..top + size].to_vec());
        Some(filled).filter(|rows| rows.len() == size).into_iter().chain(cropped).collect()
    }

    /// The fields of `row` with their places, less the margins around `columns`.
    pub(super) fn inside(
        &self,
        row: &Row<'a>,
        columns: &Range<usize>,
    ) -> impl Iterator<Item = (usize, &'a str)> {
        let first = self.table.is_numbered.then(|| tokens(row.text).next()).flatten();
        let row_number = first.filter(|first| number(first).is_some());
        let may_be_empty = self.has_bars || self.marked.is_some();
        let is_margin =
            move |field: &str| field.is_empty() && may_be_empty || Some(field) == row_number;
        let fields = cells(row.text).into_iter().enumerate();
        fields.filter(move |(at, field)| columns.contains(at) || !is_margin(field))
    }
}
