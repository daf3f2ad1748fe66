//! Finding the rows of a grid, among the ornaments and lists that may look like them.
//!
//! The first few rows vote for a typical one. A doubtful line is then a row if it is like that.

use super::entry::Options;
use super::rows::{Kind, Row, Rows, VIEW};
use super::tokens::{MAX_WIDTH, cell, cells, delimiter, is_padded, is_padding, number, tokens};

pub(super) struct Table<'a> {
    pub(super) names: Option<Row<'a>>,
    /// Among solutions, the last few may belong to the next grid.
    pub(super) rows: Vec<Row<'a>>,
    /// The number of fields in a typical row.
    pub(super) width: usize,
    pub(super) is_numbered: bool,
}

impl<'a> Table<'a> {
    /// The table that starts with the row ahead at `start`, unless that is no part of a grid.
    /// `size` is what the text has shown so far.
    pub(super) fn at(ahead: &mut Rows<'a>, start: usize, size: Option<usize>) -> Option<Self> {
        let (options, names) = (ahead.options, ahead.peek(start).filter(are_names));
        let start = start + usize::from(names.is_some());
        let first = ahead.peek(start).filter(|first| !first.is_list(2))?;
        let is_near = |row: &Row| {
            row.is_beside(&first) && row.kind != Kind::Label && !row.is_list(2) && !are_names(row)
        };
        let rest = (start + 1..start + VIEW).map_while(|at| ahead.peek(at).filter(is_near));
        let near: Vec<_> = [first].into_iter().chain(rest).collect();

        // Numbers that do not count could be cells, unless the names leave room for them.
        let has_room =
            |names: Row| delimiter(names.text).is_none() || cells(names.text)[0].is_empty();
        let names_below = ahead.peek(start + near.len()).filter(are_names);
        let is_numbered = counts(&near) || names.or(names_below).is_some_and(has_room);
        let voted =
            vote(&near, is_numbered, size, options).filter(|_| is_numbered || !first.is_list(1));
        let (sample, width) = voted.or_else(|| like_grid_above(&first, ahead.last, options))?;
        let mut table = Self { names, rows: Vec::new(), width, is_numbered };
        let rows = (start..start + 3 * MAX_WIDTH).map_while(|at| ahead.peek(at));
        table.gather(rows, &sample, options);
        Some(table).filter(|table| !table.rows.is_empty())
    }

    /// Takes rows up to a label, another form or, among solutions, the next grid.
    fn gather(&mut self, rows: impl Iterator<Item = Row<'a>>, sample: &Row, options: &Options) {
        let mut filled = 0;
        for row in rows.take_while(|row| row.is_beside(sample) && !are_names(row)) {
            let is_full = filled >= self.width || row.after_gap && self.rows.len() >= self.width;
            let has_begun = !self.rows.is_empty() || self.names.is_some();
            if options.several && is_full && self.width > 1 && (row.after_gap || row.is_data()) {
                break;
            }
            let is_row = match row.kind {
                Kind::Items => true,
                Kind::Number if !row.is_column() && (has_begun || self.is_numbered) => true,
                Kind::Number if has_begun && !is_full && sample.kind == Kind::Number => true,
                Kind::Label => is_slip(&row, sample, self.width, options),
                _ => is_like(&row, sample, self.width, is_full || !has_begun, options),
            };
            if is_row {
                filled += usize::from(row.kind != Kind::Empty);
                self.rows.push(row);
            } else if is_full || !has_begun || !row.is_ornament() {
                break;
            }
        }
    }
}

/// The row whose width most of `near` have, and that width, if they are a grid sooner than lists.
fn vote<'a>(
    near: &[Row<'a>],
    is_numbered: bool,
    size: Option<usize>,
    options: &Options,
) -> Option<(Row<'a>, usize)> {
    let columns = near.iter().filter(|row| row.is_column()).count();
    let is_one_cell =
        |row: &Row| tokens(row.text).all(|token| cell(token, &options.cells).is_some());
    let is_signs =
        |row: &Row| row.kind == Kind::Items && 2 * row.census.numbers <= row.census.tokens;
    let may_vote = |row: &&Row| match row.kind {
        Kind::Rule if options.several => false,
        // `1,` and `1.` are rows only of a board of 2.
        Kind::Number if row.is_column() && is_one_cell(row) => {
            size == Some(2) || delimiter(row.text).map_or(near.len() == 2, |_| columns == 1)
        }
        // A long row may have its number on both sides.
        Kind::Number | Kind::Items if is_numbered => !row.is_list(1 + row.census.tokens / 5),
        _ => row.is_cells() || is_signs(row),
    };
    let voters: Vec<_> =
        near.iter().filter(may_vote).map(|row| (*row, cells(row.text).len())).collect();
    let votes = |width| voters.iter().filter(|voter| voter.1 == width).count();
    let is_in_sheet = voters.iter().any(|voter| voter.0.kind == Kind::Empty);
    let is_elected = |&(row, width): &(Row, usize)| match row.kind {
        Kind::Empty => false,
        Kind::Rule => {
            near.iter().all(|row| row.kind == Kind::Rule) && votes(width) >= width.clamp(2, 3)
        }
        _ if is_signs(&row) || is_numbered && !row.is_column() => true,
        _ if is_in_sheet && delimiter(row.text).is_some() => true,
        Kind::Number if is_padded(row.text.trim()) && width > 2 => true,
        // `10` above `11` could also start a long list of columns.
        _ => votes(width) > 1 && votes(width) * width > columns,
    };
    let typical =
        voters.iter().copied().rev().filter(is_elected).max_by_key(|voter| votes(voter.1));

    // Ornaments alone are a grid if three are alike, or as many as their width.
    let first = Some(near[0]).filter(Row::is_ornament).map(|row| (row, cells(row.text).len()));
    let others = near.iter().filter(|row| row.kind == near[0].kind || row.kind != Kind::Rule);
    let sign = |row: &Row| tokens(row.text).next().and_then(|token| token.chars().next());
    let is_as_long = |row: &Row| row.text.trim().len().abs_diff(near[0].text.trim().len()) < 2;
    let is_twin = |row: &&Row| match row.kind {
        Kind::Rule => row.is_cells() && sign(row) == sign(&near[0]) && is_as_long(row),
        kind => kind == Kind::Empty && near[0].kind == kind,
    };
    let twins = others.take_while(is_twin).count();
    let is_whole = |&(_, width): &(_, usize)| twins >= width || width > MAX_WIDTH;
    first.filter(|_| twins >= 3).or(typical).or(first.filter(is_whole))
}

