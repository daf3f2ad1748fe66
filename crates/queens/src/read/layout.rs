//! How the rows of a grid are written, as its first rows show.

use std::ops::Range;

use super::cells::Cell;
use super::entry::Options;
use super::labels::After;
use super::piece::{Kind, Piece, are_numbered};
use super::pieces::Pieces;
use super::tokens::{cell, delimiter, is_padding, number, tokens};
use crate::board::Board;

pub(super) struct Layout<'a> {
    pub(super) options: &'a Options,
    /// A typical row.
    pub(super) sample: Piece<'a>,
    pub(super) has_row_numbers: bool,
    has_row_numbers_twice: bool,
    /// The number of fields in a row.
    pub(super) width: usize,
    /// The fields that hold the board, where column names or written-out free cells show it.
    pub(super) marked: Option<Range<usize>>,
}

impl<'a> Layout<'a> {
    /// `first` is the piece ahead, and `names` the line above it, if that names the columns.
    pub(super) fn of(pieces: &mut Pieces<'a>, first: Piece<'a>, names: Option<Piece<'a>>) -> Self {
        let (rows, has_names_below) = first_rows(pieces, first);
        let (options, sample) = (pieces.options, rows[0]);
        let mut layout = Self {
            options,
            sample,
            has_row_numbers: false,
            has_row_numbers_twice: false,
            width: 0,
            marked: None,
        };

        // One or two numbers could be cells, unless the names leave room for them.
        let has_room = |width| match names {
            Some(names) => {
                width > names.census.tokens
                    && (delimiter(names.text).is_none() || layout.fields(names.text)[0].is_empty())
            }
            None => width > rows.len() && has_names_below,
        };
        if are_numbered(&rows) && (rows.len() == 3 || has_room(layout.fields(sample.text).len())) {
            let ends_so =
                |row: &Piece| tokens(row.text).skip(1).last().and_then(number) == row.row_number();
            layout.has_row_numbers = true;
            layout.has_row_numbers_twice = rows.len() == 3 && rows.iter().all(ends_so);
        }
        // Most of the first rows set the width, so that the odd one is blamed.
        let widths: Vec<_> = rows.iter().map(|row| layout.fields(row.text).len()).collect();
        let usual = usize::from(
            matches!(widths[..], [first, second, third] if first != second && second == third),
        );
        (layout.sample, layout.width) = (rows[usual], widths[usual]);

        if let Some(between) = delimiter(layout.sample.text) {
            let names = names.filter(|names| delimiter(names.text) == Some(between));
            let is_free =
                |field: &&str| !field.is_empty() && cell(field, &options.cells) == Some(Cell::Free);
            let spells_out = |row: &Piece| layout.fields(row.text).iter().any(is_free);
            let guide = names.or([layout.sample].into_iter().chain(rows.clone()).find(spells_out));
            let fields = guide.map_or(Vec::new(), |guide| layout.fields(guide.text));
            let start = fields.iter().take_while(|field| field.is_empty()).count();
            let filled = fields[start..].iter().take_while(|field| !field.is_empty()).count();
            let marked = start..start + filled;
            let is_within = |row: &Piece| {
                let mut fields = layout.fields(row.text).into_iter().enumerate();
                fields.all(|(index, field)| field.is_empty() || marked.contains(&index))
            };
            let is_marked = match names {
                Some(names) => names.census.tokens == filled,
                None => guide.is_some() && rows.iter().all(is_within),
            };
            layout.marked = is_marked.then_some(marked);
        }
        layout
    }

