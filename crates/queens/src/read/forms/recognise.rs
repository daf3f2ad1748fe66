//! Telling what starts at the row ahead. Sizes, lists, pairs and rows can all be digits.

use super::entry::Stated;
use super::grid::Grid;
use super::{search, squares};
use crate::read::text::likeness::are_names;
use crate::read::text::row::{Kind, Lead, Row};
use crate::read::text::rows::{Rows, VIEW};
use crate::read::text::tokens::{is_separator, tokens};

pub(super) enum Form<'a> {
    /// Labels, rules or empty rows outside any grid, up to the row with this index.
    Ornaments(usize),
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
        Kind::Fen | Kind::Json | Kind::Essence => return Form::Whole,
        Kind::Items if is_part_of_label(row, ahead) => return Form::Ornaments(row.index),
        // A sheet may go on below its board.
        Kind::Empty if !is_first && !row.after_gap && is_end_of_sheet(row, ahead) => {
            return Form::Ornaments(row.index);
        }
        _ => search::grid(ahead, 0, stated),
    };
    let is_past_limit = row.census.largest > ahead.options.limit() && !ahead.options.several;
    match (grid, row.kind) {
        (Some(grid), Kind::Empty) if is_white_space(&grid, stated) => {
            Form::Ornaments(grid.last().index)
        }
        (Some(grid), _)
            if grid.board.is_ok() && grid.size > 1 || grid.size > 3 && grid.fits > 1 =>
        {
            Form::Grid(grid)
        }
        (_, Kind::Items) if squares::are_ahead(ahead, size) => Form::Squares,
        (_, Kind::Label) if squares::are_worded(ahead) => Form::Squares,
        (Some(grid), _) => Form::Grid(grid),
        (None, Kind::Number) if is_past_limit => Form::Size(tokens(row.text).next().unwrap_or("")),
        (None, Kind::Number) => of_number(ahead, row, is_first),
        (None, Kind::Items) if row.census.numbers > 0 || !are_names(row) => Form::Across,
        (None, _) => Form::Ornaments(row.index),
    }
}

/// Two items in the middle of a label, as in `shape (92, 8)`, which no pair follows.
fn is_part_of_label(row: &Row, ahead: &mut Rows) -> bool {
    let is_in_label = |row: Row| row.lead == Lead::Words && row.list == 0 && row.census.tokens == 2;
    is_in_label(*row) && !ahead.peek(1).is_some_and(is_in_label)
}

fn is_end_of_sheet(row: &Row, ahead: &mut Rows) -> bool {
    let is_drawn = row.is_bracketed || row.text.contains(['|', '[']);
    !is_drawn && (0..VIEW).map_while(|at| ahead.peek(at)).all(|row| !row.is_data())
}

/// Tabs alone are an empty board only if a size says so.
fn is_white_space(grid: &Grid, stated: Option<Stated>) -> bool {
    stated.is_none_or(|stated| stated.size != grid.size)
        && grid.rows.iter().all(|row| row.text.trim().is_empty() && !row.is_bracketed)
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

/// Numbers on successive lines are columns, unless they are few and there is other data.
fn of_number(ahead: &mut Rows, row: &Row, is_first: bool) -> Form<'static> {
    let is_column = |next: Row| next.is_column() && next.is_beside(row);
    let is_in_list = |next: Row| is_column(next) || next.kind == Kind::Empty && row.is_column();
    let near = (0..VIEW).map_while(|at| ahead.peek(at).filter(|&next| is_in_list(next)));
    let (run, largest) = near
        .filter(|&next| is_column(next))
        .take(4)
        .fold((0, 0), |(run, largest), next| (run + 1, next.census.largest.max(largest)));
    let is_label = |next: Row| next.kind == Kind::Label || run > 1 && next.is_ornament();
    let are_labels_next = (run.max(1)..VIEW).map_while(|at| ahead.peek(at)).all(is_label);
    let is_all = is_first && are_labels_next && ahead.peek(VIEW).is_none();
    let size = Some(Stated { size: row.census.largest, line: row.line });
    let starts_grid =
        |at| search::grid(ahead, at, size).is_some_and(|grid| at == 1 || grid.size > 2);
    match run {
        _ if (1..run).any(starts_grid) => Form::Number,
        4 => Form::Down,
        3 if largest <= 4 => Form::Down,
        2.. if is_all => Form::Down,
        // Where there may be no solution, 0 is their count.
        _ if is_all && largest == 0 && ahead.options.may_be_empty && ahead.base.shift() == 0 => {
            Form::Number
        }
        _ if is_all || run == 0 && !is_first => Form::Across,
        _ => Form::Number,
    }
}
