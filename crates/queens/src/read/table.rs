//! Telling a grid from a list of columns, and a size from a first row. All can be digits.

use super::cells::{DELIMITERS, is_cells, is_digits, is_separator, symbols, tokens};
use super::error::quote;
use super::rows::{Row, Rows};
use super::{Options, ReadError, Sink, Span, columns, grid, parse_size};

/// A size that is given on a line above the board.
#[derive(Clone, Copy)]
pub(super) struct Declared {
    pub(super) size: usize,
    pub(super) line: usize,
}

pub(super) fn read(
    body: Span,
    title: Option<Span>,
    options: Options,
    sink: &mut Sink,
) -> Result<(), ReadError> {
    let mut rows = Rows::new(body)?;
    if is_one_column_a_line(&rows) {
        // Were a slip taken for a title here, the board would silently lose a row.
        if let Some(title) = title.filter(|title| tokens(title.text).count() == 1) {
            let text = quote(title.text);
            let problem =
                format!("{text} could be a title or a mistyped column: remove or mend it");
            return Err(ReadError::at(title.line, problem));
        }
        return columns::read_down(&rows, options, sink);
    }
    let declared = take_size(&mut rows)?;
    if is_columns(&rows) {
        columns::read_across(&rows, declared, options, sink)
    } else {
        grid::read(rows, declared, options, sink)
    }
}

fn is_one_column_a_line(rows: &Rows) -> bool {
    let holds_one_cell = |row: Row| {
        let delimiters = row.text.trim_matches('\t').matches(DELIMITERS).count();
        let from_sheet = delimiters > 1 || row.text.matches('\t').count() > 1;
        !from_sheet && !row.text.starts_with([',', ';']) && tokens(row.text).count() == 1
    };
    let mut numbers = rows.filled().filter_map(|row| tokens(row.text).next());
    let (Some(first), Some(second)) = (numbers.next(), numbers.next()) else { return false };
    if !is_digits(first) || !is_digits(second) || !rows.filled().all(holds_one_cell) {
        return false;
    }
    // 0100 is a row of a grid, and so is 1000 unless the board has a thousand rows.
    let size = rows.filled().count();
    let is_bits = |token: &str| {
        is_cells(token) && (is_padded(token) || token.parse().ok().is_none_or(|n: usize| n > size))
    };
    let is_grid = (is_bits(second) || (is_bits(first) && is_padded(first)))
        && numbers.next().is_none_or(|third| third.len() > 1 || second.len() > 2);
    !is_grid
}

fn is_padded(number: &str) -> bool {
    number.len() > 1 && number.starts_with('0')
}

/// Takes the first row if it is `8`, `n = 8` or `8x8`, and more follows.
fn take_size(rows: &mut Rows) -> Result<Option<Declared>, ReadError> {
    let mut rest = rows.clone();
    let Some(first) = rest.find(Row::is_filled) else { return Ok(None) };
    let Some(next) = rest.filled().next().or(rest.clone().next()) else { return Ok(None) };
    let text = first.text.trim_start_matches([' ', '"']).trim_end_matches(is_separator);
    let text = if next.text.contains('\t') { text } else { text.trim_start() };
    let digits = match (text.split_once(['=', ':']), text.split_once(['x', 'X', '×'])) {
        (Some((name, value)), _) if name.trim().eq_ignore_ascii_case("n") => value.trim(),
        (_, Some((height, width))) if height.trim() == width.trim() => width.trim(),
        _ => text,
    };
    let is_first_row = is_cells(text)
        && match text.len() {
            1 => first.text.contains(DELIMITERS) || symbols(next.text).count() > 1,
            _ => is_padded(text) || symbols(text).count() == symbols(next.text).count(),
        };
    if !is_digits(digits) || is_first_row {
        return Ok(None);
    }
    *rows = rest;
    Ok(Some(Declared { size: parse_size(digits, first.line)?, line: first.line }))
}

fn is_columns(rows: &Rows) -> bool {
    let mut filled = rows.filled();
    let Some(first) = filled.next() else { return false };
    let is_number = |token: &str| {
        token.strip_prefix(['-', '+']).unwrap_or(token).starts_with(|c: char| c.is_ascii_digit())
    };
    let beyond_bits = tokens(first.text).any(|token| is_number(token) && !is_cells(token));
    match filled.next() {
        Some(second) => {
            let has_cells = tokens(first.text).any(|token| !is_number(token) && is_cells(token));
            let is_list = tokens(first.text).nth(1).is_some() && !is_cells(second.text);
            beyond_bits && !has_cells && is_list
        }
        None if beyond_bits => true,
        // Only 0 and 1: `0 0 0 1` is a list, unless it is the one filled row of a spreadsheet.
        None => {
            let in_sheet = first.text.contains(DELIMITERS) && rows.clone().nth(1).is_some();
            !in_sheet && tokens(first.text).all(|token| is_number(token) && !is_padded(token))
        }
    }
}
