//! Lists of columns, across a line or down the page, and lists of squares.

use std::{iter, mem};

use super::decode::line_of;
use super::entry::{Entry, Options, Placement, too_large};
use super::error::{Hint, ReadError, quote};
use super::labels::After;
use super::piece::{Kind, Piece};
use super::pieces::Pieces;
use super::tokens::{delimiter, is_padding, number, pair, tokens};

/// What is known of a list before it is read.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// A size that the text gives above it.
    pub(super) size: Option<usize>,
    /// How many solutions come before it.
    pub(super) index: usize,
    pub(super) is_last: bool,
}

pub(super) fn across(
    piece: &Piece,
    context: Context,
    options: &Options,
) -> Result<Entry, ReadError> {
    let Piece { mut text, line, place, census, .. } = *piece;
    let mut size = census.tokens;
    // `1. 2 4 1 3` is numbered, unlike NumPy's `2. 4. 1. 3.`.
    if let Some((index, rest)) = text.trim_start().split_once(". ").filter(|_| options.several)
        && index.parse::<u32>().is_ok()
        && !rest.trim_end_matches(['.', ' ']).contains('.')
    {
        (text, size) = (rest, size - 1);
    }
    // Tabs at the ends are only white space where no row is left empty by omission.
    if options.several || text.contains('\t') && tokens(text).any(|token| token == "0") {
        text = text.trim();
    }
    let at = |field: &str, problem| ReadError::at(line_of(field, piece.text, line), problem);
    let parse = |fields: &mut dyn Iterator<Item = &str>, size| {
        let mut columns = Vec::with_capacity(size);
        for field in fields.take(size) {
            columns.push(column(field, size, options).map_err(|problem| at(field, problem))?);
        }
        Ok::<_, ReadError>(columns)
    };
    let mut columns = match delimiter(text).and_then(|between| between.parse::<char>().ok()) {
        Some(between @ (';' | ',' | '\t')) => {
            let fields = text.split(between).map(|field| field.trim_matches(is_padding));
            parse(&mut fields.clone(), size_of_fields(fields, piece, context, options)?)
        }
        _ if size == 1 && context.size.is_none() && census.largest > 1 => {
            Err(ReadError::at(line, "one number alone is not a board"))
        }
        _ => parse(&mut tokens(text), size),
    }?;

    let [first, ref rest @ ..] = columns[..] else {
        return Ok(Placement::Columns(columns).at(line));
    };
    let (first, size) = (first as usize - usize::from(options.zero_based && first > 0), rest.len());
    let is_loose = place.after == After::Text && !place.is_bracketed || text.contains('|');
    if is_loose
        && first.wrapping_sub(context.index) < 2
        && is_permutation(rest)
        && !is_permutation(&columns)
    {
        let problem =
            format!("this {first} could be a label or a column: put a colon after a label");
        return Err(ReadError::at(line, problem));
    }
    // Boards of 2 and 3 have no solution, so nobody means one.
    let may_be_size =
        first == size && context.size.is_none() && rest.iter().all(|&c| c as usize <= size);
    let mut hint =
        (may_be_size && size > 3 && options.size.is_none()).then_some(Hint::MayStartWithSize(size));
    if may_be_size && options.size == Some(size) {
        columns.remove(0);
        hint = None;
    }
    Ok(Entry { hint, ..Placement::Columns(columns).at(line) })
}