    /// The text of each cell of a row, up to just past the limit.
    pub(super) fn fields(&self, text: &'a str) -> Vec<&'a str> {
        let (between, most) = (delimiter(text), Board::MAX_SIZE + 6);
        let mut fields = Vec::with_capacity(self.width + 4);
        match between {
            Some(between) => fields
                .extend(text.split(between).take(most).map(|field| field.trim_matches(is_padding))),
            None => fields.extend(tokens(text).take(most)),
        }
        // Bars at the ends are a frame, unless there is room for a cell outside them.
        let has_frame = between == Some("|") && {
            let [first, second] =
                [0, 1].map(|index| text.split('|').nth(index).map_or(0, str::len));
            let last = text.rsplit('|').next().map_or(0, str::len);
            first == 0 || last == 0 || last + 1 < second
        };
        let frame = |edge: Option<&&str>| usize::from(has_frame && edge == Some(&""));
        let before = frame(fields.first()) + usize::from(self.has_row_numbers);
        let after = frame(fields.last()) + usize::from(self.has_row_numbers_twice);
        fields.truncate(fields.len().saturating_sub(after));
        fields.drain(..before.min(fields.len()));
        let is_one_cell = |field: &&str| {
            field.len() == 1 || fields.len() > 1 && cell(field, &self.options.cells).is_some()
        };
        if between.is_some() || fields.iter().all(is_one_cell) {
            return fields;
        }
        let mut symbols = Vec::with_capacity(self.width);
        for field in fields {
            let each = field.char_indices().map(|(at, symbol)| &field[at..at + symbol.len_utf8()]);
            symbols.extend(each.take(most - symbols.len()));
        }
        symbols
    }

    /// Whether `line` is an ornament that looks unlike the rows. It is still one of them if the
    /// grid is square with it.
    pub(super) fn is_unlike(&self, line: &Piece) -> bool {
        let (sign, several) =
            (line.text.trim().chars().next().unwrap_or(' '), self.options.several);
        let is_unlike = || {
            line.census.cells.abs_diff(self.width) > 1
                || (line.census.tokens == 1) != (self.sample.census.tokens == 1)
                || self.sample.text.contains('|')
                || several && !self.sample.text.contains(sign)
        };
        line.may_be_ornament()
            && (line.place.after != After::NoLabel || (several || sign != '.') && is_unlike())
    }

    /// Whether a label is as long as a row and mostly cells, as a row with a slip would be.
    pub(super) fn resembles_row(&self, label: &'a str) -> bool {
        let is_spaced =
            self.sample.census.tokens > 1 || label.trim().contains([' ', '\t', ',', ';']);
        let parts = if is_spaced {
            tokens(label).take(self.width + 2).collect()
        } else {
            self.fields(label)
        };
        let cells = parts.iter().filter(|part| cell(part, &self.options.cells).is_some()).count();
        // In `1 queen`, one token of two is not enough.
        let is_mostly_cells =
            2 * cells >= parts.len() + 2 * usize::from(is_spaced) && cells < parts.len();
        is_mostly_cells
            && parts.len().abs_diff(self.width) < 2
            && label.contains(char::is_alphabetic)
            && !label.contains([':', '='])
    }
}

/// Up to three of the rows ahead that say most about the grid, and whether names end them.
fn first_rows<'a>(pieces: &mut Pieces<'a>, first: Piece<'a>) -> (Vec<Piece<'a>>, bool) {
    let several = pieces.options.several;
    let worth = |piece: &Piece| match piece.kind {
        Kind::Number if piece.text.trim_matches(' ').len() == 1 && piece.line > first.line => 0,
        Kind::Empty => 1,
        _ if several && piece.may_be_ornament() => 2,
        _ => 3,
    };
    let (mut rows, mut has_names) = (vec![first], false);
    for index in 1..8 {
        let Some(next) = pieces.peek(index).filter(|_| rows.len() < 3 || worth(&rows[0]) < 3)
        else {
            break;
        };
        has_names = next.may_be_names();
        if has_names
            || !(next.kind == Kind::Empty
                || next.is_like_row()
                || next.text.contains([',', ';']) && next.kind == Kind::Items)
        {
            break;
        } else if worth(&next) > worth(&rows[0]) {
            rows = vec![next];
        } else if worth(&next) == worth(&rows[0]) && rows.len() < 3 {
            rows.push(next);
        }
    }
    (rows, has_names)
}
