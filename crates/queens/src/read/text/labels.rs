//! Telling data from the labels around it. In doubt it is data, which is then read or refused.

use super::cells::Cell;
use super::census::Census;
use super::options::Options;
use super::row::{Kind, Lead, Row};
use super::scan::offset;
use super::tokens::{delimiter, is_number, is_padding, is_separator, pair, tokens};

/// What could be data in `piece`.
pub(crate) fn data<'a>(piece: Row<'a>, ends_line: bool, options: &Options) -> Option<Row<'a>> {
    let Row { text, lead, is_alone, is_bracketed, list, census, .. } = piece;
    let (Census { tokens, numbers, has_word, .. }, several) = (census, options.several);
    let is_remark = has_word || lead != Lead::Nothing && !is_bracketed;
    let is_last_value = lead == Lead::Mark && ends_line;
    let is_value = is_bracketed || is_last_value || list != 0 && (tokens > 1 || ends_line);
    // What is left of a map, of a pair such as `(5, x)`, or of a list, as in `Board 3: [5]`.
    let is_remnant = || match (tokens, numbers) {
        (1, 1) => several && is_last_value,
        (2, 1) => several && text.contains(','),
        _ => text.split(',').skip(1).take(2).any(|entry| pair(entry).is_some()),
    };
    let is_data = match numbers {
        _ if tokens == 0 => (is_bracketed || is_alone && list == 0) && delimiter(text).is_some(),
        _ if tokens > options.limit() => true,
        _ if is_remark && is_figure(&piece, options) => false,
        _ if census.has_list => return Some(list_among_words(&piece, options).unwrap_or(piece)),
        _ if is_bracketed && is_remnant() => true,
        // A program may print what it returns, such as `True` or `None`.
        1 if several && is_alone && text.trim().chars().all(char::is_alphabetic) => false,
        _ if has_word => starts_with_row(text, options),
        _ if is_alone || is_bracketed && list != 0 && lead != Lead::Words => true,
        // A range in a prompt, as in `Size (1 - 20):` or `Size (1-10):`, is no list and no row.
        2.. if numbers > 2 || tokens == 2 || lead != Lead::Words || list != 0 => {
            is_value && (several || lead == Lead::Nothing)
        }
        _ => {
            is_value
                && (ends_line || lead != Lead::Words || list != 0)
                && is_drawing(&piece, options)
        }
    };
    is_data.then_some(piece)
}

/// `1,234,567` is one number, and neither a date nor `8 x 8` is columns.
fn is_figure(&Row { text, census, .. }: &Row, options: &Options) -> bool {
    let is_group = |rest: &&str| rest.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3;
    let groups = text.split(',').skip(1).take(6).filter(is_group).count();
    let is_date = census.numbers < 6 && (1900..2200).contains(&census.largest);
    let is_size =
        census.tokens == 3 && text.split_once(" x ").is_some_and(|(a, b)| a.trim() == b.trim());
    // With one slip, three numbers are a list only of four.
    let is_prose = census.numbers == 3
        && !census.has_run
        && (census.largest > 4 || !options.several && census.tokens > 4);
    let is_title = is_prose || !options.several && census.largest > census.tokens;
    groups > 0 && census.numbers <= 6.min(groups + 2) || is_date || is_title || is_size
}

/// Whether four cells or more, with a queen among them, stand before a remark.
fn starts_with_row(text: &str, options: &Options) -> bool {
    let mut cells =
        tokens(text).take_while(|token| options.cells.cover(token)).flat_map(str::chars);
    let is_queen = |symbol| symbol != '1' && options.cells.of(symbol) == Some(Cell::Queen);
    cells.clone().nth(3).is_some() && cells.any(is_queen)
}

/// Whether it is four cells or more.
fn is_drawing(piece: &Row, options: &Options) -> bool {
    let width = match delimiter(piece.text) {
        Some(between) => piece.text.split(between).take(4).count(),
        None => piece.text.trim_matches(is_padding).chars().take(4).count(),
    };
    (width > 3 || piece.census.tokens > 1 && piece.census.numbers == 0)
        && tokens(piece.text).all(|token| options.cells.cover(token))
}