/// Decides whether the empty fields at the end of a line are empty rows or stray separators.
fn size_of_fields<'a>(
    fields: impl DoubleEndedIterator<Item = &'a str> + Clone,
    piece: &Piece,
    context: Context,
    options: &Options,
) -> Result<usize, ReadError> {
    let all = fields.clone().take(options.limit() + 2).count();
    let trailing = fields.clone().rev().take(all).take_while(|field| field.is_empty()).count();
    let trimmed = all - trailing;
    let omits_rows = trailing > 1 || piece.census.tokens < trimmed;
    let needs_all = piece.census.largest > trimmed;
    // A program writes a separator after each number, and a sheet no space after one.
    let is_printed = options.several && (!context.is_last || piece.text.contains(' '));
    match context.size.or(options.size) {
        _ if all > options.limit() + 1 => Err(too_large(options.limit(), piece.line)),
        Some(size) => Ok(size.clamp(trimmed, all)),
        None if trailing == 0 => Ok(all),
        None if (piece.place.is_bracketed || is_printed && !needs_all) && !omits_rows => {
            Ok(trimmed)
        }
        None if (omits_rows || needs_all) && !fields.clone().any(|f| f == "0") => Ok(all),
        None => {
            let advice = "remove the separator at the end, or write 0 for each empty row";
            Err(ReadError::at(
                piece.line,
                format!("this could be a board of {trimmed} or of {all}: {advice}"),
            ))
        }
    }
}

/// A solution that runs on from `first` with no brackets to show its end. It is known by having
/// every column once, and its first line by having one that is out of range for a line alone.
pub(super) fn wrapped(pieces: &mut Pieces, first: &Piece) -> Option<Entry> {
    let (options, mut piece) = (pieces.options, *first);
    (options.several && !first.place.is_bracketed).then_some(())?;
    let (shift, mut columns, mut size) = (u32::from(options.zero_based), Vec::new(), 0);
    while columns.len() < options.limit() {
        for token in tokens(piece.text) {
            columns.push(number(token)?.saturating_add(shift));
        }
        size = size.max(piece.census.largest + shift as usize);
        if columns.len() >= size {
            break;
        }
        piece = pieces.next_if(|next| !next.after_gap && !next.place.is_bracketed)?;
    }
    let is_whole = piece.line > first.line && is_permutation(&columns);
    is_whole.then(|| Placement::Columns(columns).at(first.line))
}

/// One column a line.
pub(super) fn down(pieces: &mut Pieces, title: Option<Piece>) -> Result<Entry, ReadError> {
    let (options, line) = (pieces.options, pieces.peek(0).map_or(1, |first| first.line));
    let (mut written, mut largest) = (Vec::new(), (0, line));
    loop {
        let is_whole = options.several && written.len() >= largest.0.max(4);
        let Some((column, at)) =
            pieces.next_plain_number().or_else(|| next_column(pieces, is_whole))
        else {
            break;
        };
        if written.len() == options.limit() {
            return Err(too_large(options.limit(), line));
        } else if column as usize > largest.0 {
            largest = (column as usize, at);
        }
        written.push(column);
    }
    if let Some(prompt) = title.filter(|title| options.several && title.line + 1 == line)
        && let Some(first) = column_after(&prompt, &written, options)?
    {
        written.insert(0, first);
        largest = largest.max((first as usize, prompt.line));
    }
    // Were a slip taken for a label here, the board would silently lose a row.
    let is_slip = |label: &Piece| {
        label.kind == Kind::Label
            && tokens(label.text).count() == 1
            && !label.text.contains([':', '='])
    };
    if let Some(label) = title.into_iter().chain(pieces.peek(0)).find(is_slip) {
        let problem = "could be a title or a mistyped column: remove or mend it";
        return Err(ReadError::at(label.line, format!("{} {problem}", quote(label.text))));
    }
    let size = written.len();
    options.column(largest.0 as u32, size).map_err(|problem| ReadError::at(largest.1, problem))?;
    let is_size = written[0] as usize == size - 1 && options.size != Some(size);
    let mut columns = written;
    columns.iter_mut().for_each(|column| *column += u32::from(options.zero_based));
    let mut hint = None;
    if is_size && options.size == Some(size - 1) && largest.0 < size {
        columns.remove(0);
    } else if is_size && size == 2 && largest.0 < size && !options.several {
        // The other reading, a board of 2, has no solution.
        hint = Some(Hint::MayBeTwoColumns);
        columns.remove(0);
    } else if is_size && is_permutation(&columns[1..]) {
        let problem =
            "this looks like a size, but columns that are one a line have none: remove it";
        return Err(ReadError::at(line, problem));
    } else if is_size && size > 4 && largest.0 < size {
        hint = Some(Hint::MayStartWithSize(size - 1));
    }
    Ok(Entry { hint, ..Placement::Columns(columns).at(line) })
}

