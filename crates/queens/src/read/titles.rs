//! Titles at the top that would be taken for data further down: `Test 1 2 3` or `Puzzle :(`.

use super::census::Census;
use super::entry::Options;
use super::text::{numbers, occurrences};
use super::tokens::tokens;

/// Whether `line`, above which there is no data, is one. `below` is the rest of the text.
pub(super) fn is_title(line: &str, below: &str, options: &Options) -> bool {
    let has_word = |text| Census::of(text, &options.cells, 16).has_word;
    let next = below.trim_start().lines().next().unwrap_or("");
    let is_counting = || numbers(line).zip(1..).all(|(digits, at)| digits.parse() == Ok(at));
    let heads_data = || !next.is_empty() && (next.starts_with('{') || !has_word(next));
    tokens(line).next().is_some_and(|first| first == "$" || has_word(first))
        && match numbers(line).take(4).count() {
            0 => has_stray_bracket(line, below),
            1 | 2 => false,
            _ if line.contains('/') => false,
            // No board of 3 has a solution, but `1 2 3 4` may be meant as one.
            3 if is_counting() => heads_data(),
            // A board's label ends in a mark or a bracket, and a sheet's column names in neither.
            _ => {
                let is_names = line.split([',', ';', '\t', '|']).nth(1).is_some_and(|name| {
                    tokens(name).count() == 1 && tokens(line).nth(1) == tokens(name).next()
                });
                !options.several && !is_names && !line.contains([':', '=', '>', '?', '(', '[', '{'])
            }
        }
}

/// One bracket that pairs with none, unless it stands where a list would open.
fn has_stray_bracket(line: &str, below: &str) -> bool {
    let mut brackets = line.match_indices(['(', '[', '{', ')', ']', '}']);
    let (Some((at, bracket)), None) = (brackets.next(), brackets.next()) else { return false };
    let Some(kind) = "([{".find(bracket) else { return true };
    let before = &line[..at];
    let is_aside = before.ends_with(' ') && !before.trim_end().ends_with([':', '=', '>']);
    !line[at..].contains(':')
        && (is_aside || bracket == "(" && before.ends_with([':', ';', '-']))
        && occurrences(below, b")]}"[kind]) <= occurrences(below, b"([{"[kind])
}
