//! What the lines in and around a grid look like.

use super::options::Options;
use super::row::{Kind, Row};
use super::tokens::{is_padded, is_padding, number, tokens};

/// How many columns `row` could name, as `a b c …`, `1 2 3 …`, `0 1 2 …` or `c1 c2 c3 …`.
pub(crate) fn named_size(row: &Row) -> Option<usize> {
    if !row.is_alone || row.is_bracketed || row.is_cells() && row.census.numbers == 0 {
        return None;
    }
    // In a sheet, the row numbers may have a name too.
    let is_corner = |first: &str| {
        row.census.is_from_sheet
            && row.census.numbers + 1 == row.census.tokens
            && number(first).is_none()
    };
    let corner = usize::from(tokens(row.text).next().is_some_and(is_corner));
    let (names, size) = (|| tokens(row.text).skip(corner).zip(0..), row.census.tokens - corner);
    let is_letter = |(name, column): (&str, u32)| {
        name.len() == 1 && u32::from_str_radix(name, 36) == Ok(10 + column)
    };
    let number = |name: &str| {
        name.strip_prefix(names().next()?.0.trim_end_matches(char::is_numeric))?.parse().ok()
    };
    let counts_from = |first| names().all(|(name, column)| number(name) == Some(first + column));
    (size > 0 && (names().all(is_letter) || size > 2 && (counts_from(0) || counts_from(1))))
        .then_some(size)
}

pub(crate) fn are_names(row: &Row) -> bool {
    row.kind == Kind::Items && named_size(row).is_some()
}

/// Whether three rows start with numbers that count up or down.
pub(crate) fn counts(near: &[Row]) -> bool {
    let rows = near.iter().filter(|row| !row.is_column());
    let numbers = rows.filter_map(|row| number(tokens(row.text).next()?)).take(3).map(i64::from);
    matches!(numbers.collect::<Vec<_>>()[..], [a, b, c] if a - b == b - c && a.abs_diff(b) == 1)
}

/// Whether it is a number such as `0100`, which only a row can be.
pub(crate) fn is_bits(row: &Row) -> bool {
    row.kind == Kind::Number && row.census.length > 2 && tokens(row.text).any(is_padded)
}

/// Whether a rule has the signs of `row`, and about its length and spacing.
pub(crate) fn is_like(rule: &Row, row: &Row) -> bool {
    rule.census.tokens.abs_diff(row.census.tokens) < 2
        && rule.census.length.abs_diff(row.census.length) < 2
        && rule.text.chars().all(|sign| is_padding(sign) || row.text.contains(sign))
}

/// Whether a label is mostly cells and about as long as `row`, as `.ab.` is.
pub(crate) fn is_slip(label: &Row, row: &Row, options: &Options) -> bool {
    let symbols = || tokens(label.text).flat_map(str::chars);
    let length = symbols().count();
    length > 2
        && length.abs_diff(row.census.length) < 2
        && tokens(label.text).count() == row.census.tokens
        && 2 * symbols().filter(|&symbol| options.cells.of(symbol).is_some()).count() >= length
        && !label.text.contains([':', '='])
}
