//! Where a FEN, a JSON object or Essence parameters start. These are not cut into pieces.

use super::options::Options;
use super::tokens::tokens;

pub(crate) const ESSENCE_LISTS: [&str; 3] = ["blocks", "init", "diags"];

/// The part of `text` from the start of a FEN, if there is one.
pub(crate) fn find_fen(text: &str, is_alone: bool) -> Option<&str> {
    let slash = text.find('/')?;
    let start = text[..slash].rfind([' ', '\t', '"', '\'', ',', ';']).map_or(0, |at| at + 1);
    let field = tokens(&text[start..]).next()?;
    let is_fen = |c: char| c.is_ascii_digit() || "/pnbrqk".contains(c.to_ascii_lowercase());
    let slips = field.chars().filter(|&c| !is_fen(c)).take(3).count();
    // With more ranks than a date has, a stray character is a slip and not a label.
    let is_found = match field.matches('/').take(3).count() {
        _ if !field.contains(char::is_alphanumeric) => false,
        3 => slips < 3,
        _ => slips == 0 && is_alone && tokens(&text[..start]).all(|word| word == "FEN"),
    };
    is_found.then_some(&text[start..])
}

/// The length of the object that starts `text`, if it has keys. Among solutions, one with none
/// of our keys is only brackets and labels.
pub(crate) fn length_of_json(text: &str, options: &Options) -> Option<usize> {
    let key = text.strip_prefix('{')?.trim_start().trim_start_matches(['"', '\'']);
    key.starts_with(char::is_alphabetic).then_some(())?;
    let object = &text[..text.find('}').map_or(text.trim_end().len(), |end| end + 1)];
    let has_no_other =
        || object.split('"').skip(1).step_by(2).all(|key| ["n", "queens"].contains(&key));
    let is_ours = !options.several
        || ["\"columns\"", "\"blocked\""].iter().any(|key| object.contains(key))
        || object.contains("\"n\"") && !object.contains('[')
        // Other programs give `queens` other meanings.
        || object.contains("\"n\"") && has_no_other() && object.split(']').next()?.matches('[').count() == 2
            && object.split('[').nth(2)?.split(']').next()?.matches(',').count() == 1;
    (is_ours && object.contains(':')).then_some(object.len())
}

pub(crate) fn starts_essence(mut text: &str) -> bool {
    let words = [(); 6].map(|()| essence_token(&mut text).unwrap_or(""));
    // `n = 8` may also be the size above a grid.
    match words[if words[..2] == ["n", "="] { 3 } else { 0 }..] {
        ["letting", ..] | ["numdiags", "=", ..] => true,
        ["language", name, ..] => name.eq_ignore_ascii_case("essence"),
        [name, "=", "[", ..] => ESSENCE_LISTS.contains(&name),
        ref rest => rest.starts_with(&["n", "="]) && rest.len() == 3,
    }
}

/// Takes a word, a number or one sign, after any white space, `$` comments or Markdown fence.
pub(crate) fn essence_token<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let mut start = rest.trim_start();
    while start.starts_with(['$', '`']) {
        start = start.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
    }
    let word = start.find(|c: char| !c.is_alphanumeric()).unwrap_or(start.len());
    let token;
    (token, *rest) = start.split_at(word.max(start.chars().next()?.len_utf8()));
    Some(token)
}
