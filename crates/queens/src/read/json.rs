//! JSON: `{"n": 4, "columns": [3, 0, 0, 0], "blocked": [[4, 4]]}`.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::decode::{line_ends, line_of};
use super::entry::{Entry, Options, Placement, new_board, parse_size, too_large};
use super::error::{ReadError, plural, quote, shorten};
use super::tokens::{number, tokens};
use crate::board::Board;

/// Values stay text, so that they are read like other numbers and each has a line.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with n, columns or blocked")]
struct Object<'a> {
    #[serde(borrow)]
    n: Option<&'a RawValue>,
    columns: Option<&'a RawValue>,
    queens: Option<Vec<[&'a RawValue; 2]>>,
    blocked: Option<Vec<[&'a RawValue; 2]>>,
    #[serde(rename = "conflicts")]
    _conflicts: Option<IgnoredAny>,
}

/// The length of the object that starts `text`, if it has keys. Among solutions, one with none
/// of our keys is only brackets and labels.
pub(super) fn length_of_object(text: &str, options: &Options) -> Option<usize> {
    let key = text.strip_prefix('{')?.trim_start().trim_start_matches(['"', '\'']);
    key.starts_with(char::is_alphabetic).then_some(())?;
    let object = &text[..text.find('}').map_or(text.len(), |end| end + 1)];
    let is_ours = !options.several
        || ["\"columns\"", "\"blocked\""].iter().any(|key| object.contains(key))
        || object.contains("\"n\"") && !object.contains('[');
    (is_ours && object.contains(':')).then_some(object.len())
}

pub(super) fn read(text: &str, line: usize, options: &Options) -> Result<Entry, ReadError> {
    let fault = |part: &str, problem| ReadError::at(line_of(part, text, line), problem);
    let whole = |token: &str| {
        let digits = token.strip_prefix('"').map_or(token, |token| token.trim_end_matches('"'));
        let value = number(digits).filter(|_| digits.as_bytes()[0].is_ascii_digit());
        value
            .ok_or_else(|| fault(token, format!("expected a whole number, found {}", quote(token))))
    };
    // A limit is looked for first, so that it is found in the start of a long text.
    let value_of = |key| Some(text.split_once(key)?.1.trim_start_matches([' ', '\n', '\t', ':']));
    if let Some(size) = value_of("\"n\"").and_then(|rest| rest.split([',', '}', '\n', ' ']).next())
    {
        let limit = if text.contains("\"columns\"") { options.limit() } else { Board::MAX_SIZE };
        if number(size).is_some_and(|size| size as usize > limit)
            && text.ends_with('}') | !options.several
        {
            parse_size(size, limit, line_of(size, text, line))?;
        }
    }
    let list = value_of("\"columns\"").and_then(|rest| rest.split(']').next());
    if list.is_some_and(|list| list.len() >= options.limit() && commas(list) >= options.limit()) {
        return Err(too_large(options.limit(), line));
    }

    let object: Object = serde_json::from_str(text).map_err(|error| syntax(&error, text, line))?;
    let n = object.n.map(RawValue::get);
    let stated = n.map(whole).transpose()?.map(|size| size as usize);
    let mut placement = match (object.columns.map(RawValue::get), stated) {
        (None, None) => return Err(ReadError::at(line, "the JSON needs n or columns")),
        (None, Some(size)) => Placement::Board(new_board(size, line)?),
        (Some(list), _) => {
            let inside = list.strip_prefix('[').and_then(|list| list.strip_suffix(']'));
            let inside = inside.ok_or_else(|| fault(list, "columns is not a list".to_owned()))?;
            let size = commas(inside) + usize::from(!inside.trim().is_empty());
            if let Some((n, stated)) = n.zip(stated).filter(|&(_, stated)| stated != size) {
                return Err(fault(
                    n,
                    format!("n is {stated}, but columns has {}", plural(size, "number")),
                ));
            }
            let mut columns = Vec::with_capacity(size);
            for item in tokens(inside) {
                columns.push(options.column(whole(item)?, size).map_err(|why| fault(item, why))?);
            }
            if columns.len() != size || inside.contains('[') {
                return Err(fault(list, "columns is not a list of whole numbers".to_owned()));
            }
            Placement::Columns(columns)
        }
    };
    let (size, first) = (placement.size(), usize::from(!options.zero_based));
    let marks: [(_, fn(&mut Board, _, _) -> _); 2] =
        [(object.queens, Board::place), (object.blocked, Board::block)];
    for (pairs, mark) in marks {
        for [row, column] in pairs.into_iter().flatten() {
            let pair = [whole(row.get())? as usize, whole(column.get())? as usize];
            let mut board = placement.into_board(line)?;
            mark(&mut board, pair[0].wrapping_sub(first), pair[1].wrapping_sub(first)).map_err(
                |_| {
                    fault(
                        row.get(),
                        format!(
                            "{pair:?} is off a board of {size}, where squares count from {first}"
                        ),
                    )
                },
            )?;
            placement = Placement::Board(board);
        }
    }
    Ok(placement.at(line))
}

fn commas(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b',').count()
}

fn syntax(error: &serde_json::Error, text: &str, line: usize) -> ReadError {
    if error.is_eof() {
        let line = line + line_ends(text.trim_end());
        return ReadError::at(line, "the input ends in the middle of the JSON");
    }
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let message = shorten(message, 120).replace(char::is_control, "?");
    ReadError::at(line + error.line().saturating_sub(1), format!("bad JSON: {message}"))
}
