//! Telling what starts at the row ahead. Sizes, lists, pairs and rows can all be digits.

use super::rows::{Kind, Lead, Row, Rows, VIEW};
use super::table::{Table, are_names};
use super::tokens::{MAX_WIDTH, is_padded, pair, tokens};

pub(super) enum Form<'a> {
    /// This many labels, rules or empty rows, outside any grid.
    Ornaments(usize),
    /// `n = 8` or `8x8`, with its digits.
    Size(&'a str),
    /// A size, a count or an index.
    Number,
    Grid(Table<'a>),
    Across,
    Down,
    Squares,
    /// A FEN, JSON or Essence parameters.
    Whole,
    Fault,
}

/// `is_first` says that no board has come yet, and `size` is what the text has shown so far.
pub(super) fn form<'a>(
    ahead: &mut Rows<'a>,
    row: &Row<'a>,
    is_first: bool,
    size: Option<usize>,
) -> Form<'a> {
    if let Some(digits) = size_in(row, ahead) {
        return Form::Size(digits);
    }
    let table = match row.kind {
        Kind::Fault => return Form::Fault,
        Kind::Fen | Kind::Json | Kind::Essence => return Form::Whole,
        Kind::Items if is_part_of_label(row, ahead) => return Form::Ornaments(1),
        Kind::Items if are_squares(ahead, size) => return Form::Squares,
        _ => Table::at(ahead, 0, size),
    };
    let is_past_limit = row.census.largest > ahead.options.limit() && !ahead.options.several;
    match (table, row.kind) {
        (Some(table), _) if is_spare(&table, is_first, size) => Form::Ornaments(table.rows.len()),
        (Some(table), _) => Form::Grid(table),
        (None, Kind::Number) if is_past_limit => Form::Size(tokens(row.text).next().unwrap_or("")),
        (None, Kind::Number) => of_number(ahead, row, is_first),
        (None, Kind::Items) if row.census.numbers > 0 || !are_names(row) => Form::Across,
        (None, _) => Form::Ornaments(1),
    }
}

/// Two items in the middle of a label, as in `shape (92, 8)`, which no pair follows.
fn is_part_of_label(row: &Row, ahead: &mut Rows) -> bool {
    let is_in_label = |row: Row| row.lead == Lead::Words && row.list == 0 && row.census.tokens == 2;
    is_in_label(*row) && !ahead.peek(1).is_some_and(is_in_label)
}

/// Only the first board can be an empty sheet, and not of white space unless a size says so.
fn is_spare(table: &Table, is_first: bool, size: Option<usize>) -> bool {
    let is_spare = |row: &Row| match row.kind {
        Kind::Empty => !is_first || size.is_none() && row.text.trim().is_empty(),
        kind => kind == Kind::Rule && !is_first && table.width < 3,
    };
    table.names.is_none() && table.width <= MAX_WIDTH && table.rows.iter().all(is_spare)
}

fn size_in<'a>(row: &Row<'a>, ahead: &mut Rows) -> Option<&'a str> {
    let is_line = row.kind == Kind::Label || row.is_alone && row.census.tokens < 4;
    let text = is_line.then(|| row.text.trim_matches([' ', '\t', '"', ',', ';']))?;
    let (name, digits) = text.split_once(['=', ':', 'x', 'X', '×'])?;
    let (name, digits) = (name.trim(), digits.trim());
    let is_size = if text.contains([':', '=', '\t']) {
        name.eq_ignore_ascii_case("n")
    } else {
        name == digits
    };
    // `0x0` is a row if the next is as long.
    let length = |row: &Row| tokens(row.text).flat_map(str::chars).count();
    let is_row = row.is_cells() && ahead.peek(1).is_none_or(|next| length(&next) == length(row));
    let is_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_size && is_digits && !is_row).then_some(digits)
}

/// Pairs are squares, unless they could be rows or lists for a board of 2.
fn are_squares(ahead: &mut Rows, size: Option<usize>) -> bool {
    let is_short =
        |row: &Row| row.kind == Kind::Items && row.census.tokens < 4 && !row.is_from_sheet();
    let near: Vec<_> = (0..4).map_while(|at| ahead.peek(at).filter(is_short)).collect();
    let mut pairs = near.iter().map_while(|row| pair(row.text));
    // `1 0100` is a numbered row, and `1-11` a plain one.
    let has_bits = near
        .iter()
        .flat_map(|row| tokens(row.text))
        .any(|token| is_padded(token) && token.len() > 3);
    let are_rows = near.iter().all(|row| row.census.tokens == 1 && row.is_cells());
    !has_bits && !are_rows && pairs.any(|[row, column]| row.max(column) > 2 || size > Some(2))
}

/// Numbers on successive lines are columns, unless they are few and there is other data.
fn of_number(ahead: &mut Rows, row: &Row, is_first: bool) -> Form<'static> {
    let is_column = |next: Row| next.is_column() && next.is_beside(row);
    let run = (0..4).take_while(|&at| ahead.peek(at).is_some_and(is_column)).count();
    let is_label = |next: Row| next.kind == Kind::Label || run > 1 && next.is_ornament();
    let are_labels_next = (run.max(1)..VIEW).map_while(|at| ahead.peek(at)).all(is_label);
    let is_all = is_first && are_labels_next && ahead.peek(VIEW).is_none();
    match run {
        _ if (1..run).any(|at| Table::at(ahead, at, Some(row.census.largest)).is_some()) => {
            Form::Number
        }
        4 => Form::Down,
        2.. if is_all => Form::Down,
        _ if is_all || run == 0 && !is_first => Form::Across,
        _ => Form::Number,
    }
}
