//! Cutting text into pieces at line ends, brackets and colons.

use std::collections::VecDeque;

use super::decode::line_ends;
use super::entry::{Options, too_large};
use super::error::ReadError;
use super::labels::{self, After, Place};
use super::piece::{Kind, Piece};
use super::tokens::{Census, delimiter, number, pair, tokens};
use super::{essence, fen, json};

const MAX_DEPTH: usize = 8;

pub(super) struct Pieces<'a> {
    pub(super) options: &'a Options,
    /// Why the pieces ended early.
    pub(super) error: Option<ReadError>,
    ahead: VecDeque<Piece<'a>>,
    rest: &'a str,
    line: usize,
    /// For each open bracket, its closer and its name as a list.
    open: Vec<(u8, usize)>,
    /// What is left of a piece that holds several rows, and what stands between them.
    cutting: Option<(Piece<'a>, char)>,
    from_line_start: &'a str,
    line_has_data: bool,
    after: After,
    after_gap: bool,
    after_comment: bool,
}

impl<'a> Pieces<'a> {
    pub(super) fn new(text: &'a str, options: &'a Options) -> Self {
        let (ahead, open, after) = (VecDeque::new(), Vec::new(), After::NoLabel);
        let (error, cutting, rest, from_line_start) = (None, None, text, text);
        let (line, line_has_data, after_gap, after_comment) = (1, false, true, false);
        Self {
            options,
            error,
            ahead,
            rest,
            line,
            open,
            cutting,
            from_line_start,
            line_has_data,
            after,
            after_gap,
            after_comment,
        }
    }

