//! What the text around boards may not hold: another size, or a board that was not read.

use queens_core::{MAX_SIZE, tables};

use super::error::ReadError;
use super::ledger::{Ledger, pieces};
use super::lost::Opening;
use super::text::options::Options;
use super::text::scan::offset;
use super::text::sizes;

/// Checks and records the text between two boards of `size`, either of which may be missing.
pub(super) fn pass<'a>(
    gap: &'a str,
    [above, below]: [Option<Opening>; 2],
    size: usize,
    options: &Options,
    ledger: &mut Ledger<'a>,
) -> Result<(), ReadError> {
    if gap == "\n" || pieces(gap).next().is_none() {
        return Ok(());
    }
    let is_top = offset(gap, ledger.text) == 0;
    let is_lost = |line: &&str| {
        [above, below].iter().flatten().any(|board| board.is_like(line, size))
            && pieces(line).any(|piece| !sizes::is_all_of(piece, size, is_top))
    };
    // The ends of the gap share their lines with the boards, and a label may head the next line.
    let mut whole = gap.trim_end_matches(|c| c != '\n').trim_end();
    if below.is_some_and(|below| !below.has_label()) && whole.ends_with([':', '=', '[']) {
        whole = whole.trim_end_matches(|c| c != '\n');
    }
    if let Some(line) = whole.split('\n').skip((!is_top).into()).find(is_lost) {
        return Err(ledger.fault(line, "begins as a board near it does, but cannot be read as one"));
    } else if let Some((stated, label)) = other_size(gap, size, options) {
        let problem = format!("gives the size {stated}, but what was read has size {size}");
        return Err(ledger.fault(label, &problem));
    }
    ledger.pass(gap, Some(size));
    Ok(())
}

/// A size that `gap` states, unless it also states `size`, or so many that it is a table.
fn other_size<'a>(gap: &'a str, size: usize, options: &Options) -> Option<(usize, &'a str)> {
    // A prompt has no line end, so a first index or a total may stand where its answer would.
    // A program may also say that 2 and 3 have no solution.
    let is_output = |number: usize| {
        let is_total = tables::total(size) == Some(number as u64);
        let is_unsolved = number < 4 && gap.contains("o solution");
        options.several
            && (number == 1 || is_unsolved || is_total && !(4..=MAX_SIZE).contains(&number))
    };
    let mut others = Vec::new();
    for label in pieces(gap) {
        for stated in sizes::stated(label, options.several) {
            if stated == size || others.len() > 2 {
                return None;
            } else if stated > 0
                && !is_output(stated)
                && others.iter().all(|&(other, _)| other != stated)
            {
                others.push((stated, label));
            }
        }
    }
    others.pop().filter(|_| others.len() < 2)
}

/// Refuses a line that could be a solution in a form that is not read, as `Solution: 2413` could.
pub(super) fn refuse_unread_solution(ledger: &Ledger) -> Result<(), ReadError> {
    let is_unit = |word: &str| {
        let unit = word.trim_matches(|c: char| !c.is_alphabetic());
        ["s", "ms", "us", "µs", "ns"].contains(&unit) || unit.contains("sec")
    };
    let is_time_or_date = |word: &str| {
        word.trim_end_matches(['.', ':']).contains(['.', ':'])
            || word.matches(['-', '/']).count() == 2
            || is_unit(word)
    };
    let unread = ledger.text.lines().find(|line| {
        let words = line.split_whitespace();
        let pairs = words.clone().zip(words.skip(1).chain([""]));
        let others = pairs.filter(|&(word, next)| !is_time_or_date(word) && !is_unit(next));
        others.flat_map(|(word, _)| word.matches(char::is_numeric)).nth(3).is_some()
    });
    let problem = "could be a solution, but not in a form that is read";
    unread.map_or(Ok(()), |line| Err(ledger.fault(line, problem)))
}
