//! Sizes that labels state: `n = 8`, `Board size: 8`, `How many queens? 8`, `8-queens` or `8 x 8`.

use queens_core::{MAX_SIZE, tables};

use super::scan::{numbers, offset};
use super::tokens::{is_separator, number};

/// The words with which a size is the board's, unlike a `population size`.
const WORDS: &str =
    "n x size board chessboard grid problem queens enter how many number the a of for";

/// The sizes that the labels in one place state, beside a board of `size`.
#[derive(Default)]
pub(crate) struct Stated<'a> {
    size: usize,
    several: bool,
    pub(crate) agrees: bool,
    others: Vec<(usize, &'a str)>,
}

impl<'a> Stated<'a> {
    pub(crate) fn new(size: usize, several: bool) -> Self {
        Self { size, several, ..Self::default() }
    }

    /// Returns whether `label` states a size.
    pub(crate) fn add(&mut self, label: &'a str) -> bool {
        stated(label, self.several).fold(false, |_, size| {
            // A prompt has no line end, so a first index or a total may stand where its answer
            // would. A program may also say that 2 and 3 have no solution.
            let is_total = tables::total(self.size) == Some(size as u64);
            let is_output = size == 1
                || is_total && !(4..=MAX_SIZE).contains(&size)
                || size < 4 && label.contains("o solution");
            let is_new = self.others.len() < 3 && self.others.iter().all(|it| it.0 != size);
            self.agrees |= size == self.size;
            if is_new && size.min(self.size) > 0 && !(self.several && is_output) {
                self.others.push((size, label));
            }
            true
        })
    }

    /// A size that disagrees. Of two sizes one must agree, and three or more are a table.
    pub(crate) fn other(&self) -> Option<(usize, &'a str)> {
        self.others.first().copied().filter(|_| !self.agrees && self.others.len() < 3)
    }
}

/// Each size that `label` states. On a board, the number of queens is not its size.
pub(crate) fn stated(label: &str, several: bool) -> impl Iterator<Item = usize> {
    let states = move |digits: &&str| {
        let (before, after) = label.split_at(offset(digits, label));
        let after = &after[digits.len()..];
        let other = after.trim_start().strip_prefix(['x', 'X', '×']).map(str::trim_start);
        match other.and_then(|other| other.strip_prefix(digits)) {
            Some(after) if !after.starts_with(char::is_numeric) => is_board(before, after),
            _ => names_problem(after) || names_size(before, several) && !goes_on(before, after),
        }
    };
    numbers(label).take(16).filter(states).filter_map(|digits| digits.parse().ok())
}

/// Whether a number with this after it is the problem's name, unlike the 3 of `3 queens placed`.
fn names_problem(after: &str) -> bool {
    let name = after.trim_start_matches([' ', '-']);
    let is = |start: &str| name.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
    is("queen") && after.trim_start().starts_with('-')
        || is("queens problem")
        || is("queens puzzle")
}

/// Whether the `8x8` between these is a board, unlike `Window 600x600` or `64x64 matrix`.
fn is_board(before: &str, after: &str) -> bool {
    let before = before.trim_end_matches(|c: char| !c.is_alphanumeric());
    let last = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or("");
    let next = after.trim_start().split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
    let word = if next.is_empty() { last } else { next }.to_ascii_lowercase();
    is_usual(&word) || ["sol", "chess", "puzzle"].iter().any(|start| word.starts_with(start))
}

/// Whether the number between these starts a range or a time, or counts something else, as in
/// `4-8`, `0.25`, `92 solutions`, `size 64 cells` and `size 12 MiB`.
fn goes_on(before: &str, after: &str) -> bool {
    let word = after.strip_prefix(' ').unwrap_or("").split(|c: char| !c.is_alphabetic()).next();
    let is_unit = |word: &str| {
        word.ends_with(['s', 'B']) && !matches!(word, "queens" | "Queens" | "rows" | "is" | "has")
    };
    word.is_some_and(|word| word.starts_with("sol") || before.contains("ize") && is_unit(word))
        || after.starts_with(['.', '-', ':'])
            && after.trim_start_matches(['.', '-', ':']).starts_with(char::is_numeric)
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
    let is_setting = ["max", "min", "default"].iter().any(|word| is(other, word));
    has_mark && is(last, "n") && !name.ends_with("_n") && !is_setting
        || is(last, "size") && is_usual(other)
        || has_mark && several && is(last, "queens") && (is(other, "of") || is(other, "many"))
}

fn is_usual(word: &str) -> bool {
    word.is_empty() || WORDS.split(' ').any(|usual| usual.eq_ignore_ascii_case(word))
}

/// Whether `label` states `size` and has no other number.
pub(crate) fn is_only_number(label: &str, size: usize) -> bool {
    numbers(label).all(|digits| digits.parse() == Ok(size)) && stated(label, true).next().is_some()
}

/// Whether `label` states `size` and says nothing else. At the top, the number alone does.
pub(crate) fn is_all_of(label: &str, size: usize, is_top: bool) -> bool {
    is_top
        && number(label.trim_matches(|c| is_separator(c) || "(){}".contains(c)))
            == Some(size as u32)
        || is_only_number(label, size) && label.split(|c: char| !c.is_alphabetic()).all(is_usual)
}
