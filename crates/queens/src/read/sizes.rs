//! Sizes that labels state: `n = 8`, `Board size: 8`, `How many queens? 8` or `8 x 8`.

use super::text::{numbers, offset};
use super::tokens::{is_padding, number};

/// The words with which a size is the board's, unlike a `population size`.
const WORDS: [&str; 17] = [
    "",
    "n",
    "x",
    "size",
    "board",
    "chessboard",
    "grid",
    "problem",
    "queens",
    "enter",
    "how",
    "many",
    "number",
    "the",
    "a",
    "of",
    "for",
];

/// Each size that `label` states. On a board, the number of queens is not its size.
pub(super) fn stated(label: &str, several: bool) -> impl Iterator<Item = usize> {
    let states = move |digits: &&str| {
        let (before, after) = label.split_at(offset(digits, label));
        let after = &after[digits.len()..];
        let other = after.trim_start().strip_prefix(['x', 'X', '×']).map(str::trim_start);
        // After a prompt, a program may print a total or a time. `4-8` is a range.
        let goes_on = [" sol", " byte", " KB", " MB"].iter().any(|unit| after.starts_with(unit))
            || after.starts_with(['.', '-', ':'])
                && after.trim_start_matches(['.', '-', ':']).starts_with(char::is_numeric);
        other.is_some_and(|other| other.split(|c: char| !c.is_numeric()).next() == Some(digits))
            || !goes_on && names_size(before, several)
    };
    numbers(label).take(16).filter(states).filter_map(|digits| digits.parse().ok())
}

fn names_size(before: &str, several: bool) -> bool {
    let name = before.trim_end_matches([' ', '\t', '"', '\'', '=', ':', '?']);
    let has_mark = before[name.len()..].contains(['=', ':', '?']);
    // A prompt may give a range, as in `Enter N (1-10):`.
    let name =
        name.strip_suffix(')').and_then(|name| name.rsplit_once('(')).map_or(name, |it| it.0);
    let mut words = name.trim_end().rsplit(|c: char| !c.is_alphanumeric());
    let (last, other) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
    let is = |word: &str, wanted| word.eq_ignore_ascii_case(wanted);
    has_mark && is(last, "n") && !name.ends_with("_n") && !is(other, "max") && !is(other, "min")
        || is(last, "size") && is_usual(other)
        || has_mark && several && is(last, "queens") && (is(other, "of") || is(other, "many"))
}

fn is_usual(word: &str) -> bool {
    WORDS.iter().any(|usual| usual.eq_ignore_ascii_case(word))
}

/// Whether `label` states `size` and says nothing else. At the top, the number alone does.
pub(super) fn is_all_of(label: &str, size: usize, is_top: bool) -> bool {
    is_top
        && number(label.trim_matches(|c| is_padding(c) || "(){}".contains(c))) == Some(size as u32)
        || numbers(label).all(|digits| digits.parse() == Ok(size))
            && stated(label, true).next().is_some()
            && label.split(|c: char| !c.is_alphabetic()).all(is_usual)
}
