//! The parameter files of CSPLib problems 079 and 080: `letting n = 28`, and lists of pairs.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{new_board, parse_size};
use crate::board::Board;
use crate::read::error::{ReadError, quote};
use crate::read::text::row::Row;
use crate::read::text::wholes::{ESSENCE_LISTS as LISTS, essence_token};

pub(super) fn read(file: &Row) -> Result<Board, ReadError> {
    let mut tokens = Tokens { file: *file, last: file.text, rest: file.text };
    if tokens.accept("language") {
        tokens.rest = tokens.rest.trim_start_matches(|c| c != '\n');
    }
    // The size may come last.
    let mut ahead = tokens;
    ahead.find(|&token| token == "n").ok_or_else(|| ahead.fault("n is never given"))?;
    ahead.expect("=", |token| token == "=" || token == "be")?;
    let (digits, line) = (ahead.expect("a number", is_digits)?, file.line_of(ahead.last));
    let mut board = new_board(parse_size(digits, Board::MAX_SIZE, line)?.size, line)?;

    let (is_name, mut given) =
        (|name: &str| name == "n" || name == "numdiags" || LISTS.contains(&name), BTreeMap::new());
    while tokens.accept("letting") || { tokens }.next().is_some() {
        let name = tokens.expect("n, blocks, init, diags or numdiags", is_name)?;
        tokens.expect("=", |token| token == "=" || token == "be")?;
        let value = if LISTS.contains(&name) {
            list(name, &mut tokens, &mut board)?
        } else {
            tokens.number()?
        };
        if given.insert(name, value).is_some() {
            return Err(file.fault(name, format!("{name} is given twice")));
        }
    }
    let diagonals = given.get("diags").unwrap_or(&0);
    match given.get_key_value("numdiags") {
        _ if !LISTS.iter().any(|name| given.contains_key(name)) => {
            Err(tokens.fault("the input ends without blocks, init or diags"))
        }
        Some((name, count)) if count != diagonals => {
            Err(file.fault(name, format!("numdiags is {count}, but diags has {diagonals}")))
        }
        _ => Ok(board),
    }
}

/// The lines of `text` that belong to the form. Its comments do, unless reading is `strict`.
pub(super) fn statements(text: &str, strict: bool) -> impl Iterator<Item = &str> {
    let is_read = |line: &&str| {
        !line.trim_start().starts_with("language") || line.split_whitespace().count() < 4
    };
    text.lines().filter_map(move |line| {
        let code = line.split(['$', '`']).next().filter(is_read)?;
        Some(if strict || line[code.len()..].starts_with('`') { code } else { line })
    })
}

/// Puts `[[a, b], …]` on `board`, and returns its length.
fn list(name: &str, tokens: &mut Tokens, board: &mut Board) -> Result<usize, ReadError> {
    let (size, mut length, mut diagonals) = (board.size(), 0, BTreeSet::new());
    tokens.sign("[")?;
    while (length == 0 || tokens.accept(",")) && tokens.accept("[") {
        let pair @ [a, b] = [tokens.number()?, tokens.sign(",").and_then(|()| tokens.number())?];
        let off_board = |first| {
            tokens.fault(&format!(
                "{pair:?} is off a board of {size}, where {name} counts from {first}"
            ))
        };
        match name {
            "blocks" => {
                board.block(a.wrapping_sub(1), b.wrapping_sub(1)).map_err(|_| off_board(1))?
            }
            "init" => board.place(a, b).map_err(|_| off_board(0))?,
            _ if a < (2 * size).saturating_sub(1) && b < 2 => drop(diagonals.insert((a, b == 1))),
            _ => Err(tokens.fault(&format!(
                "{pair:?} is not the index and kind of a diagonal on a board of {size}"
            )))?,
        }
        tokens.close()?;
        length += 1;
    }
    for row in 0..size {
        for &(index, rising) in diagonals.range((row, false)..(row + size, false)) {
            let column = if rising { index - row } else { row + size - 1 - index };
            board.block(row, column).expect("these diagonals cross this row");
        }
    }
    tokens.close().map(|()| length)
}

fn is_digits(token: &str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_digit())
}

#[derive(Clone, Copy)]
struct Tokens<'a> {
    file: Row<'a>,
    last: &'a str,
    rest: &'a str,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.last = essence_token(&mut self.rest)?;
        Some(self.last)
    }
}

impl<'a> Tokens<'a> {
    fn fault(&self, problem: &str) -> ReadError {
        self.file.fault(self.last, problem)
    }

    fn accept(&mut self, wanted: &str) -> bool {
        { *self }.next() == Some(wanted) && self.next().is_some()
    }

    fn expect(&mut self, wanted: &str, fits: impl Fn(&str) -> bool) -> Result<&'a str, ReadError> {
        match self.next() {
            Some(token) if fits(token) => Ok(token),
            Some(token) => Err(self.fault(&format!("expected {wanted}, found {}", quote(token)))),
            None => Err(self.fault(&format!("expected {wanted}, but the input ends"))),
        }
    }

    fn sign(&mut self, sign: &str) -> Result<(), ReadError> {
        self.expect(sign, |token| token == sign).map(drop)
    }

    fn number(&mut self) -> Result<usize, ReadError> {
        let digits = self.expect("a number", is_digits)?;
        digits.parse().map_err(|_| self.fault(&format!("{} is too large", quote(digits))))
    }

    /// The end of a list, which may state its index domain first: `; int(1..2)]`.
    fn close(&mut self) -> Result<(), ReadError> {
        if self.accept(";") {
            self.sign("int").and_then(|()| self.sign("("))?;
            while self.expect(")", |token| is_digits(token) || ".)".contains(token))? != ")" {}
        }
        self.sign("]")
    }
}