/// A rule that is like the last row of a grid could be all that is left of another.
fn like_grid_above<'a>(rule: &Row, above: Row<'a>, options: &Options) -> Option<(Row<'a>, usize)> {
    let is_after_grid = rule.kind == Kind::Rule && above.is_data() && above.is_cells();
    let width = is_after_grid.then(|| cells(above.text).len())?;
    (width > 3 && is_like(rule, &above, width, true, options)).then_some((above, width))
}

/// Whether three rows start with numbers that count up or down.
fn counts(near: &[Row]) -> bool {
    let first_number = |row: &Row| number(tokens(row.text).next().filter(|_| !row.is_column())?);
    let rows = near.iter().filter(|row| {
        row.kind != Kind::Label && (row.kind != Kind::Rule || row.census.numbers > 0)
    });
    let numbers: Vec<_> = rows.take(3).map_while(first_number).map(i64::from).collect();
    matches!(numbers[..], [a, b, c] if a - b == b - c && a.abs_diff(b) == 1)
}

/// Whether a rule, an empty row or a number is a row beside `sample`, at the edge of its grid or
/// within it.
fn is_like(line: &Row, sample: &Row, width: usize, is_at_edge: bool, options: &Options) -> bool {
    let spacing = |row: &Row| (delimiter(row.text), row.census.tokens, row.text.contains('|'));
    let has_its_signs =
        || line.text.chars().all(|sign| is_padding(sign) || sample.text.contains(sign));
    let own_width = cells(line.text).len();
    // A rule between solutions may be as wide as they are.
    let is_set_apart = || spacing(line) != spacing(sample) || is_at_edge && !has_its_signs();
    match (line.kind, sample.kind) {
        (Kind::Empty, _) | (_, Kind::Empty) => {
            line.is_cells() && spacing(line).0 == spacing(sample).0
        }
        (Kind::Rule, _) if options.several && is_set_apart() => false,
        (Kind::Rule, _) if has_its_signs() => own_width.abs_diff(width) < 2,
        (kind, _) => line.is_cells() && own_width == width && (width > 1 || kind == Kind::Rule),
    }
}

/// Whether a label is about as long as a row and mostly cells, as `.ab.` is.
fn is_slip(label: &Row, sample: &Row, width: usize, options: &Options) -> bool {
    let is_spaced = sample.census.tokens != 1 || label.text.trim().contains([' ', '\t', ',', ';']);
    let parts =
        if is_spaced { tokens(label.text).take(width + 2).collect() } else { cells(label.text) };
    let cells = parts.iter().filter(|part| cell(part, &options.cells).is_some()).count();
    // In `1 queen`, one token of two is not enough.
    let is_mostly_cells = 2 * cells >= parts.len() + 2 * usize::from(is_spaced);
    is_mostly_cells && parts.len().abs_diff(width) < 2 && !label.text.contains([':', '='])
}

/// Whether `row` could name the columns: `a b c …`, `1 2 3 …`, `0 1 2 …` or `c1 c2 c3 …`.
pub(super) fn are_names(row: &Row) -> bool {
    let names = || tokens(row.text).zip(0..);
    let is_letter = |(name, column): (&str, u32)| {
        name.len() == 1 && u32::from_str_radix(name, 36) == Ok(10 + column)
    };
    let prefix = || tokens(row.text).next().unwrap_or("").trim_end_matches(char::is_numeric);
    let number = |name: &str| name.strip_prefix(prefix())?.parse().ok();
    let counts_from = |first| names().all(|(name, column)| number(name) == Some(first + column));
    let is_line = row.kind == Kind::Items && row.is_alone && !row.is_bracketed;
    is_line
        && (names().all(is_letter) || row.census.tokens > 2 && (counts_from(0) || counts_from(1)))
}
