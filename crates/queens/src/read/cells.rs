//! The alphabet of grids and lists: cells, separators and numbers.

/// What stands on a square of a grid.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Free,
    Queen,
    Blocked,
}

/// For messages.
pub(super) const LEGEND: &str = "free is . _ - 0, a queen is Q q 1 ♛ ♕, and blocked is * # x X";

/// What splits the cells of a spreadsheet's row, in order of precedence.
pub(super) const DELIMITERS: [char; 3] = [';', ',', '\t'];

impl Cell {
    #[inline]
    pub(super) fn of(symbol: char) -> Option<Self> {
        match symbol {
            '.' | '_' | '-' | '0' => Some(Self::Free),
            'Q' | 'q' | '1' | '♛' | '♕' => Some(Self::Queen),
            '*' | '#' | 'x' | 'X' => Some(Self::Blocked),
            _ => None,
        }
    }
}

/// White space and quotation marks, which mean nothing.
#[inline]
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

#[inline]
pub(super) fn is_separator(c: char) -> bool {
    is_padding(c) || c == ',' || c == ';'
}

/// The runs of text between separators.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// The characters other than separators.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&c| !is_separator(c))
}

pub(super) fn is_cells(text: &str) -> bool {
    symbols(text).all(|c| Cell::of(c).is_some())
}

pub(super) fn is_digits(token: &str) -> bool {
    !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit())
}

/// Spreadsheets and data frames may write a whole number as `3.0`.
pub(super) fn without_point(field: &str) -> &str {
    field.strip_suffix(".0").filter(|digits| is_digits(digits)).unwrap_or(field)
}
