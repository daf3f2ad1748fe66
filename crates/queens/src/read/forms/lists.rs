//! Lists of columns, across a line or down the page.

use super::entry::{Entry, Placement, is_permutation};
use crate::read::error::{ReadError, ReadHint, too_large};
use crate::read::memory;
use crate::read::text::options::Base;
use crate::read::text::row::{Kind, Lead, Row};
use crate::read::text::rows::Rows;
use crate::read::text::sizes;
use crate::read::text::tokens::{delimiter, fields, is_separator, number, tokens};

/// The list ahead. `size` is what the text has shown so far.
pub(super) fn across(rows: &mut Rows, size: Option<usize>) -> Result<Entry, ReadError> {
    let (options, row) = (rows.options, rows.next().unwrap_or_default());
    rows.used.keep(row.text)?;
    // Tabs at the ends are only white space where no row is left empty by omission.
    let is_spelled_out = options.several || tokens(row.text).any(|token| token == "0");
    let text = if is_spelled_out { row.text.trim() } else { row.text };
    let is_inside =
        |between| row.census.tokens < 2 || text.trim_end_matches(is_separator).contains(between);
    let between = delimiter(text).filter(|&between| between != "|" && is_inside(between));
    let length = match between {
        _ if row.census.tokens > options.limit() => Err(too_large(options.limit(), row.line))?,
        Some(between) => length_of(fields(text, between), rows, size.or(options.size))?,
        None if row.census.tokens == 1 && size.is_none() && row.census.largest > 1 => {
            Err(ReadError::at(row.line, "one number alone is not a board"))?
        }
        None => row.census.tokens,
    };
    if row.census.largest + rows.base.shift() as usize > length
        && let Some(entry) = wrapped(rows)?
    {
        return Ok(entry);
    }
    // A bare 0 is a total.
    let has_zero =
        || (length > 1 || row.is_bracketed) && tokens(text).any(|it| number(it) == Some(0));
    rows.base.settle(length, row.census.largest, has_zero);
    let mut columns = Vec::new();
    memory::reserve(&mut columns, length)?;
    memory::require(length)?;
    let delimited = between.into_iter().flat_map(|between| fields(text, between));
    for field in delimited.chain(tokens(text)).take(length) {
        columns.push(rows.base.column(field, length).map_err(|problem| row.fault(field, problem))?);
    }
    let is_set_apart = || {
        text.trim()
            .split_once("   ")
            .is_some_and(|(first, rest)| !first.contains(' ') && !rest.trim().contains("   "))
    };
    let is_loose =
        || row.lead == Lead::Words && !row.is_bracketed || text.contains('|') || is_set_apart();
    if size != Some(length)
        && is_loose()
        && length > 4
        && is_permutation(&columns[1..])
        && !is_permutation(&columns)
    {
        let problem = "the first number could be a label or a column: put a colon after a label";
        return Err(ReadError::at(row.line, problem));
    }
    without_size(columns, &row, size.is_some(), rows)
}

/// Decides whether the empty fields at the end of a list are empty rows or stray separators.
fn length_of<'a>(
    fields: impl Iterator<Item = &'a str>,
    rows: &mut Rows,
    size: Option<usize>,
) -> Result<usize, ReadError> {
    let (options, Row { text, line, census, is_bracketed, .. }) = (rows.options, rows.last);
    let (mut all, mut trimmed) = (0, 0);
    for field in fields.take(options.limit() + 2) {
        all += 1;
        trimmed = if field.is_empty() { trimmed } else { all };
    }
    let (omits_rows, needs_all) = (all > census.tokens + 1, census.largest > trimmed);
    // A program writes a separator after each number, and a sheet no space after one.
    let is_printed =
        options.several && !needs_all && (rows.peek(0).is_some() || text.contains(' '));
    match size {
        _ if all > options.limit() + 1 => Err(too_large(options.limit(), line)),
        Some(size) => Ok(size.clamp(trimmed, all)),
        None if all == trimmed || (is_bracketed || is_printed) && !omits_rows => Ok(trimmed),
        None if (omits_rows || needs_all) && !tokens(text).any(|token| token == "0") => Ok(all),
        None => {
            let advice = "remove the separator at the end, or write 0 for each empty row";
            Err(ReadError::at(
                line,
                format!("this could be a board of {trimmed} or of {all}: {advice}"),
            ))
        }
    }
}

