//! The one record of ignored text. The reader of each form names the text that it uses, and
//! whatever lies between is ignored, so nothing can be dropped without showing here.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use super::error::{ReadError, quote, shorten};
use super::lost;
use super::text::scan::{line_ends, numbers, offset, outline};
use super::text::sizes;

/// No more shapes are kept than this, and as many again that could be data.
const MAX_SHAPES: usize = 1000;
const MAX_SHAPE_LENGTH: usize = 200;

/// The text that was ignored in reading, where some of it could be data. It displays as a note.
///
/// Pieces have the same shape if they differ only in their numbers and spacing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ignored {
    /// How many pieces were ignored. A piece is a line, or the part of one that is beside data.
    pub pieces: usize,
    /// The line and the start of one piece for each of up to three shapes, the rarest first.
    pub samples: Vec<(usize, String)>,
}

impl fmt::Display for Ignored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((line, text), lead) in self.samples.iter().zip(["ignored", ",", ","]) {
            write!(f, "{lead} {text:?} (line {line})")?;
        }
        match self.pieces.saturating_sub(self.samples.len()) {
            0 => Ok(()),
            others => write!(f, " and {others} more"),
        }
    }
}

/// Where a piece stands, from the least likely place for a spoiled solution.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Outside,
    Between,
    Within,
}

struct Shape<'a> {
    first: &'a str,
    count: usize,
    place: Place,
    has_cells: bool,
}

impl Shape<'_> {
    fn could_be_data(&self) -> bool {
        let is_odd = self.place == Place::Within && self.count == 1;
        self.has_cells
            || self.first.contains(char::is_numeric)
            || is_odd && !self.first.contains(['-', '~'])
    }
}

#[derive(Default)]
pub(crate) struct Ledger<'a> {
    pub(super) text: &'a str,
    /// Where the last text that was used ends.
    end: usize,
    /// The text before the board in hand, and the first of it that was used. The former waits
    /// until the board's size is known.
    pub(super) head: Option<(&'a str, &'a str)>,
    /// A row of the last solution that was drawn, which shows what one that is cut short is like.
    pub(super) drawn: &'a str,
    shapes: BTreeMap<Vec<u8>, Shape<'a>>,
    /// The last shape, which is kept for its allocation.
    key: Vec<u8>,
    pieces: usize,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    /// Marks `part` as used. It lies after all that was used before.
    pub(super) fn keep(&mut self, part: &'a str) {
        let gap = &self.text[self.end..offset(part, self.text)];
        self.end += gap.len() + part.len();
        match self.head {
            Some(_) if gap == "\n" => {}
            Some(_) => pieces(gap).for_each(|piece| self.ignore(piece, Place::Within)),
            None => self.head = Some((gap, part)),
        }
    }

    /// The text after all that was used.
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.end..]
    }

    /// Ignores the text before or after a board of this size, but for where it states the size.
    pub(super) fn pass(&mut self, gap: &'a str, size: Option<usize>) {
        let start = offset(gap, self.text);
        let place = if start == 0 || start == self.end { Place::Outside } else { Place::Between };
        let is_size = |piece| size.is_some_and(|size| sizes::is_all_of(piece, size, start == 0));
        pieces(gap).filter(|piece| !is_size(piece)).for_each(|piece| self.ignore(piece, place));
    }

    fn ignore(&mut self, piece: &'a str, place: Place) {
        let has_cells = !self.drawn.is_empty() && lost::has_cells(piece, self.drawn);
        let is_telling = has_cells || piece.contains(char::is_numeric);
        self.key.clear();
        self.key.extend(outline(piece).map(|(_, byte)| byte).take(MAX_SHAPE_LENGTH));
        self.key.push(is_telling.into());
        self.pieces += 1;
        if let Some(shape) = self.shapes.get_mut(&self.key) {
            (shape.count, shape.place) = (shape.count + 1, shape.place.max(place));
        } else if self.shapes.len() < MAX_SHAPES << usize::from(is_telling) {
            self.shapes
                .insert(self.key.clone(), Shape { first: piece, count: 1, place, has_cells });
        }
    }

    /// An error that starts by quoting `part`.
    pub(super) fn fault(&self, part: &str, problem: &str) -> ReadError {
        ReadError::at(self.line_of(part), format!("{} {problem}", quote(part)))
    }

    fn line_of(&self, part: &str) -> usize {
        1 + line_ends(&self.text[..offset(part, self.text)])
    }

    /// What is worth a note, unless `strict` makes any ignored text an error.
    pub(super) fn close(&self, strict: bool) -> Result<Option<Ignored>, ReadError> {
        let mut shapes: Vec<_> = self.shapes.values().collect();
        shapes.sort_by_key(|shape| shape.first.as_ptr());
        if let Some(Shape { first, .. }) = shapes.first().filter(|_| strict) {
            return Err(
                self.fault(first, "is no part of a board, and strict reading ignores nothing")
            );
        }
        // Of shapes that are equally rare, the likeliest to be a spoiled solution comes first.
        shapes.sort_by_cached_key(|&&Shape { first, count, place, has_cells }| {
            (count, Reverse((has_cells, place, numbers(first).count())))
        });
        let Some(cause) = shapes.iter().position(|shape| shape.could_be_data()) else {
            return Ok(None);
        };
        let sample = |shape: &&Shape| (self.line_of(shape.first), shorten(shape.first, 40));
        let samples = shapes.iter().take(2).chain(shapes.get(cause.max(2))).map(sample).collect();
        Ok(Some(Ignored { pieces: self.pieces, samples }))
    }
}

/// The lines of `gap`, without the separators and brackets that belong to the data around it.
pub(super) fn pieces(gap: &str) -> impl Iterator<Item = &str> {
    let is_between = |c| matches!(c, ' ' | '\t' | '\n' | ',' | ';' | '|');
    let is_quote = move |c| is_between(c) || c == '"' || c == '\'';
    let lines = gap.trim_start_matches(is_between).split_terminator('\n').map(move |line| {
        line.trim_start_matches(|c| is_between(c) || matches!(c, ')' | ']' | '}'))
            .trim_end_matches(|c| is_between(c) || matches!(c, '(' | '[' | '{'))
    });
    lines.filter(move |piece| !piece.chars().all(is_quote))
}