/// A prompt has no line end, so the first column may stand after it. It is taken if `others` are
/// too few without it.
fn column_after(
    prompt: &Piece,
    others: &[u32],
    options: &Options,
) -> Result<Option<u32>, ReadError> {
    let value = prompt.text.rsplit_once([':', '?', '>']);
    let Some(first) = value.and_then(|(_, value)| number(value.trim())) else { return Ok(None) };
    let rows_for = |column: u32| column as usize + usize::from(options.zero_based);
    let size = others.len();
    if others.iter().max().is_some_and(|&largest| rows_for(largest) == size + 1) {
        return Ok(Some(first));
    } else if first as usize == size || rows_for(first) > size + 1 {
        return Ok(None);
    }
    let problem = "could be a label or the first column: give it a line of its own, or remove it";
    Err(ReadError::at(prompt.line, format!("this {first} {problem}")))
}

/// The next lone number and its line, unless a gap after a whole solution starts another.
fn next_column(pieces: &mut Pieces, is_whole: bool) -> Option<(u32, usize)> {
    let is_number = |piece: &Piece| piece.kind == Kind::Number;
    let is_next =
        is_whole && pieces.peek(0)?.after_gap && pieces.peek(1).as_ref().is_some_and(is_number);
    pieces
        .next_if(|piece| is_number(piece) && !is_next)
        .map(|piece| (piece.census.largest as u32, piece.line))
}

/// The `(row, column)` pairs of one list, one line or one paragraph.
pub(super) fn squares(pieces: &mut Pieces, first: Piece) -> Result<Entry, ReadError> {
    let options = pieces.options;
    let is_one_line = pieces.peek(0).is_some_and(|second| second.line == first.line);
    let belongs = |piece: &Piece| {
        let is_near = if is_one_line { piece.line == first.line } else { !piece.after_gap };
        piece.kind == Kind::Pair
            && piece.place.list == first.place.list
            && (is_near || piece.place.list != 0)
    };
    let (mut pairs, mut largest) = (Vec::new(), (0, first.line));
    for Piece { text, line, .. } in
        iter::once(first).chain(iter::from_fn(|| pieces.next_if(belongs)))
    {
        let problem = || ReadError::at(line, format!("{} is not a row and a column", quote(text)));
        let [row, column] = pair(text).ok_or_else(problem)?;
        largest = largest.max((row.max(column), line));
        pairs.push([row, column].map(|number| number.saturating_add(options.zero_based.into())));
    }
    options
        .column(largest.0, pairs.len())
        .map_err(|problem| ReadError::at(largest.1, format!("row or {problem}")))?;
    // A row that is given twice leaves another empty.
    let mut columns = vec![0; pairs.len()];
    for [row, column] in pairs.into_iter().filter(|&[row, _]| row > 0) {
        columns[row as usize - 1] = column;
    }
    Ok(Placement::Columns(columns).at(first.line))
}

/// Whether `columns` are 1 to their number, in some order.
fn is_permutation(columns: &[u32]) -> bool {
    let mut unused = vec![true; columns.len()];
    let mut take = |column: u32| unused.get_mut(column.checked_sub(1)? as usize).map(mem::take);
    columns.iter().all(|&column| take(column) == Some(true))
}

fn column(field: &str, size: usize, options: &Options) -> Result<u32, String> {
    match number(field).filter(|_| !field.ends_with(char::is_alphabetic)) {
        Some(number) => options.column(number, size),
        None if field.is_empty() => Ok(0),
        None => Err(format!("{} is not the number of a column", quote(field))),
    }
}
