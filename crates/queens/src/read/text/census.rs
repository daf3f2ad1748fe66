//! What a row holds, counted once so that later questions need not read it again.

use super::cells::Cells;
use super::scan::occurrences;
use super::tokens::{cell, is_number, number, tokens};

/// How many tokens of each sort a text has. A token such as `1` is both a number and cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct Census {
    pub(crate) tokens: usize,
    pub(crate) numbers: usize,
    pub(crate) cells: usize,
    pub(crate) largest: usize,
    /// The characters of all tokens.
    pub(crate) length: usize,
    /// A word has two different letters together that are not cells, or one of a wide script.
    pub(crate) has_word: bool,
    /// Whether three of four successive tokens are numbers.
    pub(crate) has_list: bool,
    /// Whether three successive tokens are.
    pub(crate) has_run: bool,
    /// Whether it has two commas, semicolons or tabs, or three bars.
    pub(crate) is_from_sheet: bool,
}

impl Census {
    /// Counts no further than one token past `limit`.
    pub(crate) fn of(text: &str, cells: &Cells, limit: usize) -> Self {
        let is_word = |word: &str| {
            let mut letters = word.chars().filter(|&c| cells.of(c).is_none());
            letters.next().is_some_and(|first| first > '\u{2E80}' || letters.any(|c| c != first))
        };
        // One pass spares most rows four counts.
        let has_any =
            text.bytes().fold(false, |any, byte| any | matches!(byte, b',' | b';' | b'\t' | b'|'));
        let is_from_sheet = has_any
            && (b",;\t".iter().any(|&between| occurrences(text, between) > 1)
                || occurrences(text, b'|') > 2);
        let (mut census, mut recent_numbers) = (Self { is_from_sheet, ..Self::default() }, 0u8);
        for token in tokens(text).take(limit + 1) {
            let (value, is_long) = (number(token), token.len() > 1);
            let is_number = value.is_some() || is_long && is_number(token);
            let is_cells = cells.cover(token)
                || is_long && value.is_some_and(|value| value < 10) && cell(token, cells).is_some();
            recent_numbers = recent_numbers << 1 & 0b1111 | u8::from(is_number);
            census.tokens += 1;
            census.numbers += usize::from(is_number);
            census.cells += usize::from(is_cells);
            census.largest = census.largest.max(value.unwrap_or(0) as usize);
            census.length +=
                if value.is_some() || !is_long { token.len() } else { token.chars().count() };
            census.has_word |=
                !is_number && !is_cells && token.split(|c: char| !c.is_alphabetic()).any(is_word);
            census.has_list |= matches!(recent_numbers, 0b0111 | 0b1011 | 0b1101);
            census.has_run |= recent_numbers == 0b0111;
        }
        census
    }
}
