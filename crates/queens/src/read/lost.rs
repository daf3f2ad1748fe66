//! Lines that begin as a board beside them does, and so are data: `3 1 Killed` beside `2 4 1 3`,
//! or `Board 2: 3` beside `Board 1: 2 4 1 3`.

use super::text::scan::{numbers, offset, outline};
use super::text::tokens::tokens;

/// With these, a label may lead to anything: it is a prompt, a log's prefix or a total's name.
const GENERAL: [&str; 8] = ["enter", "?", "info", "debug", "log", "0:0", "i (0)", "solutions"];

/// The start of a board's first line.
#[derive(Clone, Copy)]
pub(super) struct Opening<'a> {
    line: &'a str,
    /// Where the data starts in it.
    start: usize,
    is_list: bool,
}

impl<'a> Opening<'a> {
    /// `data` is the first of the board in `text`, after `lead` on its line. Many lines may be
    /// compared with an opening, so it is short or there is none.
    pub(super) fn new(text: &'a str, lead: &str, data: &str, is_list: bool) -> Option<Self> {
        let (from, start) = (offset(lead, text), lead.len());
        let length = (0..=data.len().min(64)).rfind(|&at| data.is_char_boundary(at))?;
        (start < 256).then(|| Self { line: &text[from..from + start + length], start, is_list })
    }

    pub(super) fn has_label(&self) -> bool {
        self.line[..self.start].contains(char::is_alphanumeric)
    }

    pub(super) fn is_like(&self, line: &str, size: usize) -> bool {
        let (lead, data) = self.line.split_at(self.start);
        let label = lead.trim_end_matches([' ', '\t', '[', '(', '{', '"', '\'']);
        let Some(rest) = after(line, label) else { return false };
        // `0.25` and `10:03` do not begin as `1. ` and `1: ` do.
        let is_apart = !label.trim_start().starts_with(char::is_numeric)
            || !rest.starts_with(char::is_numeric)
            || !self.line[label.len()..].starts_with(' ');
        let is_general = || {
            let shape = outline(label).take(80).map(|(_, byte)| byte.to_ascii_lowercase() as char);
            let shape: String = shape.collect();
            // `[main]` and `[0.25 s]` are a log's too, unlike the index `[2]`.
            let is_tag = shape.starts_with('[') && shape.ends_with(']') && shape != "[0]";
            is_tag || GENERAL.iter().any(|word| shape.contains(word))
        };
        let has_same_label = self.has_label()
            && (label.ends_with([':', '=', '>', ')', ']', '.']) || label.ends_with(" is"))
            && !is_count(rest)
            && !is_general();
        // Any other label is the same only if no word follows it.
        let is_bare = lead.contains(|c: char| c.is_ascii_digit() || "[({".contains(c))
            && after(line, lead.trim_end()).is_some_and(|it| !it.contains(char::is_alphabetic));
        // R leads to a total with the same `[1]`.
        let is_labelled = is_apart && (has_same_label || is_bare) && lead.trim() != "[1]";
        // A list starts with `2,` or `2 4`, and a list in words with `Row 1`.
        let (is_worded, mut columns) =
            (data.trim_start().starts_with(char::is_alphabetic), numbers(data));
        let run = columns.nth(usize::from(!is_worded)).map(|last| {
            let run = &self.line[..=offset(last, self.line)];
            run[self.start..].find([',', ';']).map_or(run, |at| &run[..=self.start + at])
        });
        let is_column = |digits: &str| digits.parse().is_ok_and(|column: usize| column <= size);
        is_labelled
            || self.is_list
                && run.is_some_and(|run| after(line, run).is_some())
                && numbers(rest).take(2).all(is_column)
                && !(is_count(rest) && numbers(rest).nth(1).is_none())
    }
}

/// Whether `text` could be the remains of a grid with this `row`: its start, or all on one line.
pub(super) fn has_cells(text: &str, row: &str) -> bool {
    let is_cell = |c| row.chars().take(64).any(|cell| cell == c);
    let rest = text.trim_start_matches(is_cell);
    let start = &text[..text.len() - rest.len()];
    let is_long = || text.len() > 2 * row.len() && text.matches(is_cell).count() > 2 * row.len();
    // A rule may be made of the same signs.
    let is_rule = rest.is_empty() && start.len() >= row.len();
    !is_rule && (!start.chars().all(char::is_alphabetic) || is_long())
}

/// The rest of `line`, if it starts as `model` does but for its numbers and spacing.
fn after<'a>(line: &'a str, model: &str) -> Option<&'a str> {
    let mut rest = outline(line);
    let is_same = outline(model).all(|(_, byte)| rest.next().is_some_and(|next| next.1 == byte));
    is_same.then(|| &line[rest.next().map_or(line.len(), |(at, _)| at)..])
}

/// Whether `text` starts with a number of things, as `92 solutions`, `1 queen` and `3 ms` do.
fn is_count(text: &str) -> bool {
    let mut words = tokens(text);
    let is_noun = |word: &str| {
        let word = word.trim_end_matches(|c: char| !c.is_alphabetic());
        let is = |noun: &str| noun.eq_ignore_ascii_case(word);
        word.starts_with(char::is_alphabetic) && word.ends_with(['s', 'S'])
            || is("solution")
            || is("queen")
    };
    words.next().is_some_and(|first| first.parse::<f64>().is_ok()) && words.take(2).any(is_noun)
}
