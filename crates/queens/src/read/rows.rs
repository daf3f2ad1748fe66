//! Cutting text into rows, at line ends and brackets.

use super::decode::line_ends;
use super::{ReadError, Span, cells};

const OPENERS: [u8; 3] = *b"[({";
const CLOSERS: [u8; 3] = *b"])}";
/// A list of grids, each a list of rows, each a list of cells.
const MAX_DEPTH: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    pub(super) line: usize,
    /// Whether a blank line or a bracket comes before it.
    pub(super) after_gap: bool,
    pub(super) bracketed: bool,
}

impl Row<'_> {
    /// Whether there is more to it than separators. If not, it is a spreadsheet's empty row.
    pub(super) fn is_filled(&self) -> bool {
        cells::symbols(self.text).next().is_some()
    }
}

/// The rows of a text. Readers clone this to look ahead, and so need to store nothing.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    rest: Span<'a>,
    depth: usize,
    /// The byte that ended the last piece.
    last_end: u8,
    after_gap: bool,
    /// A delimiter that stands between rows, as in `".Q..", "...Q"`.
    row_delimiter: Option<u8>,
}

impl<'a> Rows<'a> {
    /// Fails unless the brackets of `body` pair up, which they do not in a file that was cut.
    pub(super) fn new(body: Span<'a>) -> Result<Self, ReadError> {
        let mut awaited = Vec::new();
        let mut line = body.line;
        for byte in body.text.trim_end().bytes() {
            line += usize::from(byte == b'\n');
            if let Some(kind) = OPENERS.iter().position(|&opener| opener == byte) {
                awaited.push(CLOSERS[kind]);
                if awaited.len() > MAX_DEPTH {
                    return Err(ReadError::at(line, "the brackets are nested too deeply"));
                }
            } else if CLOSERS.contains(&byte) && awaited.pop() != Some(byte) {
                return Err(ReadError::at(
                    line,
                    format!("this {} closes nothing", char::from(byte)),
                ));
            }
        }
        if let Some(&closer) = awaited.last() {
            let problem = format!("the input ends before a closing {}", char::from(closer));
            return Err(ReadError::at(line, problem));
        }
        Ok(Self { rest: body, depth: 0, last_end: b'\n', after_gap: true, row_delimiter: None })
    }

    pub(super) fn split_at_each(self, delimiter: char) -> Self {
        Self { row_delimiter: delimiter.try_into().ok(), ..self }
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
        self.clone().filter(Row::is_filled)
    }

    /// The length of the next piece. In brackets, a list that has one item a line is one piece.
    fn piece_length(&self) -> usize {
        let (text, mut start) = (self.rest.text, 0);
        let is_end = |byte| is_bracket(byte) || byte == b'\n' || Some(byte) == self.row_delimiter;
        loop {
            let Some(length) = text[start..].bytes().position(is_end) else { return text.len() };
            let end = start + length;
            let item = text[start..end].trim_end().strip_suffix(',');
            let goes_on = self.depth > 0
                && text.as_bytes()[end] == b'\n'
                && item.is_some_and(|item| !item.contains(',') && cells::tokens(item).count() == 1);
            if !goes_on {
                return end;
            }
            start = end + 1;
        }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        while !self.rest.text.is_empty() {
            let (text, rest) = self.rest.text.split_at(self.piece_length());
            let (start, end) = (self.last_end, rest.bytes().next().unwrap_or(b'\n'));
            let (line, after_gap, bracketed) = (self.rest.line, self.after_gap, self.depth > 0);
            let row = Row { text, line, after_gap, bracketed };

            let line = line + line_ends(text) + usize::from(end == b'\n');
            self.rest = Span { text: rest.get(1..).unwrap_or(""), line };
            self.last_end = end;
            self.depth += usize::from(OPENERS.contains(&end));
            self.depth -= usize::from(CLOSERS.contains(&end));

            // Separators alone are a row of empty cells, but not the commas between brackets.
            let stands_alone = (OPENERS.contains(&start) && CLOSERS.contains(&end))
                || (start == b'\n' && end == b'\n' && !bracketed);
            let is_row = row.is_filled() || (stands_alone && text.contains(cells::DELIMITERS));
            self.after_gap = !is_row || is_bracket(end);
            if is_row {
                return Some(row);
            }
        }
        None
    }
}

fn is_bracket(byte: u8) -> bool {
    OPENERS.contains(&byte) || CLOSERS.contains(&byte)
}
