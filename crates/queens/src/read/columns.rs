//! Lists of columns: `3 0 0 0`, across a line or down the page.

use std::mem;

use super::cells::{DELIMITERS, is_digits, is_padding, tokens, without_point};
use super::decode::line_ends;
use super::error::{plural, quote};
use super::rows::{Row, Rows};
use super::table::Declared;
use super::{Entry, Options, Placement, ReadError, Sink, second_board};

/// One column a line.
pub(super) fn read_down(rows: &Rows, options: Options, sink: &mut Sink) -> Result<(), ReadError> {
    let numbers = rows.filled().filter_map(|row| Some((tokens(row.text).next()?, row.line)));
    let Some((first, line)) = numbers.clone().next() else { return Ok(()) };
    let size = numbers.clone().count();
    if first == "1" && size == 2 && numbers.clone().all(|(number, _)| matches!(number, "0" | "1")) {
        let problem = "this 1 could be the size or the first column: put the columns on one line";
        return Err(ReadError::at(line, problem));
    }
    options.require_size(size, line)?;
    let columns = numbers.map(|(number, line)| {
        column(number, size, options).map_err(|problem| ReadError::at(line, problem))
    });
    let columns: Vec<_> = columns.collect::<Result<_, _>>()?;
    if first.parse() == Ok(size - 1) && is_permutation(&columns[1..]) {
        let problem =
            "this looks like a size, but columns that are one a line have none: remove it";
        return Err(ReadError::at(line, problem));
    }
    sink(Entry { line, placement: Placement::Columns(columns) })
}

/// Whether `columns` are 1 to their number, in some order.
fn is_permutation(columns: &[u32]) -> bool {
    let mut unused = vec![true; columns.len()];
    let mut take = |column: u32| unused.get_mut(column.checked_sub(1)? as usize).map(mem::take);
    columns.iter().all(|&column| take(column) == Some(true))
}

/// One board a line.
pub(super) fn read_across(
    rows: &Rows,
    declared: Option<Declared>,
    options: Options,
    sink: &mut Sink,
) -> Result<(), ReadError> {
    for (index, row) in rows.filled().enumerate() {
        if index > 0 && !options.several {
            return Err(second_board(row.line));
        }
        // Tabs at the ends are only white space where no row is left empty by omission.
        let spelled_out = options.several || tokens(row.text).any(|token| token == "0");
        let text = if spelled_out { row.text.trim() } else { row.text };
        let columns = match DELIMITERS.into_iter().find(|&delimiter| splits(text, delimiter)) {
            Some(delimiter) => {
                let fields = text.split(delimiter).map(|field| field.trim_matches(is_padding));
                let size = size_of_fields(fields.clone(), row, declared)?;
                parse(fields.take(size), row, declared, options)
            }
            None => parse(tokens(text), row, declared, options),
        }?;
        sink(Entry { line: row.line, placement: Placement::Columns(columns) })?;
    }
    Ok(())
}

/// Whether `delimiter` makes fields of `text`. Tabs among spaces do not.
fn splits(text: &str, delimiter: char) -> bool {
    text.contains(delimiter)
        && (delimiter != '\t' || text.split('\t').all(|field| tokens(field).nth(1).is_none()))
}

/// Decides whether the empty fields at the end of a line are empty rows or stray separators.
fn size_of_fields<'a>(
    fields: impl DoubleEndedIterator<Item = &'a str> + Clone,
    row: Row,
    declared: Option<Declared>,
) -> Result<usize, ReadError> {
    let all = fields.clone().count();
    let trailing = fields.clone().rev().take_while(|field| field.is_empty()).count();
    let trimmed = all - trailing;
    let mut before = fields.take(trimmed);
    let omits_rows = trailing > 1 || before.clone().any(str::is_empty);
    let has_zero = before.clone().any(|field| field == "0");
    let needs_all = before.any(|field| field.parse().is_ok_and(|column: usize| column > trimmed));
    match declared {
        Some(Declared { size, .. }) => Ok(size.clamp(trimmed, all)),
        None if trailing == 0 => Ok(all),
        None if row.bracketed && !omits_rows => Ok(trimmed),
        None if !has_zero && (omits_rows || needs_all) => Ok(all),
        None => Err(ReadError::at(
            row.line,
            format!(
                "this could be a board of {trimmed} or of {all}: remove the separator at the end, \
                 or write 0 for each empty row"
            ),
        )),
    }
}

fn parse<'a>(
    fields: impl Iterator<Item = &'a str> + Clone,
    row: Row,
    declared: Option<Declared>,
    options: Options,
) -> Result<Vec<u32>, ReadError> {
    let size = fields.clone().count();
    if let Some(Declared { size: expected, line }) = declared.filter(|given| given.size != size) {
        let found = plural(size, "column");
        let problem = format!("the list has {found}, but line {line} gives the size {expected}");
        return Err(ReadError::at(row.line, problem));
    }
    options.require_size(size, row.line)?;
    let is_size = |field: &str| field.parse().is_ok_and(|number: u64| number > 1);
    if size == 1 && declared.is_none() && fields.clone().all(is_size) {
        return Err(ReadError::at(row.line, "one number alone is not a board"));
    }
    let columns = fields.map(|field| {
        column(field, size, options).map_err(|problem| {
            let offset = field.as_ptr().addr() - row.text.as_ptr().addr();
            ReadError::at(row.line + line_ends(&row.text[..offset]), problem)
        })
    });
    columns.collect()
}

fn column(field: &str, size: usize, options: Options) -> Result<u32, String> {
    let digits = without_point(field);
    match digits.parse() {
        _ if field.is_empty() => Ok(0),
        Ok(number) if is_digits(digits) => options.column(number, size),
        _ => Err(format!("{} is not the number of a column", quote(field))),
    }
}