    pub(super) fn peek(&mut self, index: usize) -> Option<Piece<'a>> {
        while self.ahead.len() <= index && self.error.is_none() && !self.from_line_start.is_empty()
        {
            self.error = self.step().err();
        }
        self.ahead.get(index).copied()
    }

    pub(super) fn next_if(&mut self, wanted: impl FnOnce(&Piece) -> bool) -> Option<Piece<'a>> {
        self.peek(0).filter(wanted).and_then(|_| self.ahead.pop_front())
    }

    /// The next line's number and its line, if that is all it holds. There may be millions of
    /// them, so this spares each the making of a piece.
    pub(super) fn next_plain_number(&mut self) -> Option<(u32, usize)> {
        if self.ahead.is_empty() && self.cutting.is_none() && self.rest.starts_with('\n') {
            self.end_line();
        }
        let is_at_start = self.ahead.is_empty() && self.rest.len() == self.from_line_start.len();
        let length =
            self.rest.bytes().position(|byte| !byte.is_ascii_digit()).filter(|_| is_at_start)?;
        let value = number(&self.rest[..length])
            .filter(|_| self.rest[length..].starts_with('\n') && !self.after_gap)?;
        self.take(length);
        self.line_has_data = true;
        Some((value, self.line))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn step(&mut self) -> Result<(), ReadError> {
        if let Some((whole, between)) = self.cutting.take() {
            return self.cut(whole, between);
        }
        if self.rest.len() == self.from_line_start.len() {
            self.start_line();
        }
        match (self.rest.bytes().next(), self.open.last()) {
            (None, Some(&(closer, _))) => {
                let line = self.line - usize::from(self.from_line_start.trim().is_empty());
                let problem = format!("the input ends before a closing {}", char::from(closer));
                return Err(ReadError::at(line.max(1), problem));
            }
            (None | Some(b'\n'), _) => self.end_line(),
            (Some(b'[' | b'(' | b'{'), _) => return self.open_bracket(),
            (Some(byte), Some(&(closer, _))) if byte == closer => {
                self.take(1);
                self.open.pop();
            }
            // A lone `)` ends a label, as in `1) 2 4 1 3`.
            (Some(b':' | b'=' | b'>' | b'?'), _) | (Some(b')'), None) => {
                self.take(1);
                self.after = After::Colon;
            }
            (Some(byte @ (b']' | b')' | b'}')), _) => {
                let problem = format!("this {} closes nothing", char::from(byte));
                return Err(ReadError::at(self.line, problem));
            }
            _ => {
                let text = self.take(length_of_piece(self.rest, false));
                let is_arrow = self.rest.starts_with('>');
                return self.sort(if is_arrow { text.trim_end_matches('-') } else { text }, false);
            }
        }
        Ok(())
    }

    /// Takes what only a whole line can be.
    fn start_line(&mut self) {
        let whole = &self.rest[..self.rest.find('\n').unwrap_or(self.rest.len())];
        let (line, is_comment) = (whole.trim(), whole.trim_start().starts_with('$'));
        // Comments are looked past only once, or many of them would take quadratic time.
        if !(line.is_empty() || is_comment && self.after_comment) && essence::starts_at(self.rest) {
            self.push_whole(Kind::Essence, self.rest.len());
        } else if labels::is_rule(line, self.options) || line.is_empty() && !whole.contains('\t') {
            self.take(whole.len());
            self.after_gap = true;
        } else if is_comment {
            self.after = After::Text;
        } else if line.starts_with('[') && line.contains("][") && delimiter(line) == Some("][") {
            self.push_whole(Kind::Items, whole.len());
        }
        self.after_comment = is_comment || self.after_comment && line.is_empty();
    }

    fn end_line(&mut self) {
        if !self.line_has_data && self.after != After::NoLabel {
            let text = &self.from_line_start[..self.from_line_start.len() - self.rest.len()];
            self.push(self.piece(Kind::Label, text, false));
            self.after_gap = true;
        }
        self.line += self.take(self.rest.len().min(1)).len();
        // With a bracket left open, it takes one more step to say so.
        let is_cut = self.rest.is_empty() && !self.open.is_empty();
        self.from_line_start = if is_cut { "\n" } else { self.rest };
        (self.line_has_data, self.after) = (false, After::NoLabel);
    }

    fn open_bracket(&mut self) -> Result<(), ReadError> {
        if let Some(length) = json::length_of_object(self.rest, self.options) {
            self.push_whole(Kind::Json, length);
            return Ok(());
        } else if self.open.len() == MAX_DEPTH {
            return Err(ReadError::at(self.line, "the brackets are nested too deeply").finally());
        }
        let closer = match self.take(1) {
            "[" => b']',
            "(" => b')',
            _ => b'}',
        };
        let (inside, after) = self.rest.split_at(length_of_piece(self.rest, true));
        // A title may leave a bracket open.
        let is_aside =
            inside.starts_with(char::is_alphabetic) && (after.is_empty() || inside.contains('\n'));
        if after.bytes().next() == Some(closer) {
            // Brackets with none inside them are one piece, however many lines they wrap over.
            self.take(inside.len() + 1);
            if inside.is_empty() && closer == b']' && self.after != After::Text {
                return Err(ReadError::at(self.line, "this list is empty"));
            }
            self.sort(inside, true)?;
            self.line += line_ends(inside);
        } else if closer != b')' || !is_aside {
            self.open.push((closer, self.rest.len() + 1));
        }
        Ok(())
    }

    fn piece(&self, kind: Kind, text: &'a str, is_bracketed: bool) -> Piece<'a> {
        let trail = self.rest.bytes().find(|byte| !b" \t,;.])}".contains(byte));
        let (after, ends_line) = (self.after, matches!(trail, None | Some(b'\n')));
        let is_alone = after == After::NoLabel && !self.line_has_data && ends_line;
        let list = self.open.last().map_or(0, |&(_, list)| list);
        let place = Place {
            after,
            follows_data: self.line_has_data,
            ends_line,
            is_alone,
            is_bracketed,
            list,
        };
        let census = if kind == Kind::Items { self.census(text) } else { Census::default() };
        Piece { kind, text, line: self.line, census, place, after_gap: self.after_gap }
    }

    fn census(&self, text: &'a str) -> Census<'a> {
        Census::of(text, &self.options.cells, self.options.limit())
    }

    fn push(&mut self, piece: Piece<'a>) {
        self.ahead.push_back(piece);
        (self.line_has_data, self.after_gap) = (true, false);
    }

    fn push_whole(&mut self, kind: Kind, length: usize) {
        let text = self.take(length);
        self.push(self.piece(kind, text, false));
        self.line += line_ends(text);
    }

    /// Passes `text` on if it could be data, and else takes it for a label.
    fn sort(&mut self, text: &'a str, is_bracketed: bool) -> Result<(), ReadError> {
        if tokens(text).next().is_none() {
            let is_line = self.from_line_start.starts_with(text)
                && self.open.is_empty()
                && self.rest.bytes().next().is_none_or(|byte| byte == b'\n');
            if (is_bracketed || is_line) && delimiter(text).is_some() {
                self.push(self.piece(Kind::Empty, text, is_bracketed));
            }
            return Ok(());
        }
        let limit = self.options.limit();
        if !is_bracketed
            && text.len() > 2 * limit
            && self.options.several
            && tokens(text).nth(limit).is_some()
        {
            // Tokens are counted far sooner than they are sorted.
            return Err(too_large(limit, self.line));
        }
        let (options, piece) = (self.options, self.piece(Kind::Items, text, is_bracketed));
        let Piece { census, place, .. } = piece;
        let list = if is_bracketed { self.rest.len() + 1 } else { place.list };
        let rows = Piece { place: Place { list, is_alone: false, ..place }, ..piece };
        let has_label =
            |run: &&str| options.several && !is_bracketed && labels::surrounds(text, run, options);
        if is_bracketed && census.foreign > 0 && labels::is_map(text) {
            self.cut(Piece { kind: Kind::Pair, ..rows }, ',')?;
        } else if let Some(text) = fen::find(text, place.is_alone) {
            self.push(Piece { kind: Kind::Fen, text, census: Census::default(), ..piece });
        } else if let Some(run) = census.run.filter(has_label) {
            self.after = After::Text;
            self.sort(run, false)?;
        } else if !labels::is_data(text, &census, place, options) {
            self.after = After::Text;
        } else if let Some(between) = labels::row_separator(text, &census, place, options) {
            self.cut(rows, between)?;
        } else {
            self.push_items(piece)?;
        }
        Ok(())
    }

    fn push_items(&mut self, piece: Piece<'a>) -> Result<(), ReadError> {
        let Piece { text, census, line, .. } = piece;
        let is_number = || {
            text.trim_start_matches([' ', '\t', '"', '\''])
                .starts_with(|c: char| c.is_ascii_digit())
        };
        let kind = match (census.tokens, census.numbers) {
            (count, _) if count > self.options.limit() => {
                Err(too_large(self.options.limit(), line))?
            }
            (1, 1) if piece.place.is_alone && is_number() => Kind::Number,
            (2, 2) if !piece.is_from_sheet() && pair(text).is_some() => Kind::Pair,
            _ => piece.kind,
        };
        self.push(Piece { kind, ..piece });
        Ok(())
    }

    /// Passes on the first row of `whole`, and keeps the rest for the next step.
    fn cut(&mut self, whole: Piece<'a>, between: char) -> Result<(), ReadError> {
        let start = whole.text.trim_start_matches([between, '\n', ' ']);
        let is_end = |c| c == between || between == ' ' && matches!(c, ',' | ';' | '\n' | '\t');
        let end = start.find(is_end).unwrap_or(start.len());
        let (text, rest) = (&start[..end], &start[start.len().min(end + 1)..]);
        let line = whole.line + line_ends(&whole.text[..whole.text.len() - start.len()]);
        if !rest.is_empty() {
            let line = line + line_ends(&start[..start.len() - rest.len()]);
            self.cutting = Some((Piece { text: rest, line, ..whole }, between));
        }
        let part =
            Piece { text, line, census: self.census(text), after_gap: self.after_gap, ..whole };
        if part.census.tokens > 0 {
            self.push_items(part)?;
        } else if delimiter(text).is_some() {
            self.push(Piece { kind: Kind::Empty, ..part });
        }
        Ok(())
    }
}

/// The length of `text` up to a bracket, or also up to the end of a line or label.
fn length_of_piece(text: &str, to_bracket: bool) -> usize {
    let (bytes, mut in_scalar) = (text.as_bytes(), false);
    let is_end = |(at, &byte): (usize, &u8)| match byte {
        // NumPy 2 writes a number as `np.int64(3)`.
        b'(' if ["np.int", "np.uint", "np.float"]
            .iter()
            .any(|name| text[..at].trim_end_matches(char::is_numeric).ends_with(name)) =>
        {
            in_scalar = true;
            false
        }
        b')' => !std::mem::take(&mut in_scalar),
        b'[' | b'(' | b'{' | b']' | b'}' => true,
        b'\n' | b':' | b'=' | b'>' => !to_bracket,
        b'?' => !to_bracket && at > 0 && bytes[at - 1].is_ascii_alphabetic(),
        _ => false,
    };
    bytes.iter().enumerate().position(is_end).unwrap_or(text.len())
}
