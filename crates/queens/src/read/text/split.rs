//! Pieces that hold several rows: `0 1; 0 0`, `".Q", ".."` or `1: 2, 2: 4`.

use super::labels;
use super::likeness::are_names;
use super::options::Options;
use super::row::{Kind, Lead, Row};
use super::scan::line_ends;
use super::tokens::{cell, delimiter, is_padded, number, pair, tokens};

/// The rows of `piece`, if it has several.
pub(crate) fn rows<'a>(
    piece: Row<'a>,
    options: &'a Options,
) -> Option<impl Iterator<Item = Row<'a>>> {
    let (is_sheet, mut line) = (is_sheet(&piece), piece.line);
    let separators = if is_sheet { &['\n'] } else { separators(&piece, options)? };
    let list = if piece.is_bracketed { piece.text.as_ptr().addr() } else { piece.list };
    let rows = piece.text.split_inclusive(separators).map(move |text| {
        let row = Row { line, list, is_alone: false, is_bracketed: true, ..piece };
        line += line_ends(text);
        let row = row.with_text(text.trim_end_matches(separators), options);
        Row { kind: labels::kind(&row, options), ..row }
    });
    let has_fields =
        move |text: &str| delimiter(if is_sheet { text } else { text.trim() }).is_some();
    Some(rows.filter(move |row| row.census.tokens > 0 || has_fields(row.text)))
}

/// Whether it is in brackets, and its lines show their width by their separators.
fn is_sheet(piece: &Row) -> bool {
    let is_square = |between| {
        let mut lines = piece.text.lines().filter(|line| line.contains(between));
        let height = lines.clone().count();
        height > 2
            && piece.census.tokens < height * height
            && lines.all(|line| line.split(between).count() == height)
    };
    piece.is_bracketed && piece.is_cells() && [',', ';', '\t'].into_iter().any(is_square)
}

fn separators(piece: &Row, options: &Options) -> Option<&'static [char]> {
    let Row { text, census, is_bracketed, .. } = *piece;
    let is_plain = piece.kind != Kind::Items || census.tokens < 2 || census.has_word;
    let has_commas = !is_plain && (text.contains(',') || text.contains(';'));
    if is_plain || !(has_commas || is_bracketed || piece.lead != Lead::Nothing) || are_names(piece)
    {
        return None;
    }
    let filled = |between| text.split(between).filter(|row| tokens(row).next().is_some());
    let first_row = |between| filled(between).next().unwrap_or("");
    let has_rows = |between| {
        let is_row = |row| tokens(row).nth(1).is_some() || pair(row).is_some();
        has_commas && is_row(first_row(between)) && filled(between).nth(1).is_some()
    };
    let is_quoted = text.matches(['"', '\'']).nth(3).is_some();
    let is_square = || tokens(text).all(|row| row.chars().count() == census.tokens);
    let is_string = |token: &str| {
        let is_bits = census.cells == census.tokens
            && (is_padded(token) || is_square() && (census.tokens > 2 || !census.is_from_sheet))
            && (token.len() > 2 || is_quoted);
        let is_cells = options.cells.cover(token);
        is_cells && cell(token, &options.cells).is_none() && (number(token).is_none() || is_bits)
    };
    // Lines in one pair of brackets are one wrapped list, unless each is whole in itself.
    let is_whole = |line: &str| {
        let width = tokens(line).count();
        width > 1
            && (piece.is_cells() || census.largest <= width && !line.trim_end().ends_with(','))
    };
    let are_strings = is_string(tokens(text).next()?);
    Some(match () {
        _ if is_bracketed && has_rows('|') => &['|', '\n'],
        _ if has_rows(';') => &[';', '\n'],
        _ if has_rows(',') => &[',', '\n'],
        _ if are_strings && has_commas => &[',', ';', '\n'],
        _ if are_strings && (is_quoted || census.tokens > 2 && is_square()) => &[' ', '\t', '\n'],
        _ if text.trim().contains('\n') && is_whole(first_row('\n')) => &['\n'],
        _ => return None,
    })
}
