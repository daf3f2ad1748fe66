//! A piece of text that could be data, and what can be told from it alone.

use super::labels::{After, Place};
use super::tokens::{Census, tokens};
use crate::board::Board;

/// What stands between the fields of a spreadsheet.
pub(super) const SHEET_DELIMITERS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A line with no data on it.
    Label,
    /// Separators alone, as a spreadsheet writes an empty row.
    Empty,
    /// One number alone on its line.
    Number,
    /// Two numbers.
    Pair,
    /// Any other cells or numbers, or what could be them mistyped.
    Items,
    Fen,
    Json,
    Essence,
}

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    pub(super) line: usize,
    pub(super) census: Census<'a>,
    pub(super) place: Place,
    /// Whether a blank line, a rule or a label's line comes before it.
    pub(super) after_gap: bool,
}

impl Piece<'_> {
    pub(super) fn is_from_sheet(&self) -> bool {
        self.text.bytes().filter(|&byte| SHEET_DELIMITERS.contains(&byte.into())).nth(1).is_some()
    }

    /// Whether it is several cells and nothing else.
    pub(super) fn is_cells(&self) -> bool {
        let Census { foreign, cells, .. } = self.census;
        foreign == 0 && (cells > 1 || cells == 1 && self.is_from_sheet())
    }

    /// Whether it could be a row of a grid, perhaps between row numbers.
    pub(super) fn is_like_row(&self) -> bool {
        let Census { foreign_within, cells, .. } = self.census;
        foreign_within == 0 && cells > 0 || self.kind == Kind::Number && self.is_from_sheet()
    }

    /// Whether it is mostly numbers, and no row of bits.
    pub(super) fn is_like_list(&self) -> bool {
        2 * self.census.numbers > self.census.tokens && self.census.foreign > 0
    }

    /// Whether it is cells that are as likely a rule, such as `----` or `-*-*`, or the value of a label,
    /// as in `Total: 1000`.
    pub(super) fn may_be_ornament(&self) -> bool {
        let Census { tokens, foreign, cells, run, .. } = self.census;
        let signs = self.text.bytes().filter(|&byte| byte != b' ');
        let repeats =
            || signs.clone().zip(signs.clone().skip(2)).all(|(sign, later)| sign == later);
        let is_rule = || signs.clone().all(|sign| b"-_*#.".contains(&sign)) && repeats();
        let is_value = self.place.after != After::NoLabel && tokens == 1 && run.is_none();
        foreign == 0
            && (3..=Board::MAX_SIZE).contains(&cells)
            && !self.place.is_bracketed
            && (is_value || is_rule())
    }

    /// Whether it could name the columns: `a b c …`, `1 2 3 …`, `0 1 2 …` or `c1 c2 c3 …`.
    pub(super) fn may_be_names(&self) -> bool {
        let names = || tokens(self.text).zip(0..);
        let is_letter = |(name, column): (&str, u32)| {
            name.len() == 1 && name.chars().all(|letter| letter.to_digit(36) == Some(10 + column))
        };
        let number = |name: &str| name.trim_start_matches(char::is_alphabetic).parse().ok();
        let counts_from =
            |first| names().all(|(name, column)| number(name) == Some(first + column));
        self.census.foreign > 0
            && self.place.is_alone
            && !self.place.is_bracketed
            && (names().all(is_letter)
                || self.census.tokens > 2 && (counts_from(0) || counts_from(1)))
    }

    /// The number in its first field, if more fields follow.
    pub(super) fn row_number(&self) -> Option<u32> {
        let text = self.text.trim_start_matches([' ', '|', '"']).trim_end_matches(' ');
        let first = tokens(text).next().filter(|&first| text.starts_with(first) && text != first);
        first?.parse().ok()
    }
}

/// Whether `rows` start with numbers that count up or down.
pub(super) fn are_numbered(rows: &[Piece]) -> bool {
    let first = rows[0].row_number();
    let counts = |step| {
        let expected = |index: i32| first?.checked_add_signed(index * step);
        rows.iter().zip(0..).all(|(row, index)| {
            expected(index).is_some_and(|number| row.row_number() == Some(number))
        })
    };
    first.is_some() && (counts(1) || counts(-1))
}
