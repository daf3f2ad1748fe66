//! Lists of squares: `(1, 2), (2, 4)`, `1: 2, 2: 4`, or lines such as `Row 1: column 2`.

use super::entry::{Entry, Placement};
use crate::read::error::{ReadError, ReadHint, quote, too_large};
use crate::read::memory;
use crate::read::text::prose::shape;
use crate::read::text::row::{Kind, Row};
use crate::read::text::rows::Rows;
use crate::read::text::scan::numbers;
use crate::read::text::tokens::pair;

/// Pairs are slow to read, so a longer list of them could not be refused quickly.
const MAX_PAIRS: usize = 1_000_000;

/// Pairs are squares, unless they could be rows or lists for a board of 2.
pub(super) fn are_ahead(ahead: &mut Rows, size: Option<usize>) -> bool {
    let is_short =
        |row: &Row| row.kind == Kind::Items && row.census.tokens < 4 && !row.census.is_from_sheet;
    let near: Vec<_> = (0..4).map_while(|at| ahead.peek(at).filter(is_short)).collect();
    let mut pairs = near.iter().map_while(|row| pair(row.text));
    // `1-11` is a row.
    let are_rows = near.iter().all(|row| row.census.tokens == 1 && row.is_cells());
    !are_rows && pairs.any(|[row, column]| row.max(column) > 2 || size > Some(2))
}

/// Whether four labels that start alike name the first four rows or columns, each with a square.
pub(super) fn are_worded(ahead: &mut Rows) -> bool {
    let first = ahead.peek(0).unwrap_or_default();
    let is_alike = |row: &Row| row.kind == Kind::Label && opening(row) == opening(&first);
    let has_name = |at: usize, pair: [u32; 2]| {
        pair.iter().any(|&name| (at..=at + 1).contains(&(name as usize)))
    };
    let several = ahead.options.several;
    let is_square = |at| {
        ahead
            .peek(at)
            .filter(is_alike)
            .and_then(|row| worded_pair(row.text))
            .is_some_and(|pair| has_name(at, pair))
    };
    several && (0..4).rev().all(is_square)
}

/// The `(row, column)` pairs ahead, to the end of their list, line or paragraph.
pub(super) fn read(rows: &mut Rows) -> Result<Entry, ReadError> {
    let (options, first) = (rows.options, rows.peek(0).unwrap_or_default());
    if !options.several {
        let problem = "this looks like a list of squares, which is no form of a board";
        return Err(ReadError::at(first.line, problem).hinting(Some(ReadHint::Squares)));
    }
    let is_one_line = rows.peek(1).is_some_and(|second| second.line == first.line);
    let belongs = |row: &Row| {
        let is_near = row.line == first.line || !is_one_line && !row.after_gap;
        let is_pair = row.census.tokens < 3 || pair(row.text).is_some();
        let is_alike =
            row.kind == first.kind && (row.kind == Kind::Items || opening(row) == opening(&first));
        is_alike && row.list == first.list && (row.list != 0 || is_near && is_pair)
    };
    let (mut pairs, mut largest) = (Vec::new(), (0, first.line));
    while let Some(Row { kind, text, line, .. }) = rows.next_if(belongs) {
        if pairs.len() == MAX_PAIRS {
            return Err(too_large(MAX_PAIRS, first.line));
        }
        let problem = || ReadError::at(line, format!("{} is not a row and a column", quote(text)));
        let [row, column] =
            if kind == Kind::Label { worded_pair(text) } else { pair(text) }.ok_or_else(problem)?;
        largest = largest.max((row.max(column), line));
        // The words are part of the form, unless they have other numbers or are not the first's.
        let is_whole =
            kind != Kind::Label || numbers(text).count() == 2 && shape(text).eq(shape(first.text));
        rows.used.keep(if is_whole { text } else { numbers(text).last().unwrap_or(text) })?;
        memory::reserve(&mut pairs, 1)?;
        pairs.push([row, column]);
    }
    let (size, has_zero) = (pairs.len(), pairs.as_flattened().contains(&0));
    rows.base.settle(size, largest.0 as usize, || has_zero);
    let at_largest = |problem| ReadError::at(largest.1, format!("row or {problem}"));
    rows.base.column(&largest.0.to_string(), size).map_err(at_largest)?;
    let shift = rows.base.shift();
    if has_zero && shift == 0 {
        return Err(ReadError::at(
            first.line,
            "a 0 is among pairs that count from 1: count all rows and columns alike",
        ));
    }
    // A row that is given twice leaves another empty.
    let mut columns = vec![0; size];
    for [row, column] in pairs {
        columns[(row + shift - 1) as usize] = column + shift;
    }
    Ok(Placement::Columns(columns).at(first.line))
}

/// What stands before the first number.
fn opening<'a>(row: &Row<'a>) -> &'a str {
    row.text.split(char::is_numeric).next().unwrap_or("").trim()
}

/// The row and column at the end of `Row 1: column 2`, `Queen 1: 2` or `x[1] = 2`.
fn worded_pair(text: &str) -> Option<[u32; 2]> {
    let text = Some(text.trim_end_matches([' ', '.', ',', ';', ')']));
    let text = text.filter(|text| text.len() < 1000)?.to_lowercase();
    let [row_at, column_at] = ["row", "col"].map(|word| text.find(word));
    // `n = 4: 2` is a count.
    let is_variable = text.matches(char::is_alphabetic).count() == 1 && !text.contains('n');
    let is_square = row_at.or(column_at).is_some() || text.contains("queen") || is_variable;
    let mut parts = text.rsplit(|c: char| !c.is_ascii_digit() && c != '-');
    let (last, other) = (parts.next()?.parse().ok()?, parts.find_map(|part| part.parse().ok())?);
    is_square.then_some(if column_at.is_some() && column_at < row_at {
        [last, other]
    } else {
        [other, last]
    })
}
