//! JSON: `{"n": 4, "columns": [3, 0, 0, 0], "blocked": [[4, 4]]}`.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::entry::{Placement, new_board, parse_size};
use crate::board::Board;
use crate::read::error::{ReadError, plural, quote, shorten, too_large};
use crate::read::memory;
use crate::read::text::options::{Base, Options};
use crate::read::text::row::Row;
use crate::read::text::scan::{line_ends, occurrences};
use crate::read::text::tokens::{number, tokens};

/// Values stay text, so that each has a line. There may be too many columns for that.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with n, columns or blocked")]
struct Object<'a> {
    #[serde(borrow)]
    n: Option<&'a RawValue>,
    columns: Option<Vec<f64>>,
    queens: Option<Vec<[&'a RawValue; 2]>>,
    blocked: Option<Vec<[&'a RawValue; 2]>>,
    #[serde(rename = "conflicts")]
    _conflicts: Option<IgnoredAny>,
}

pub(super) fn read(row: &Row, options: &Options, base: &mut Base) -> Result<Placement, ReadError> {
    // Limits are looked for first, so that they are found in the start of a long text.
    let (Row { text, line, .. }, limit) = (*row, options.limit());
    let value_of = |key| Some(text.split_once(key)?.1.split_once(':')?.1);
    let n = value_of("\"n\"").and_then(|rest| tokens(rest.split('}').next()?).next());
    if let Some(n) = n.filter(|n| number(n).is_some_and(|n| n as usize > limit)) {
        parse_size(n, limit, row.line_of(n))?;
    }
    let list = || value_of("\"columns\"").and_then(|rest| rest.split(']').next());
    if text.len() > limit && list().is_some_and(|list| occurrences(list, b',') >= limit) {
        return Err(too_large(limit, line));
    }

    // A list takes up to twice its length as it grows, and half as much again to move.
    let bytes = |sign, each: usize| occurrences(text, sign).next_power_of_two() * each;
    memory::require((bytes(b',', 8) + bytes(b'[', 32)) / 2 * 3)?;
    let object: Object = serde_json::from_str(text).map_err(|error| syntax(&error, row))?;
    let whole = |text: &str| {
        let number = number(text.trim_matches('"')).filter(|_| !text.ends_with('e'));
        let problem = || format!("expected a whole number, found {}", quote(text));
        number.map(|number| number as usize).ok_or_else(|| row.fault(text, problem()))
    };
    let size = object.n.map(RawValue::get).map(whole).transpose()?;
    if *base == Base::Unknown {
        let squares = [&object.queens, &object.blocked].into_iter().flatten().flatten().flatten();
        // Among the columns, a 0 is an empty row, as `show` and `deal` write it.
        let mut numbers = squares.filter_map(|value| Some(number(value.get())? as usize));
        let size = size.or(object.columns.as_ref().map(Vec::len)).unwrap_or(0);
        base.settle(size, numbers.clone().max().unwrap_or(0), || numbers.any(|it| it == 0));
    }
    let mut placement = match (size, object.columns) {
        (None, None) => return Err(ReadError::at(line, "the JSON needs n or columns")),
        (Some(size), None) => Placement::Board(new_board(size, line)?),
        (Some(size), Some(list)) if size != list.len() => {
            let problem = format!("n is {size}, but columns has {}", plural(list.len(), "number"));
            return Err(row.fault(n.unwrap_or(text), problem));
        }
        (_, Some(values)) => {
            let (size, shift) = (values.len(), base.shift());
            let is_column = |&value: &f64| {
                f64::from(value as u32) == value && value as usize + shift as usize <= size
            };
            if let Some(index) = values.iter().position(|value| !is_column(value)) {
                let field = list().and_then(|list| tokens(list).nth(index)).unwrap_or(text);
                whole(field)?;
                base.column(field, size).map_err(|problem| row.fault(field, problem))?;
            }
            Placement::Columns(values.into_iter().map(|value| value as u32 + shift).collect())
        }
    };
    let (size, first) = (placement.size(), 1 - base.shift() as usize);
    let marks: [(_, fn(&mut Board, _, _) -> _); 2] =
        [(object.queens, Board::place), (object.blocked, Board::block)];
    for (pairs, mark) in marks {
        for values in pairs.into_iter().flatten() {
            let (pair, mut board) =
                ([whole(values[0].get())?, whole(values[1].get())?], placement.into_board(line)?);
            if mark(&mut board, pair[0].wrapping_sub(first), pair[1].wrapping_sub(first)).is_err() {
                let problem =
                    format!("{pair:?} is off a board of {size}, where squares count from {first}");
                return Err(row.fault(values[0].get(), problem));
            }
            placement = Placement::Board(board);
        }
    }
    Ok(placement)
}

fn syntax(error: &serde_json::Error, row: &Row) -> ReadError {
    if error.is_eof() {
        let line = row.line + line_ends(row.text.trim_end());
        return ReadError::at(line, "the input ends in the middle of the JSON");
    }
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let message = shorten(&message.replace("f64", "a number"), 120).replace(char::is_control, "?");
    ReadError::at(row.line + error.line().saturating_sub(1), format!("bad JSON: {message}"))
}
