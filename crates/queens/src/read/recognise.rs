//! Telling what starts at the row ahead. Sizes, lists, pairs and rows can all be digits.

use super::entry::Stated;
use super::grid::Grid;
use super::layout::are_names;
use super::rows::{Kind, Lead, Row, Rows, VIEW};
use super::search;
use super::tokens::{is_separator, pair, tokens};

pub(super) enum Form<'a> {
    /// A label, a rule or an empty row, outside any grid.
    Ornament,
    /// `n = 8` or `8x8`, with its digits.
    Size(&'a str),
    /// A size, a count or an index.
    Number,
    Grid(Grid<'a>),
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
    stated: Option<Stated>,
    size: Option<usize>,
) -> Form<'a> {
    if let Some(digits) = size_in(row, ahead) {
        return Form::Size(digits);
    }
    let grid = match row.kind {
        Kind::Fault => return Form::Fault,
        Kind::Fen | Kind::Json | Kind::Essence => return Form::Whole,
        Kind::Items if is_part_of_label(row, ahead) => return Form::Ornament,
        // Only the first board can be an empty sheet.
        Kind::Empty
            if !is_first && (0..VIEW).map_while(|at| ahead.peek(at)).all(|row| !row.is_data()) =>
        {
            return Form::Ornament;
        }
        _ => search::grid(ahead, 0, stated),
    };
    let is_past_limit = row.census.largest > ahead.options.limit() && !ahead.options.several;
    match (grid, row.kind) {
        (Some(grid), _)
            if grid.board.is_ok() && grid.size > 1 || grid.size > 3 && grid.fits > 1 =>
        {
            Form::Grid(grid)
        }
        (_, Kind::Items) if are_squares(ahead, size) => Form::Squares,
        (Some(grid), _) => Form::Grid(grid),
        (None, Kind::Number) if is_past_limit => Form::Size(tokens(row.text).next().unwrap_or("")),
        (None, Kind::Number) => of_number(ahead, row, is_first),
        (None, Kind::Items) if row.census.numbers > 0 || !are_names(row) => Form::Across,
        (None, _) => Form::Ornament,
    }
}

/// Two items in the middle of a label, as in `shape (92, 8)`, which no pair follows.
fn is_part_of_label(row: &Row, ahead: &mut Rows) -> bool {
    let is_in_label = |row: Row| row.lead == Lead::Words && row.list == 0 && row.census.tokens == 2;
    is_in_label(*row) && !ahead.peek(1).is_some_and(is_in_label)
}

fn size_in<'a>(row: &Row<'a>, ahead: &mut Rows) -> Option<&'a str> {
    let is_line = row.kind == Kind::Label || row.is_alone && row.census.tokens < 4;
    let text = is_line.then(|| row.text.trim_matches(is_separator))?;
    let (name, digits) = text.split_once(['=', ':', 'x', 'X', '×'])?;
    let (name, digits) = (name.trim(), digits.trim());
    let is_size = if text.contains([':', '=', '\t']) {
        name.eq_ignore_ascii_case("n")
    } else {
        name == digits
    };
    // `0x0` is a row if the next is as long.
    let is_row =
        row.is_cells() && ahead.peek(1).is_none_or(|next| next.census.length == row.census.length);
    let is_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_size && is_digits && !is_row).then_some(digits)
}

/// Pairs are squares, unless they could be rows or lists for a board of 2.
fn are_squares(ahead: &mut Rows, size: Option<usize>) -> bool {
    let is_short =
        |row: &Row| row.kind == Kind::Items && row.census.tokens < 4 && !row.census.is_from_sheet;
    let near: Vec<_> = (0..4).map_while(|at| ahead.peek(at).filter(is_short)).collect();
    let mut pairs = near.iter().map_while(|row| pair(row.text));
    // `1-11` is a row.
    let are_rows = near.iter().all(|row| row.census.tokens == 1 && row.is_cells());
    !are_rows && pairs.any(|[row, column]| row.max(column) > 2 || size > Some(2))
}

/// Numbers on successive lines are columns, unless they are few and there is other data.
fn of_number(ahead: &mut Rows, row: &Row, is_first: bool) -> Form<'static> {
    let is_column = |next: Row| next.is_column() && next.is_beside(row);
    let is_in_list = |next: Row| is_column(next) || next.kind == Kind::Empty && row.is_column();
    let run = (0..VIEW)
        .map_while(|at| ahead.peek(at).filter(|&next| is_in_list(next)))
        .filter(|&next| is_column(next))
        .count()
        .min(4);
    let is_label = |next: Row| next.kind == Kind::Label || run > 1 && next.is_ornament();
    let are_labels_next = (run.max(1)..VIEW).map_while(|at| ahead.peek(at)).all(is_label);
    let is_all = is_first && are_labels_next && ahead.peek(VIEW).is_none();
    match run {
        _ if (1..run).any(|at| {
            search::grid(ahead, at, Some(Stated { size: row.census.largest, line: row.line }))
                .is_some_and(|grid| at == 1 || grid.size > 2)
        }) =>
        {
            Form::Number
        }
        4 => Form::Down,
        2.. if is_all => Form::Down,
        _ if is_all || run == 0 && !is_first => Form::Across,
        _ => Form::Number,
    }
}
