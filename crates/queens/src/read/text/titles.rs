//! Titles at the top that would be taken for data further down: `Test 1 2 3` or `Puzzle :(`.

use super::census::Census;
use super::options::Options;
use super::scan::{numbers, occurrences};
use super::tokens::{is_separator, tokens};

/// Whether `line`, above which there is no data, is one. `below` is the rest of the text.
pub(crate) fn is_title(line: &str, below: &str, options: &Options) -> bool {
    let has_word = |text| Census::of(text, &options.cells, 16).has_word;
    let next = below.trim_start().lines().next().unwrap_or("");
    let heads_data =
        || next.starts_with('{') || next.contains('/') || !next.is_empty() && !has_word(next);
    let is_counting = || numbers(line).zip(1..).all(|(digits, at)| digits.parse() == Ok(at));
    let has_mark = || line.contains([':', '=', '>', '?', '(', '[', '{']);
    let is_rating = || line.trim_end_matches(is_separator).trim_end_matches('*').ends_with(": ");
    // The second field of a sheet's column names is one of them.
    let are_names =
        || line.split([',', ';', '\t', '|']).nth(1).is_some_and(|it| tokens(it).count() == 1);
    tokens(line).next().is_some_and(|first| first == "$" || has_word(first))
        && match numbers(line).take(33).count() {
            ..3 => {
                has_stray_bracket(line, below)
                    || is_rating() && options.cells.are_usual() && heads_data()
            }
            // No board of 3 has a solution, but `1 2 3 4` may be meant as one.
            3 if is_counting() && !line.contains('/') => heads_data(),
            _ if has_mark() || are_names() || line.contains('/') => false,
            count if options.several => {
                let is_alike =
                    numbers(next).take(34).count() == count && !next.contains([':', '/']);
                is_counting() && heads_data() && !is_alike
            }
            _ => true,
        }
}

/// One bracket that pairs with none, unless it stands where a list would open.
fn has_stray_bracket(line: &str, below: &str) -> bool {
    let mut brackets = line.match_indices(['(', '[', '{', ')', ']', '}']);
    let (Some((at, bracket)), None) = (brackets.next(), brackets.next()) else { return false };
    let Some(kind) = "([{".find(bracket) else { return bracket != ")" && !line.contains(':') };
    let before = &line[..at];
    let is_aside = before.ends_with(' ')
        && at + 1 < line.len()
        && !before.trim_end().ends_with([':', '=', '>']);
    !line[at..].contains(|c: char| c == ':' || c.is_numeric())
        && (is_aside || bracket == "(" && before.ends_with([':', ';', '-']))
        && occurrences(below, b")]}"[kind]) <= occurrences(below, b"([{"[kind])
}
