//! JSON: `{"n": 4, "columns": [3, 0, 0, 0], "blocked": [[4, 4]]}`.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::decode::line_ends;
use super::error::{plural, shorten};
use super::{Entry, Options, Placement, ReadError, Sink, Span, new_board};

/// A board's fields: as numbers to read them, and as raw text to find the line of one at fault.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with n, columns or blocked")]
struct Object<Size, Column, Pair> {
    n: Option<Size>,
    columns: Option<Vec<Column>>,
    blocked: Option<Vec<Pair>>,
}

enum Field {
    Size,
    Column(usize),
    Blocked(usize),
}

/// An object starts with a key, which sets it apart from a grid in braces.
pub(super) fn starts_at(line: &str, next: Option<&str>) -> bool {
    let Some(rest) = line.trim_start().strip_prefix('{') else { return false };
    let rest = if rest.trim().is_empty() { next.unwrap_or("") } else { rest };
    rest.contains(':') || rest.trim_start().trim_start_matches('"').starts_with(['n', 'c', 'b'])
}

/// Objects, one after another.
pub(super) fn read(body: Span, options: Options, sink: &mut Sink) -> Result<(), ReadError> {
    let mut objects = serde_json::Deserializer::from_str(body.text).into_iter();
    let (mut offset, mut line) = (0, body.line);
    while let Some(object) = objects.next() {
        let object = object.map_err(|error| syntax_error(&error, body))?;
        let spaced = &body.text[offset..objects.byte_offset()];
        let text = spaced.trim_start();
        let span = Span { text, line: line + line_ends(spaced) - line_ends(text) };
        sink(Entry { line: span.line, placement: placement(object, span, options)? })?;
        (offset, line) = (offset + spaced.len(), line + line_ends(spaced));
    }
    Ok(())
}

fn syntax_error(error: &serde_json::Error, body: Span) -> ReadError {
    if error.is_eof() {
        let line = body.line + line_ends(body.text.trim_end());
        return ReadError::at(line, "the input ends in the middle of the JSON");
    }
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let message = shorten(message, 120).replace(char::is_control, "?");
    let message = message.replace("u32", "u64").replace("u64", "a whole number in range");
    ReadError::at(body.line + error.line().saturating_sub(1), format!("bad JSON: {message}"))
}

fn placement(
    Object { n, columns, blocked }: Object<u64, u32, [u32; 2]>,
    span: Span,
    options: Options,
) -> Result<Placement, ReadError> {
    let fault = |field, problem: String| ReadError::at(line_of(field, span), problem);
    let size = match (n, &columns) {
        (Some(n), _) => usize::try_from(n).unwrap_or(usize::MAX),
        (None, Some(columns)) => columns.len(),
        (None, None) => return Err(fault(Field::Size, "the JSON needs n or columns".to_owned())),
    };
    let at_size = |error: ReadError| error.moved_to(line_of(Field::Size, span));
    options.require_size(size, span.line).map_err(at_size)?;

    let queens = match columns {
        None => Placement::Board(new_board(size, span.line).map_err(at_size)?),
        Some(columns) if columns.len() != size => {
            let found = plural(columns.len(), "number");
            return Err(fault(Field::Size, format!("n is {size}, but columns has {found}")));
        }
        Some(columns) => {
            let columns = columns.into_iter().enumerate().map(|(row, column)| {
                options
                    .column(column.into(), size)
                    .map_err(|problem| fault(Field::Column(row), problem))
            });
            Placement::Columns(columns.collect::<Result<_, _>>()?)
        }
    };
    let Some(blocked) = blocked.filter(|blocked| !blocked.is_empty()) else { return Ok(queens) };

    let mut board = queens.into_board(span.line)?;
    let first = u32::from(!options.zero_based);
    for (index, pair) in blocked.into_iter().enumerate() {
        let [row, column] = pair.map(|number| usize::try_from(number.checked_sub(first)?).ok());
        row.zip(column).and_then(|(row, column)| board.block(row, column).ok()).ok_or_else(
            || {
                let problem =
                    format!("{pair:?} is off a board of {size}, where squares count from {first}");
                fault(Field::Blocked(index), problem)
            },
        )?;
    }
    Ok(Placement::Board(board))
}

fn line_of(field: Field, span: Span) -> usize {
    use serde_json::from_str;
    type Skip = IgnoredAny;
    let nth = |values: Option<Vec<_>>, index| values?.get(index).copied();
    let value: Option<&RawValue> = match field {
        Field::Size => from_str(span.text).ok().and_then(|object: Object<_, Skip, Skip>| object.n),
        Field::Column(row) => from_str(span.text)
            .ok()
            .and_then(|object: Object<Skip, _, Skip>| nth(object.columns, row)),
        Field::Blocked(index) => from_str(span.text)
            .ok()
            .and_then(|object: Object<Skip, Skip, _>| nth(object.blocked, index)),
    };
    let offset = value.map_or(0, |value| value.get().as_ptr().addr() - span.text.as_ptr().addr());
    span.line + line_ends(&span.text[..offset])
}