/// The solution in `piece`, if it has labels that no mark or bracket sets off. One word after a
/// list is no label, since it could be a mistyped column.
fn list_among_words<'a>(piece: &Row<'a>, options: &Options) -> Option<Row<'a>> {
    let text = Some(piece.text).filter(|_| options.several && !piece.is_bracketed)?;
    let trimmed =
        |list| Row { lead: Lead::Words, is_alone: false, ..piece.with_text(list, options) };
    // `1. 2 4 1 3` is numbered, unlike NumPy's `2. 4. 1. 3.`.
    if let Some((index, list)) = text.split_once('.').filter(|(_, list)| list.starts_with(' '))
        && is_number(index.trim_start())
        && !list.contains('.')
    {
        return Some(trimmed(list));
    }
    let (mut start, mut end, mut length) = (0, 0, 0);
    for token in tokens(text).take_while(|_| piece.census.numbers < piece.census.tokens) {
        match (is_number(token), length) {
            (true, _) => (end, length) = (offset(token, text) + token.len(), length + 1),
            (false, ..3) => (start, length) = (offset(token, text) + token.len(), 0),
            (false, _) => break,
        }
    }
    let is_label = |text: &str, edge: Option<&str>| {
        let census = piece.with_text(text, options).census;
        edge.is_none_or(|edge| {
            !is_number(edge) && !census.has_list && (census.has_word || edge.starts_with('#'))
        })
    };
    let (before, list, after) =
        (&text[..start], text.get(start..end).filter(|_| length >= 3)?, &text[end..]);
    let is_after_comma = after.starts_with(',') && !list.contains(',');
    let is_set_off = (tokens(after).count() != 1 || is_after_comma)
        && !list.trim_start_matches(is_padding).starts_with([',', ';']);
    let has_labels =
        is_label(before, tokens(before).next()) && is_label(after, tokens(after).last());
    (is_set_off && has_labels).then(|| trimmed(list))
}

/// What `row` is, as far as it shows by itself.
pub(crate) fn kind(row: &Row, options: &Options) -> Kind {
    let (Census { tokens, numbers, .. }, text) = (row.census, row.text.trim());
    // A list may start with empty fields.
    let is_list = row.census.is_from_sheet || row.text.starts_with([',', ';']);
    let start = row.text.trim_start_matches(if is_list { is_padding } else { is_separator });
    let is_number = numbers == 1 && start.starts_with(char::is_numeric);
    let is_value = is_number && row.lead != Lead::Nothing;
    match tokens {
        0 => Kind::Empty,
        1 if is_number && row.is_alone => Kind::Number,
        _ if numbers > 2 || row.is_bracketed || delimiter(row.text) == Some("\t") => Kind::Items,
        1 if is_value => Kind::Rule,
        _ if is_rule(text, options) || options.several && is_index_or_time(text) => Kind::Rule,
        _ => Kind::Items,
    }
}

/// `+---+---+`, `|---|---|`, or signs that repeat, as `----` and `-*-*` do.
fn is_rule(text: &str, options: &Options) -> bool {
    let is_stroke = |c| "+~^/\\%@".contains(c) && options.cells.named(c).is_none();
    let text = if text.starts_with('~') { text.trim_end_matches(is_separator) } else { text };
    let signs = text.chars().filter(|&c| c != ' ');
    let repeats = || signs.clone().zip(signs.clone().skip(2)).all(|(sign, later)| sign == later);
    let is_joined =
        || text.matches(is_stroke).nth(1).is_some() || text.contains("--") && text.contains('|');
    let is_dotted = || options.several && signs.clone().all(|c| c == '.');
    signs.clone().all(|c| "-_*#|<".contains(c) || is_stroke(c)) && (repeats() || is_joined())
        || is_dotted()
}

/// `#2`, `2-`, `--- 2 ---`, `2/92`, `0.01` or `2 s`.
fn is_index_or_time(text: &str) -> bool {
    let is_count = |text: &str| text.len() < 8 && text.parse::<u32>().is_ok();
    let (seconds, middle) = (text.trim_end_matches([' ', 's']), text.trim_matches(['-', '*', '#']));
    let is_time = |time: f64| seconds != text || time.fract() > 0.0 && !text.starts_with('.');
    text.strip_prefix('#').or(text.strip_suffix('-')).is_some_and(is_count)
        || text.len() > middle.len() + 3 && middle.starts_with(' ') && is_count(middle.trim())
        || text.split_once('/').is_some_and(|(index, all)| is_count(index) && is_count(all))
        || seconds.parse().is_ok_and(is_time)
}
