//! Telling data from the labels around it. In doubt it is data, which is then read or refused.

use super::entry::Options;
use super::tokens::{Census, cell, is_padded, is_padding, number, pair, tokens};

/// What comes before a piece of text on its line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum After {
    NoLabel,
    /// A label that ends in `:`, `=` or the like.
    Colon,
    Text,
}

/// Where a piece of text stands.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) after: After,
    pub(super) follows_data: bool,
    pub(super) ends_line: bool,
    pub(super) is_alone: bool,
    /// Whether it has brackets of its own.
    pub(super) is_bracketed: bool,
    /// The same for all members of one list in brackets, and 0 outside them.
    pub(super) list: usize,
}

pub(super) fn is_data(text: &str, census: &Census, place: Place, options: &Options) -> bool {
    let Census { tokens, words, numbers, cells, foreign, largest, .. } = *census;
    let (several, is_bare) = (options.several, place.after == After::NoLabel);
    // In `Nodes: 1,234,567` there is one number.
    let is_thousands =
        |rest: &&str| rest.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3;
    let is_remark = numbers < 7 && (words > 0 || !is_bare && !place.is_bracketed);
    let groups = if is_remark { text.split(',').skip(1).filter(is_thousands).count() } else { 0 };
    if groups > 0 && numbers <= groups + 2 {
        return false;
    } else if census.holds_data() || tokens > options.limit() {
        // A board's title may have a date in it, which cannot be columns.
        let is_title = !several && !place.is_bracketed && (words > 0 || !is_bare);
        return !(is_title && largest > tokens);
    }
    let is_last_value = place.after == After::Colon && place.ends_line;
    let is_value = place.is_bracketed || place.list != 0 || is_last_value;
    let is_row = foreign == 0
        && (cells >= 4
            || text.matches('|').nth(3).is_some()
            || is_bare && place.is_bracketed && numbers == 0);
    let is_short_list = numbers >= 2 && (several || is_bare);
    // What is left of a pair, as in `(5, x)`, or of a list, as in `Board 3: [5]`.
    let is_remnant = several
        && place.is_bracketed
        && numbers == 1
        && match tokens {
            1 => place.after != After::Text && (place.list != 0 || is_last_value),
            2 => {
                text.contains(',')
                    && (place.after != After::Text || place.list != 0 || place.follows_data)
            }
            _ => false,
        };
    let is_mark = || cells == 0 && text.trim().len() < 5 && !text.contains(char::is_alphanumeric);
    let is_unworded = || words == 0 && !(several && (is_counter_or_time(text.trim()) || is_mark()));
    is_remnant || (place.is_alone || is_value && (is_row || is_short_list)) && is_unworded()
}

/// `#2`, `2-`, `--- 2 ---`, `2/92`, `0.01` or `2 s`.
fn is_counter_or_time(text: &str) -> bool {
    let is_count = |text: &str| text.len() < 8 && text.parse::<u32>().is_ok();
    let (seconds, middle) = (text.trim_end_matches([' ', 's']), text.trim_matches(['-', '*', '#']));
    text.strip_prefix('#').or(text.strip_suffix('-')).is_some_and(is_count)
        || text.len() > middle.len() + 3 && middle.starts_with(' ') && is_count(middle.trim())
        || text.split_once('/').is_some_and(|(index, all)| is_count(index) && is_count(all))
        || seconds
            .parse::<f64>()
            .is_ok_and(|time| seconds != text || time.fract() > 0.0 && !text.starts_with('.'))
}

/// Whether all of `text` but `run` is a label that no colon or bracket sets off. One word after
/// a list is not, since it could be a mistyped column.
pub(super) fn surrounds(text: &str, run: &str, options: &Options) -> bool {
    let (before, rest) = text.split_at(run.as_ptr().addr() - text.as_ptr().addr());
    let census = |text| Census::of(text, &options.cells, options.limit());
    let (before, after) = (before.trim_matches(is_padding), &rest[run.len()..]);
    let is_label = |text, edge: Option<&str>| {
        let whole = census(text);
        whole.words > 0 && !whole.holds_data() && edge.is_some_and(|edge| number(edge).is_none())
    };
    let is_led = !before.ends_with([',', ';']) && is_label(before, tokens(before).next())
        || before.starts_with('#') && is_counter_or_time(before);
    match tokens(after).take(2).count() {
        0 => is_led,
        1 => false,
        _ => (is_led || before.is_empty()) && is_label(after, tokens(after).last()),
    }
}

/// A line such as `+---+---+` or `=====`, or the fence of a Markdown block. One such as `----`
/// could be a row, and is left for the grid to judge.
pub(super) fn is_rule(line: &str, options: &Options) -> bool {
    let is_drawn =
        |c| "-_*# ".contains(c) || "+|=~:<>^/\\%@".contains(c) && options.cells.named(c).is_none();
    let is_joined = || ["+-", "-+", "++", "|--", "--|"].iter().any(|joint| line.contains(joint));
    line.chars().all(is_drawn)
        && (line.contains(['=', '~', '^', '/', '\\', '%', '@']) || is_joined())
        || line.strip_prefix("```").is_some_and(|name| name.chars().all(char::is_alphanumeric))
}

/// Whether `text` is a map from rows to columns, such as the inside of `{0: 1, 1: 3}`.
pub(super) fn is_map(text: &str) -> bool {
    let is_entry = |entry: &str| entry.contains([':', '=', '/', '-']) && pair(entry).is_some();
    text.split(',').nth(2).is_some() && text.split(',').take(2).any(is_entry)
}

/// What stands between rows, if the data has several: `0 1; 0 0`, or `.Q, ..`, for which a
/// space stands for any separator.
pub(super) fn row_separator(
    text: &str,
    census: &Census,
    place: Place,
    options: &Options,
) -> Option<char> {
    let Census { tokens: count, cells, foreign, .. } = *census;
    if census.words > 0 {
        return None;
    }
    let first_field = |between| text.split(between).find(|field| tokens(field).next().is_some());
    let width = |between| first_field(between).map_or(0, |field| tokens(field).take(count).count());
    let has_commas = text.contains(',') || text.contains(';');
    let is_between_rows = |&between: &char| {
        has_commas
            && (between != '|' || place.is_bracketed)
            && text.contains(between)
            && width(between) > 1
    };
    let is_string = |token: &str| {
        let is_bits = (is_padded(token) || cells == count * count)
            && (token.len() > 2 || count == 2 && text.contains(['"', '\'']));
        let is_cells = token.chars().all(|symbol| options.cells.of(symbol).is_some());
        is_cells && cell(token, &options.cells).is_none() && (number(token).is_none() || is_bits)
    };
    let may_be_strings = has_commas || place.is_bracketed || place.after != After::NoLabel;
    ['|', ';', ','].into_iter().find(is_between_rows).or_else(|| {
        if may_be_strings
            && (count > 1 || has_commas)
            && 2 * foreign < count
            && tokens(text).next().is_some_and(is_string)
        {
            return Some(' ');
        }
        // Lines in one pair of brackets are one wrapped list, unless each is whole in itself.
        let line = first_field('\n').filter(|line| line.len() < text.len())?;
        let width = width('\n');
        let is_whole = match foreign {
            0 => {
                count == width * width
                    || line.split([',', ';']).count() == text.trim().lines().count()
            }
            _ => {
                width > 1
                    && census.largest <= width
                    && count % width == 0
                    && !line.trim_end().ends_with(',')
            }
        };
        (is_whole && (width > 1 || line.matches([',', ';']).count() > 1)).then_some('\n')
    })
}