/// A solution that runs on with no brackets to show its end. It is known by having every column
/// once, and its first line by having one that is out of range for a line alone.
fn wrapped(rows: &mut Rows) -> Result<Option<Entry>, ReadError> {
    let (options, first) = (rows.options, rows.last);
    let (mut columns, mut largest, mut has_zero) = (Vec::new(), 0, false);
    while options.several && !rows.last.is_bracketed && columns.len() < options.limit() {
        memory::reserve(&mut columns, rows.last.census.tokens)?;
        for token in tokens(rows.last.text) {
            let Some(column) = number(token) else { return Ok(None) };
            has_zero |= column == 0;
            columns.push(column);
        }
        largest = rows.last.census.largest.max(largest);
        if columns.len() >= largest + usize::from(has_zero || rows.base.shift() == 1) {
            memory::require(largest)?;
            rows.base.settle(columns.len(), largest, || has_zero);
            columns.iter_mut().for_each(|column| *column += rows.base.shift());
            let is_whole = rows.last.line > first.line && is_permutation(&columns);
            return Ok(is_whole.then(|| Placement::Columns(columns).at(first.line)));
        }
        // A number alone below one line could be a total.
        let may_be_total = rows.last.line == first.line;
        let goes_on = |next: &Row| {
            !next.after_gap
                && (next.is_data() || next.is_ornament())
                && !(may_be_total && next.kind == Kind::Number)
        };
        let Some(next) = rows.next_if(goes_on) else { break };
        rows.used.keep(next.text)?;
    }
    Ok(None)
}

/// The list ahead, of one column a line.
pub(super) fn down(rows: &mut Rows, has_size: bool) -> Result<Entry, ReadError> {
    let (options, above, first) = (rows.options, rows.last, rows.peek(0).unwrap_or_default());
    let (mut written, mut largest) = (Vec::new(), first);
    loop {
        while rows.next_if(|row| row.kind == Kind::Empty).is_some() {}
        // A gap after a whole solution starts another.
        let is_whole = options.several
            && written.len() >= largest.census.largest.max(4)
            && !rows.last.after_gap;
        let Some(row) = rows.next_if(|row| {
            row.is_column() && row.is_beside(&first) && !(is_whole && row.after_gap)
        }) else {
            break;
        };
        if written.len() == options.limit() {
            return Err(too_large(options.limit(), first.line));
        } else if row.census.largest > largest.census.largest {
            largest = row;
        }
        rows.used.keep(row.text)?;
        memory::reserve(&mut written, 2)?;
        written.push(row.census.largest as u32);
    }
    memory::require(written.len())?;
    // A prompt has no line end, so the first column may stand after it.
    let is_time =
        |label: &str, value: &str| label.ends_with(char::is_numeric) && !value.starts_with(' ');
    let value =
        above.text.rsplit_once([':', '?', '>']).filter(|(label, value)| !is_time(label, value));
    let value = value
        .map_or(Some(above.text).filter(|_| above.kind != Kind::Label), |(_, value)| Some(value))
        .and_then(|value| number(value.trim()));
    let value = value.filter(|_| options.several && !first.after_gap && !above.is_alone);
    let (size, most) = (written.len() as u32, largest.census.largest as u32);
    let has_zero = written.contains(&0);
    let last =
        size + u32::from(rows.base.shift() == 0 && !(rows.base == Base::Unknown && has_zero));
    match value {
        Some(column) if column <= last && most == last => {
            written.insert(0, column);
            if let Some((gap, _)) = &mut rows.used.head {
                *gap = gap.trim_end().trim_end_matches(char::is_numeric);
            }
        }
        Some(column) if column != size && column <= last => {
            let problem =
                "could be a label or the first column: give it a line of its own, or remove it";
            return Err(ReadError::at(above.line, format!("this {column} {problem}")));
        }
        _ => {}
    }
    let field = tokens(largest.text).next().unwrap_or("");
    rows.base.settle(written.len(), most as usize, || has_zero && written.len() > 1);
    rows.base.column(field, written.len()).map_err(|problem| largest.fault(field, problem))?;
    written.iter_mut().for_each(|column| *column += rows.base.shift());
    let has_size = has_size || sizes::stated(above.text, false).any(|size| size == written.len());
    without_size(written, &first, has_size, rows)
}

/// Settles whether the first of `columns` is the size of the rest, or says that it could be.
fn without_size(
    mut columns: Vec<u32>,
    first: &Row,
    has_size: bool,
    rows: &Rows,
) -> Result<Entry, ReadError> {
    let options = rows.options;
    let (size, is_down) = (columns.len().saturating_sub(1), first.is_column());
    let may_be_size = !has_size
        && options.size != Some(size + 1)
        && columns.first() == Some(&(size as u32 + rows.base.shift()))
        && columns[1..].iter().all(|&column| column as usize <= size);
    let (is_size, hint) = match size {
        _ if !may_be_size || size == 0 => (false, None),
        _ if options.size == Some(size) => (true, None),
        // The other reading, a board of 2, has no solution.
        1 if is_down && !options.several => (true, Some(ReadHint::MayBeTwoColumns)),
        _ if is_down && (!options.several || is_permutation(&columns[1..])) => {
            let advice =
                format!("write n = {size} if it is the size, or n = {} above it", size + 1);
            return Err(ReadError::at(
                first.line,
                format!("this could be the size or the first column: {advice}"),
            ));
        }
        // Nobody means a board of 2 or 3.
        _ => (false, (size > 3).then_some(ReadHint::MayStartWithSize(size))),
    };
    columns.drain(..usize::from(is_size));
    Ok(Entry { hint, ..Placement::Columns(columns).at(first.line) })
}
