//! The tokens of a piece of text: numbers, cells, words and the rest.

use super::cells::{Cell, Cells};

/// What programs print for a missing number.
const MISSING: [&str; 8] = ["none", "null", "nil", "nothing", "nan", "na", "inf", "undefined"];

#[inline]
pub(super) fn is_padding(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | '"' | '\'' | '[' | ']' | '<')
}

#[inline]
fn is_separator(byte: u8) -> bool {
    is_padding(byte.into()) || matches!(byte, b',' | b';' | b'|')
}

/// The runs of text between separators.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let rest = &text[text.bytes().position(|byte| !is_separator(byte))?..];
        let token;
        (token, text) = rest.split_at(rest.bytes().position(is_separator).unwrap_or(rest.len()));
        Some(token)
    })
}

/// What stands between the fields of `text`, any of which may then be empty. Tabs and bars are
/// only white space where they hold several cells together.
pub(super) fn delimiter(text: &str) -> Option<&'static str> {
    let is_single = |field: &str, between| {
        let field = field.trim_matches(|c| is_padding(c) || c == '_' && between == "|");
        field.chars().nth(1).is_none()
            || number(field).is_some() && text.matches(between).nth(2).is_some()
    };
    let splits = |between| {
        matches!(between, ";" | ",") || text.split(between).all(|field| is_single(field, between))
    };
    let is_plain = !text
        .bytes()
        .fold(false, |found, byte| found | matches!(byte, b']' | b'|' | b';' | b',' | b'\t'));
    let all = ["][", "|", ";", ",", "\t"].into_iter().filter(|_| !is_plain);
    all.filter(|between| text.contains(between)).find(|&between| splits(between))
}

/// A whole number, also as `3.`, `3.0`, `3e+00`, `np.int64(3)` or `true`. A huge one is `u32::MAX`.
#[inline]
pub(super) fn number(token: &str) -> Option<u32> {
    let digit =
        |sum: u32, byte: u8| byte.is_ascii_digit().then(|| 10 * sum + u32::from(byte - b'0'));
    let short = || (token.len() < 10).then(|| token.bytes().try_fold(0, digit))?;
    match token.as_bytes() {
        [b'0'..=b'9', ..] | [b'-', b'0', b'.', ..] => short().or_else(|| {
            let real: f64 = token.parse().ok()?;
            (real.fract() == 0.0 || real.is_infinite()).then_some(real as u32)
        }),
        b"false" | b"False" | b"FALSE" => Some(0),
        b"true" | b"True" | b"TRUE" => Some(1),
        [b'n', b'p', b'.', .., b')'] => {
            token[..token.len() - 1].split_once('(')?.1.trim_end_matches(".0").parse().ok()
        }
        _ => None,
    }
}

/// Whether it starts as `0100` does, which is a row of cells sooner than a number.
pub(super) fn is_padded(token: &str) -> bool {
    matches!(token.as_bytes(), [b'0', b'0'..=b'9', ..])
}

/// The cell that a whole token stands for: a symbol, or a number such as `1.0`.
#[inline]
pub(super) fn cell(token: &str, cells: &Cells) -> Option<Cell> {
    let mut symbols = token.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(Cell::Free),
        (Some(symbol), None) => cells.of(symbol),
        _ if is_padded(token) => None,
        _ => cells.of(char::from_digit(number(token)?, 10)?),
    }
}

/// A word has two different letters together that are not cells, or one of a wide script.
fn is_word(token: &str, cells: &Cells) -> bool {
    let mut words = token.split(|c: char| !c.is_alphabetic());
    words.any(|word| {
        let mut letters = word.chars().filter(|&c| cells.of(c).is_none());
        letters.next().is_some_and(|first| first > '\u{2E80}' || letters.any(|c| c != first))
    })
}

