//! The symbols with which solutions are drawn, where they are not the usual ones.

use std::collections::{BTreeMap, BTreeSet};

use crate::read::error::ReadError;
use crate::read::memory::reserve_text;
use crate::read::text::cells::{Cell, Cells};
use crate::read::text::tokens::{is_separator, tokens};

/// The first grid is looked for in this many lines, and in this many parts of each.
const LINES: usize = 200;
const PARTS: usize = 16;

/// What the rows of one grid have in common.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Drawing {
    queen: char,
    free: Vec<char>,
    width: usize,
}

/// The cells of the first grid in `text`, unless they are the usual ones. A grid shows by three
/// rows that differ only in the place of their queen.
pub(crate) fn infer(text: &str) -> Option<Cells> {
    let mut places = BTreeMap::<_, BTreeSet<_>>::new();
    let rows = text.lines().take(LINES).flat_map(|line| {
        // A row may follow a label or its number, or be one of several on its line.
        let starts = [':', ' '].map(|end| line.trim_start().split_once(end).map_or("", |it| it.1));
        let parts = [']', ';'].into_iter().flat_map(|end| line.split(end).take(PARTS));
        let parts = parts.filter(|part| part.len() < line.len()).chain(tokens(line).take(PARTS));
        [line].into_iter().chain(starts).chain(parts)
    });
    let (Drawing { queen, free, .. }, _) = rows.filter_map(row).find(|(drawing, place)| {
        let places = places.entry(drawing.clone()).or_default();
        places.insert(*place) && places.len() == 3
    })?;
    Some(Cells::drawn(queen, &free)).filter(|cells| !cells.are_usual())
}

/// How `text` is drawn and where its queen is, if it could be a row. A usual queen may have two
/// kinds of free square, as on a chequered board. Any other is the rarer of two symbols.
fn row(text: &str) -> Option<(Drawing, usize)> {
    let (mut tally, mut width) = (Vec::<(char, usize, usize)>::new(), 0);
    for symbol in Some(text).filter(|text| text.len() > 3)?.chars() {
        match tally.iter_mut().find(|(known, ..)| *known == symbol) {
            Some((_, count, _)) => *count += 1,
            None if "|,;\t]".contains(symbol) => {}
            None if is_separator(symbol) || "(){}".contains(symbol) => continue,
            None => tally.push((symbol, 1, width)),
        }
        width += 1;
        if tally.len() > 3 {
            return None;
        }
    }
    let is_usual = |symbol| Cells::default().of(symbol) == Some(Cell::Queen);
    tally.sort_by_key(|&(symbol, count, _)| (!is_usual(symbol), count));
    let (&(queen, count, place), others) = tally.split_first()?;
    let squares: usize = others.iter().map(|&(_, count, _)| count).sum();
    let mut free: Vec<_> = others.iter().map(|&(symbol, ..)| symbol).collect();
    free.sort_unstable();
    let is_row = count == 1
        && (squares > 2 || squares == 0 && width > 3)
        && (free.len() < 2 || is_usual(queen))
        && !free.iter().any(|&symbol| is_usual(symbol) || matches!(symbol, '1'..='9'));
    is_row.then_some((Drawing { queen, free, width }, place))
}

/// `text` with stand-ins in its rows, if `cells` has a symbol such as `=` that would cut a line.
pub(crate) fn respell(text: &str, cells: &Cells) -> Result<Option<String>, ReadError> {
    if !cells.need_stand_ins() {
        return Ok(None);
    }
    let mut respelled = String::new();
    for line in text.split_inclusive('\n') {
        let label = line.trim_end_matches(|c| is_separator(c) || cells.of(c).is_some());
        let row = &line[label.len()..];
        let is_row = row.contains(|c| cells.of(c) == Some(Cell::Queen))
            && row.contains(|c| cells.of(c) == Some(Cell::Free))
            && row.matches(|c| cells.of(c).is_some()).count() > 3;
        reserve_text(&mut respelled, 3 * line.len())?;
        respelled += label;
        respelled.extend(row.chars().filter_map(|c| if is_row { cells.plain(c) } else { Some(c) }));
    }
    Ok(Some(respelled))
}
