//! Lines that begin as a solution does, and so could be one that was cut short: `3 1` beside
//! `2 4 1 3`, `. Q` beside a grid, or `Board 2: none` beside `Board 1: 2 4 1 3`.

use super::cells::{Cell, Cells};
use super::prose::{figure, is_count, is_frame, is_general, reports_failure};
use super::scan::{numbers, offset, outline};
use super::tokens::{is_padded, is_separator, number, tokens};
use super::used::is_between;

/// Many lines may be compared with an opening, so only this many bytes of it are.
const LENGTH: usize = 256;

/// The start of a solution's first line.
#[derive(Clone, Copy)]
pub(crate) struct Opening<'a> {
    /// The label and brackets before the data.
    pub(crate) lead: &'a str,
    pub(crate) data: &'a str,
    pub(crate) is_list: bool,
}

impl Opening<'_> {
    /// Whether the line has one number, as each line of a list down the page does.
    pub(crate) fn is_one_number(&self) -> bool {
        !self.lead.contains(['[', '(', '{'])
            && number(self.data.trim_matches(is_separator)).is_some()
    }

    pub(crate) fn is_like(&self, line: &str, size: usize, cells: &Cells) -> bool {
        let lead =
            if self.lead.len() < LENGTH { self.lead.trim_start_matches(is_between) } else { "" };
        let label = lead.trim_end_matches([' ', '\t', '[', '(', '{', '"', '\'']);
        // R leads to a total with the same `[1]`.
        let is_own = || label != "[1]" && !is_general(label);
        // `0.25` and `10:03` do not begin as `1. ` and `1: ` do, and a number alone is no label.
        let is_figure = line.chars().all(|c| c.is_ascii_digit() || ".:".contains(c))
            && line.ends_with(char::is_numeric);
        let rest = after(line, label).filter(|_| !label.is_empty() && !is_figure);
        let is_cut_label = || {
            let Some(index) = numbers(label).next() else { return false };
            let is_next = figure(label).is_some_and(|it| figure(line) == it.checked_add(1));
            let is_started = after(line, &label[..=offset(index, label)]).is_some();
            is_next
                || is_started
                    && !is_figure
                    && (after(label, line).is_some() || reports_failure(line))
        };
        let has_mark = label.ends_with([':', '=', '>', ')', ']', '.']) || label.ends_with(" is");
        if (has_mark && rest.is_some_and(|rest| !is_count(rest)) || is_cut_label()) && is_own() {
            return true;
        }
        let Some(data) = rest.unwrap_or(line).trim_start().strip_prefix(lead[label.len()..].trim())
        else {
            return false;
        };
        let (items, rest) = self.shared(data, size, cells);
        let shared = &data[..data.len() - rest.len()];
        match items {
            0 => false,
            // A ruled line may be drawn with the signs of free squares.
            _ if is_frame(line) => rest.is_empty() && line.len() < self.data.trim().len(),
            _ if rest.chars().all(|c| ".)]}".contains(c)) || reports_failure(rest) => true,
            _ if !self.is_list && rest.matches('Q').count() > 2 => true,
            1 => self.is_list && shared.contains(',') && !is_count(data),
            _ => {
                self.is_list
                    || shared.contains(|c| c == '/' || c != '1' && cells.of(c) == Some(Cell::Queen))
            }
        }
    }

    /// How many columns or cells `line` has where the data has them, and what follows those.
    fn shared<'b>(&self, line: &'b str, size: usize, cells: &Cells) -> (usize, &'b str) {
        let end = (0..=self.data.len().min(LENGTH)).rfind(|&at| self.data.is_char_boundary(at));
        let data = &self.data[..end.unwrap_or(0)];
        let item = |text: &str| {
            let digits = &text[..text.bytes().take_while(u8::is_ascii_digit).count()];
            let is_cell = |c| !self.is_list && data.contains(c) && cells.of(c).is_some();
            let is_column = !is_padded(digits) && digits.parse().is_ok_and(|it: usize| it <= size);
            match text.chars().next()? {
                first if is_cell(first) && digits.chars().all(is_cell) => Some(first.len_utf8()),
                _ if !is_column || numbers(data).next().is_none() => None,
                // Whole numbers may be written as `2.0` or `2.000e+00`.
                _ => Some(
                    tokens(text)
                        .next()
                        .filter(|it| data.contains('.') && number(it).is_some())
                        .unwrap_or(digits)
                        .len(),
                ),
            }
        };
        let (mut line, mut model) =
            (line.trim_start_matches(is_between), data.trim_start_matches(is_between));
        let mut items = 0;
        while let Some(sign) = line.chars().next() {
            (line, model) = match item(line).zip(item(model)) {
                Some((length, other)) => {
                    items += 1;
                    (&line[length..], &model[other..])
                }
                None if sign.is_ascii_digit() || !model.starts_with(sign) => break,
                None if sign == ' ' => (line.trim_start(), model.trim_start()),
                None => (&line[sign.len_utf8()..], &model[sign.len_utf8()..]),
            };
        }
        (items, line)
    }
}

/// The rest of `line`, if it starts as `model` does but for its numbers and spacing.
fn after<'a>(line: &'a str, model: &str) -> Option<&'a str> {
    let mut rest = outline(line);
    let is_same = outline(model).all(|(_, byte)| rest.next().is_some_and(|next| next.1 == byte));
    is_same.then(|| &line[rest.next().map_or(line.len(), |(at, _)| at)..])
}
