//! The tokens of a row: numbers, cells and words.

use super::cells::{Cell, Cells};

/// What programs print for a missing number.
const MISSING: [&str; 8] = ["none", "null", "nil", "nothing", "nan", "na", "inf", "undefined"];

pub(crate) const fn is_padding(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | '"' | '\'' | '`' | '[' | ']' | '<')
}

pub(crate) const fn is_separator(c: char) -> bool {
    is_padding(c) || matches!(c, ',' | ';' | '|')
}

const SEPARATORS: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 128 {
        table[byte] = is_separator(byte as u8 as char);
        byte += 1;
    }
    table
};

/// The runs of text between separators.
pub(crate) fn tokens(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |byte: u8| SEPARATORS[usize::from(byte)];
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let rest = &text[text.bytes().position(|byte| !is_separator(byte))?..];
            let token;
            (token, text) =
                rest.split_at(rest.bytes().position(is_separator).unwrap_or(rest.len()));
            Some(token)
        },
    )
}

/// What stands between the fields of `text`, any of which may then be empty. Tabs and bars are
/// only white space where they hold several cells together.
pub(crate) fn delimiter(text: &str) -> Option<&'static str> {
    let splits = |&between: &&str| {
        let is_number = |field| number(field).is_some() && text.matches(between).nth(2).is_some();
        ";,".contains(between)
            || fields(text, between).all(|field| field.chars().nth(1).is_none() || is_number(field))
    };
    // One pass spares most rows five searches.
    let is_plain = text
        .bytes()
        .fold(true, |is_plain, byte| is_plain & !matches!(byte, b']' | b'|' | b';' | b',' | b'\t'));
    // A semicolon may also end a row that has commas.
    let row =
        || text.trim_end_matches(is_padding).strip_suffix(';').filter(|row| row.contains(','));
    ["][", "|", ";", ",", "\t"]
        .into_iter()
        .take_while(|_| !is_plain)
        .filter(|between| row().unwrap_or(text).contains(between))
        .find(splits)
}

/// In a box, cells may be underlined: `|___|_Q_|`.
pub(crate) fn fields<'a>(text: &'a str, between: &'a str) -> impl Iterator<Item = &'a str> + Clone {
    let underlined = move |field: &'a str| {
        field
            .strip_prefix('_')?
            .strip_suffix('_')
            .filter(|cell| between == "|" && cell.chars().count() == 1)
    };
    text.split(between)
        .map(move |field| underlined(field).unwrap_or(field).trim_matches(is_separator))
}

/// A whole number, also as `3.`, `3.0`, `3e+00`, `np.int64(3)` or `true`. A huge one is `u32::MAX`.
#[inline]
pub(crate) fn number(token: &str) -> Option<u32> {
    let add = |sum: u32, byte: u8| byte.is_ascii_digit().then(|| 10 * sum + u32::from(byte - b'0'));
    let short = Some(token).filter(|token| (1..10).contains(&token.len()));
    short.and_then(|token| token.bytes().try_fold(0, add)).or_else(|| other_number(token))
}

fn other_number(token: &str) -> Option<u32> {
    let real = || token.parse().ok().filter(|x: &f64| x.fract() == 0.0 || x.is_infinite());
    match token.as_bytes() {
        [b'0'..=b'9', ..] | [b'-', b'0', b'.', ..] => Some(real()? as u32),
        b"false" | b"False" | b"FALSE" => Some(0),
        b"true" | b"True" | b"TRUE" => Some(1),
        [b'n', b'p', b'.', .., b')'] => number(token.rsplit(['(', ')']).nth(1)?),
        _ => None,
    }
}

/// Whether it is a number or takes the place of one, as `-1` and `None` do.
pub(crate) fn is_number(token: &str) -> bool {
    number(token).is_some()
        || token.parse::<i64>().is_ok()
        || MISSING.iter().any(|word| word.eq_ignore_ascii_case(token))
}

/// Whether it starts as `0100` does, which is a row of cells sooner than a number.
pub(crate) fn is_padded(token: &str) -> bool {
    matches!(token.as_bytes(), [b'0', b'0'..=b'9', ..])
}

/// The two numbers of `2, 4`, or of a map's entry such as `2: 4`, `2 => 4`, `2-4` or `2/4`.
pub(crate) fn pair(text: &str) -> Option<[u32; 2]> {
    let joined = ["=>", "->", ":", "=", "/", "-"].iter().find_map(|sign| text.split_once(sign));
    // In `2 -4`, the sign belongs to the number.
    let is_entry = |(first, _): &(&str, &str)| {
        number(first.trim_matches(is_padding)).is_some()
            && (!first.ends_with([' ', '\t']) || !text.contains('-') || text.contains('>'))
    };
    let (first, second) = joined.filter(is_entry).unwrap_or((text, ""));
    let mut numbers = tokens(first).chain(tokens(second)).map(number);
    Some([numbers.next()??, numbers.next()??]).filter(|_| numbers.next().is_none())
}

/// The cell that a whole field stands for: nothing, a symbol, or a number such as `1.0`.
#[inline]
pub(crate) fn cell(field: &str, cells: &Cells) -> Option<Cell> {
    let mut symbols = field.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(Cell::Free),
        (Some(symbol), None) => cells.of(symbol),
        _ => cells.of(char::from_digit(number(field).filter(|_| !is_padded(field))?, 10)?),
    }
}
