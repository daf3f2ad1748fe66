//! Skipping titles, and telling the forms apart by their first line.

use super::cells::{self, Cell};
use super::decode::line_ends;
use super::error::quote;
use super::{ReadError, Span, essence, fen, json};

pub(super) enum Form<'a> {
    Essence,
    Fen,
    Json,
    /// A grid or a list of columns, and the last title above it.
    Table {
        title: Option<Span<'a>>,
    },
}

/// The form of `text`, and what follows its titles.
pub(super) fn form(text: &str) -> Result<(Form<'_>, Span<'_>), ReadError> {
    let mut body = without_fence(text);
    let mut titles: Option<(Span, Span)> = None;
    let mut lines = filled_lines(body).peekable();
    while let Some((line, rest)) = lines.next() {
        let next = lines.peek().map(|(next, _)| next.text);
        let form =
            if essence::starts_at(line.text, next.or_else(|| has_cells(rest).then_some(rest))) {
                Form::Essence
            } else if json::starts_at(line.text, next) {
                Form::Json
            } else if fen::starts_at(line.text) {
                Form::Fen
            } else if is_title(line.text, next) || (titles.is_some() && is_underline(line.text)) {
                titles = Some((titles.map_or(line, |(first, _)| first), line));
                body = Span { text: rest, line: line.line + 1 };
                continue;
            } else {
                Form::Table { title: titles.map(|(_, last)| last) }
            };
        return Ok((form, body));
    }
    match titles {
        // Tabs alone, with no size above them, are only white space.
        _ if has_cells(body.text.trim()) => Ok((Form::Table { title: None }, body)),
        None => Err(ReadError::whole("the input is empty")),
        Some((first, _)) => {
            let text = quote(first.text);
            let forms = "a grid, a list of columns, a FEN, JSON or Essence parameters";
            Err(ReadError::at(first.line, format!("{text} is not the start of {forms}")))
        }
    }
}

/// The inside of a Markdown code block, as it is pasted from a page, or else the whole text.
fn without_fence(text: &str) -> Span<'_> {
    let fenced = text.trim().strip_prefix("```").and_then(|text| text.strip_suffix("```"));
    match fenced.and_then(|text| text.split_once('\n')) {
        Some((language, inside)) if language.trim().chars().all(char::is_alphabetic) => {
            let margin = &text[..text.len() - text.trim_start().len()];
            Span { text: inside, line: 2 + line_ends(margin) }
        }
        _ => Span { text, line: 1 },
    }
}

/// Whether text with no filled line is a spreadsheet of an empty board.
fn has_cells(text: &str) -> bool {
    text.contains(cells::DELIMITERS)
}

/// Each line that holds more than separators, with the text after it.
fn filled_lines(Span { text, line }: Span<'_>) -> impl Iterator<Item = (Span<'_>, &str)> {
    let lines = text.split_inclusive('\n').zip(line..).scan(text, |rest, (text, line)| {
        *rest = &rest[text.len()..];
        Some((Span { text, line }, *rest))
    });
    lines.filter(|(line, _)| cells::symbols(line.text).next().is_some())
}

/// A title has a word in it, and is not the row above `next` with a slip or two.
fn is_title(line: &str, next: Option<&str>) -> bool {
    let comment = line.trim_start().starts_with('$');
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| {
        let mut letters = word.chars().filter(|&c| Cell::of(c).is_none());
        letters.next().is_some_and(|first| letters.any(|other| other != first))
    });
    comment || (has_word && !resembles_row(line, next.unwrap_or(line)))
}

/// Whether `line` is about as long as the row `next`, and mostly cells.
fn resembles_row(line: &str, next: &str) -> bool {
    let (length, cells, next_length) = if cells::tokens(next).nth(1).is_some() {
        let tokens = cells::tokens(line);
        let cells =
            tokens.clone().filter(|token| cells::is_cells(token) || cells::is_digits(token));
        // In "8 queens", one token of two is not enough.
        (tokens.count(), cells.count().saturating_sub(1), cells::tokens(next).count())
    } else {
        let cells = line.chars().filter_map(Cell::of).count();
        (cells::symbols(line).count(), cells, cells::symbols(next).count())
    };
    2 * cells >= length && length.abs_diff(next_length) <= 1
}

fn is_underline(line: &str) -> bool {
    cells::symbols(line).all(|c| c == '=' || c == '~')
}
