//! Pieces that hold several rows: `0 1; 0 0`, `".Q", ".."` or `1: 2, 2: 4`.

use super::entry::Options;
use super::labels;
use super::layout::are_names;
use super::rows::{Kind, Lead, Row};
use super::text::line_ends;
use super::tokens::{cell, delimiter, is_padded, number, pair, tokens};

pub(super) fn rows<'a>(piece: Row<'a>, options: &'a Options) -> impl Iterator<Item = Row<'a>> {
    let sorted = |row: Row<'a>| Row { kind: labels::kind(&row, options), ..row };
    let piece = if piece.kind == Kind::Items { sorted(piece) } else { piece };
    let (separators, mut line) = (separators(&piece, options), piece.line);
    let list = if piece.is_bracketed { piece.text.as_ptr().addr() } else { piece.list };
    let text = if separators.is_empty() { "" } else { piece.text };
    let rows = text.split_inclusive(separators).map(move |text| {
        let row = Row { line, list, is_alone: false, is_bracketed: true, ..piece };
        line += line_ends(text);
        sorted(row.with_text(text.trim_end_matches(separators), options))
    });
    let rows = rows.filter(|row| row.census.tokens > 0 || delimiter(row.text.trim()).is_some());
    rows.chain(separators.is_empty().then_some(piece))
}

/// What stands between the rows of `piece`, if it has several.
fn separators(piece: &Row, options: &Options) -> &'static [char] {
    let Row { text, census, is_bracketed, .. } = *piece;
    let has_commas = text.contains(',') || text.contains(';');
    let may_have_rows = (has_commas || is_bracketed || piece.lead != Lead::Nothing)
        && census.tokens > 1
        && !census.has_word
        && !are_names(piece);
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
            && (is_padded(token) || is_square())
            && (token.len() > 2 || is_quoted);
        let is_cells = token.chars().all(|symbol| options.cells.of(symbol).is_some());
        is_cells && cell(token, &options.cells).is_none() && (number(token).is_none() || is_bits)
    };
    // Lines in one pair of brackets are one wrapped list, unless each is whole in itself.
    let is_whole = |line: &str| {
        let width = tokens(line).count();
        width > 1
            && (piece.is_cells() || census.largest <= width && !line.trim_end().ends_with(','))
    };
    match tokens(text).next().filter(|_| piece.kind == Kind::Items && may_have_rows) {
        Some(_) if is_bracketed && has_rows('|') => &['|', '\n'],
        Some(_) if has_rows(';') => &[';', '\n'],
        Some(_) if has_rows(',') => &[',', '\n'],
        Some(first) if has_commas && is_string(first) => &[',', ';', '\n'],
        Some(first) if is_string(first) && (is_quoted || census.tokens > 2 && is_square()) => {
            &[' ', '\t', '\n']
        }
        Some(_) if text.trim().contains('\n') && is_whole(first_row('\n')) => &['\n'],
        _ => &[],
    }
}
