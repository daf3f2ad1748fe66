//! The parameter files of CSPLib problems 079 and 080: `letting n = 28`, and lists of pairs.

use std::collections::BTreeSet;

use super::decode::line_ends;
use super::entry::{Entry, Placement, Stated, new_board, parse_size};
use super::error::{ReadError, quote};
use crate::board::Board;

const LISTS: [&str; 3] = ["blocks", "init", "diags"];

pub(super) fn starts_at(text: &str) -> bool {
    let mut tokens = Tokens { rest: text, line: 1 };
    let is_near = text.trim_start().starts_with(['$', 'l', 'n', 'b', 'i', 'd']);
    match [(); 6].map(|()| is_near.then(|| tokens.next()).flatten().unwrap_or("")) {
        // `n = 8` may also be the size above a grid.
        ["n", "=", _, ref rest @ ..] => is_statement(rest),
        words => is_statement(&words),
    }
}

fn is_statement(words: &[&str]) -> bool {
    match *words {
        ["letting", ..] | ["n" | "numdiags", "=", ..] => true,
        ["language", name, ..] => name.eq_ignore_ascii_case("essence"),
        [name, "=", "[", ..] => LISTS.contains(&name),
        _ => false,
    }
}

fn is_digits(token: &str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn read(text: &str, line: usize) -> Result<Entry, ReadError> {
    let mut tokens = Tokens { rest: text, line };
    if tokens.accept("language") {
        tokens.rest = tokens.rest.trim_start_matches(|c| c != '\n');
    }
    // The size may come last, so lists are only noted here, and read again below.
    let (mut size, mut diagonal_count, mut lists) = (None, None, Vec::new());
    let mut seen = BTreeSet::new();
    while tokens.clone().next().is_some() {
        tokens.accept("letting");
        let name = tokens.expect("n, blocks, init, diags or numdiags", |name| {
            name == "n" || name == "numdiags" || LISTS.contains(&name)
        })?;
        if !seen.insert(name) {
            return Err(ReadError::at(tokens.line, format!("{name} is given twice")));
        }
        tokens.expect("=", |token| token == "=" || token == "be")?;
        match name {
            "n" => {
                let digits = tokens.expect("a number", is_digits)?;
                size = Some(parse_size(digits, Board::MAX_SIZE, tokens.line)?);
            }
            "numdiags" => diagonal_count = Some((tokens.number()?, tokens.line)),
            _ => lists.push((name, tokens.clone(), tokens.pairs(|_| Ok(()))?)),
        }
    }

    let Stated { size, line } =
        size.ok_or_else(|| ReadError::at(tokens.line, "n is never given"))?;
    let mut board = new_board(size, line)?;
    if lists.is_empty() {
        return Err(ReadError::at(tokens.line, "the input ends without blocks, init or diags"));
    }
    let diagonals = lists.iter().find(|list| list.0 == "diags").map_or(0, |list| list.2);
    if let Some((count, line)) = diagonal_count.filter(|&(count, _)| count != diagonals) {
        return Err(ReadError::at(line, format!("numdiags is {count}, but diags has {diagonals}")));
    }
    for (name, mut list, _) in lists {
        apply(name, &mut list, &mut board)?;
    }
    Ok(Placement::Board(board).at(line))
}

fn apply(name: &str, list: &mut Tokens, board: &mut Board) -> Result<(), ReadError> {
    let size = board.size();
    let off_board = |pair: [usize; 2], first| {
        format!("{pair:?} is off a board of {size}, where {name} counts from {first}")
    };
    let mut diagonals = BTreeSet::new();
    list.pairs(|pair @ [a, b]| match name {
        "blocks" => {
            board.block(a.wrapping_sub(1), b.wrapping_sub(1)).map_err(|_| off_board(pair, 1))
        }
        "init" => board.place(a, b).map_err(|_| off_board(pair, 0)),
        _ if a < (2 * size).saturating_sub(1) && b < 2 => {
            diagonals.insert((a, b == 1));
            Ok(())
        }
        _ => Err(format!("{pair:?} is not the index and kind of a diagonal on a board of {size}")),
    })?;
    for row in 0..size {
        for &(index, rising) in diagonals.range((row, false)..(row + size, false)) {
            let column = if rising { index - row } else { row + size - 1 - index };
            board.block(row, column).expect("these diagonals cross this row");
        }
    }
    Ok(())
}

/// Words, numbers and single signs, without white space, `$` comments or a Markdown fence.
#[derive(Clone)]
struct Tokens<'a> {
    rest: &'a str,
    /// The line of the last token.
    line: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let mut start = self.rest.trim_start();
        while start.starts_with(['$', '`']) {
            start = start.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
        }
        let first = start.chars().next()?;
        self.line += line_ends(&self.rest[..self.rest.len() - start.len()]);
        let word = start.find(|c: char| !c.is_alphanumeric()).unwrap_or(start.len());
        let token;
        (token, self.rest) = start.split_at(word.max(first.len_utf8()));
        Some(token)
    }
}

impl<'a> Tokens<'a> {
    fn accept(&mut self, wanted: &str) -> bool {
        let mut ahead = self.clone();
        let found = ahead.next() == Some(wanted);
        if found {
            *self = ahead;
        }
        found
    }

    fn expect(&mut self, wanted: &str, fits: impl Fn(&str) -> bool) -> Result<&'a str, ReadError> {
        let problem = match self.next() {
            Some(token) if fits(token) => return Ok(token),
            Some(token) => format!("expected {wanted}, found {}", quote(token)),
            None => format!("expected {wanted}, but the input ends"),
        };
        Err(ReadError::at(self.line, problem))
    }

    fn sign(&mut self, sign: &str) -> Result<(), ReadError> {
        self.expect(sign, |token| token == sign).map(drop)
    }

    fn number(&mut self) -> Result<usize, ReadError> {
        let digits = self.expect("a number", is_digits)?;
        digits
            .parse()
            .map_err(|_| ReadError::at(self.line, format!("{} is too large", quote(digits))))
    }

    /// The end of a list, which may state its index domain first: `; int(1..2)]`.
    fn close(&mut self) -> Result<(), ReadError> {
        if self.accept(";") {
            self.sign("int")?;
            self.sign("(")?;
            while self.expect(")", |token| is_digits(token) || ".)".contains(token))? != ")" {}
        }
        self.sign("]")
    }

    /// Reads `[[a, b], …]`, and returns its length.
    fn pairs(
        &mut self,
        mut each: impl FnMut([usize; 2]) -> Result<(), String>,
    ) -> Result<usize, ReadError> {
        self.sign("[")?;
        let mut count = 0;
        while self.accept("[") {
            let first = self.number()?;
            self.sign(",")?;
            let second = self.number()?;
            self.close()?;
            each([first, second]).map_err(|problem| ReadError::at(self.line, problem))?;
            count += 1;
            if !self.accept(",") {
                break;
            }
        }
        self.close().map(|()| count)
    }
}