/// How many tokens of each sort a text has. A token such as `1` is both a number and a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Census<'a> {
    pub(super) tokens: usize,
    pub(super) words: usize,
    /// This includes what takes a number's place, such as `-1` or `None`.
    pub(super) numbers: usize,
    pub(super) largest: usize,
    /// Tokens that are not made of cells, and those of them that are neither first nor last.
    pub(super) foreign: usize,
    pub(super) foreign_within: usize,
    /// The cells in all other tokens.
    pub(super) cells: usize,
    /// The longest run of numbers, or of cells with a queen's sign, if it could be data.
    pub(super) run: Option<&'a str>,
    /// Whether one token breaks what would be a run of four numbers.
    has_broken_run: bool,
}

impl<'a> Census<'a> {
    /// Counts no further than one token past `limit`.
    pub(super) fn of(text: &'a str, cells: &Cells, limit: usize) -> Self {
        let offset = |token: &str| token.as_ptr().addr() - text.as_ptr().addr();
        let mut census = Self::default();
        // `recent` has a bit for each token that is a number, the latest lowest.
        let (mut recent, mut longest, mut was_foreign) = (0u8, 0, false);
        // The run so far: whether it is of numbers, its start, its length, and its largest
        // number or whether it has a queen.
        let (mut of_numbers, mut start, mut length, mut mark) = (false, 0, 0, 0);
        for (index, token) in tokens(text).take(limit + 1).enumerate() {
            let value = number(token).map(|value| value as usize);
            let is_number = value.is_some()
                || token.strip_prefix(['-', '+']).is_some_and(|rest| rest.parse::<u64>().is_ok())
                || token.len() > 1 && MISSING.iter().any(|word| word.eq_ignore_ascii_case(token));
            let count = |count, symbol| cells.of(symbol).map(|_| count + 1);
            let width = token.chars().try_fold(0, count).or_else(|| {
                value.filter(|&value| value < 10).and_then(|_| cell(token, cells)).map(|_| 1)
            });
            census.tokens += 1;
            census.cells += width.unwrap_or(0);
            census.foreign += usize::from(width.is_none());
            census.foreign_within += usize::from(was_foreign && index > 1);
            was_foreign = width.is_none();
            recent = recent << 1 | u8::from(is_number);
            census.has_broken_run |= matches!(recent & 0b1111, 0b1011 | 0b1101);
            if length == 0 || is_number != of_numbers {
                (of_numbers, start, length, mark) = (is_number, offset(token), 0, 0);
            }
            if is_number {
                census.numbers += 1;
                (length, mark) = (length + 1, mark.max(value.unwrap_or(0)));
                census.largest = census.largest.max(mark);
            } else if let Some(width) = width {
                let is_queen = |c: char| !c.is_ascii_digit() && cells.of(c) == Some(Cell::Queen);
                (length, mark) = (length + width, mark.max(token.contains(is_queen).into()));
            } else {
                (census.words, length) = (census.words + usize::from(is_word(token, cells)), 0);
            }
            // The smallest solution to speak of has four rows, and may have lost one.
            let is_data =
                length >= 4 && (of_numbers || mark > 0) || length == 3 && of_numbers && mark <= 4;
            if is_data && length > longest {
                (longest, census.run) = (length, Some(&text[start..offset(token) + token.len()]));
            }
        }
        census
    }

    /// Whether some of the text could be a solution or a row, if a mistyped one.
    pub(super) fn holds_data(&self) -> bool {
        self.run.is_some() || self.has_broken_run
    }
}

/// The two numbers of `2, 4`, or of a map's entry such as `2: 4`, `2=4`, `2-4` or `2/4`.
pub(super) fn pair(text: &str) -> Option<[u32; 2]> {
    let joined = ["=>", "->", ":", "=", "/", "-"].iter().find_map(|sign| text.split_once(sign));
    let (first, second) = joined.unwrap_or((text, ""));
    let mut numbers = tokens(first).chain(tokens(second)).map(number);
    let pair = [numbers.next()??, numbers.next()??];
    let is_signed = joined.is_some() && (first.contains(',') || tokens(first).count() != 1);
    (numbers.next().is_none() && !is_signed).then_some(pair)
}
