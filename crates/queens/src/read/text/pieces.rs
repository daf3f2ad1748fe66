//! Cutting text into pieces at line ends, brackets and the marks that end a label.

use std::mem;

use super::options::Options;
use super::row::{Kind, Lead, Row};
use super::scan::line_ends;
use super::tokens::delimiter;
use super::{labels, titles, wholes};

const MAX_DEPTH: usize = 8;
const MAX_TITLES: usize = 32;

/// The pieces that could be data, and the lines that have none.
pub(crate) struct Pieces<'a> {
    options: &'a Options,
    rest: &'a str,
    line: usize,
    /// The line as a label, until data is found on it.
    label: Option<Row<'a>>,
    lead: Lead,
    /// The last line that may be a title, which none is after data.
    top: usize,
    /// The name, the line and the closing bracket of each open list.
    lists: Vec<(usize, usize, u8)>,
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        while !self.rest.is_empty() {
            if let Some(piece) = self.step() {
                self.label = None;
                self.top = if piece.kind == Kind::Label { self.top } else { 0 };
                return Some(piece);
            }
        }
        let (_, line, _) = self.lists.pop()?;
        Some(Row::new(Kind::Fault, "the input ends before this line's bracket is closed", line))
    }
}

impl<'a> Pieces<'a> {
    /// `text` ends with a line end.
    pub(crate) fn new(text: &'a str, options: &'a Options) -> Self {
        let (lead, lists) = (Lead::Line, Vec::new());
        Self { options, rest: text, line: 1, label: None, lead, top: MAX_TITLES, lists }
    }

    fn take(&mut self, kind: Kind, length: usize) -> Row<'a> {
        let (text, line) = (&self.rest[..length], self.line);
        (self.rest, self.line) = (&self.rest[length..], line + line_ends(text));
        Row { list: self.lists.last().map_or(0, |list| list.0), ..Row::new(kind, text, line) }
    }

    fn step(&mut self) -> Option<Row<'a>> {
        if self.lead == Lead::Line {
            return self.start_line();
        }
        let fault = |problem| Some(Row::new(Kind::Fault, problem, self.line));
        match self.rest.as_bytes()[0] {
            b'\n' => {
                self.take(Kind::Label, 1);
                self.lead = Lead::Line;
                return self.label.filter(|label| label.text.contains(char::is_alphanumeric));
            }
            b'[' | b'(' | b'{' if self.lists.len() < MAX_DEPTH => return self.open_bracket(),
            b'[' | b'(' | b'{' => return fault("the brackets are nested too deeply"),
            byte if self.lists.pop_if(|list| list.2 == byte).is_some() => {}
            // A lone `)` ends a label, as in `1) 2 4 1 3`.
            b')' if self.lists.is_empty() => self.lead = Lead::Mark,
            b':' | b'=' | b'>' | b'?' => self.lead = Lead::Mark,
            b']' | b')' | b'}' => return fault("this bracket closes nothing"),
            _ => {
                let mut piece = self.take(Kind::Items, length_of_piece(self.rest, false));
                if self.rest.starts_with('>') {
                    piece.text = piece.text.trim_end_matches('-');
                }
                return self.sort(piece);
            }
        }
        self.rest = &self.rest[1..];
        None
    }

    /// Takes what only whole lines can be.
    fn start_line(&mut self) -> Option<Row<'a>> {
        let whole = &self.rest[..self.rest.find('\n')?];
        let line = whole.trim();
        (self.lead, self.label) = (Lead::Nothing, Some(Row::new(Kind::Label, whole, self.line)));
        let is_fence =
            line.strip_prefix("```").is_some_and(|name| name.chars().all(char::is_alphabetic));
        // Comments are looked past only at the start, or many would take quadratic time.
        if (self.line == 1 || line.starts_with(char::is_lowercase))
            && wholes::starts_essence(self.rest)
        {
            return Some(self.take(Kind::Essence, self.rest.len()));
        } else if is_fence || line.starts_with("[,1]") {
            // The latter names the columns of a matrix in R.
            self.take(Kind::Label, whole.len());
            self.label = None;
        } else if self.line <= self.top
            && self.lists.is_empty()
            && titles::is_title(line, &self.rest[whole.len()..], self.options)
        {
            self.take(Kind::Label, whole.len());
        } else if line.starts_with('$') {
            self.lead = Lead::Words;
        } else if line.starts_with('[') && line.contains("][") && delimiter(line) == Some("][") {
            let boxes = self.take(Kind::Items, whole.len());
            return self.sort(boxes);
        }
        None
    }

    fn open_bracket(&mut self) -> Option<Row<'a>> {
        if let Some(length) = wholes::length_of_json(self.rest, self.options) {
            return Some(self.take(Kind::Json, length));
        }
        let closer = match self.take(Kind::Label, 1).text {
            "[" => b']',
            "(" => b')',
            _ => b'}',
        };
        let (inside, after) = self.rest.split_at(length_of_piece(self.rest, true));
        // Where lines are numbered as `1)`, the next number closes no bracket.
        let is_index = |text: &str| text.parse::<u32>().is_ok();
        let is_numbered =
            || self.label.and_then(|it| it.text.split_once(')')).is_some_and(|it| is_index(it.0));
        if closer == b')'
            && inside.rsplit_once('\n').is_some_and(|it| is_index(it.1))
            && is_numbered()
        {
            return Some(Row::new(Kind::Fault, "this line's bracket is not closed", self.line));
        } else if after.starts_with(char::from(closer)) {
            // Brackets with none inside them are one piece, however many lines they wrap over.
            let piece = self.take(Kind::Items, inside.len() + 1);
            if inside.is_empty() && closer == b']' && self.lead != Lead::Words {
                return Some(Row::new(Kind::Fault, "this list is empty", self.line));
            }
            return self.sort(Row { text: inside, is_bracketed: true, ..piece });
        }
        // A title may leave an aside open.
        let is_aside = inside.starts_with(char::is_alphabetic) && inside.contains('\n');
        if closer != b')' || !is_aside {
            self.lists.push((self.rest.len(), self.line, closer));
        }
        None
    }

    fn sort(&mut self, piece: Row<'a>) -> Option<Row<'a>> {
        let trail = self.rest.bytes().take(2 * MAX_DEPTH).find(|byte| !b" \t,;.])}".contains(byte));
        let ends_line = trail.is_none_or(|byte| byte == b'\n');
        let is_label = !piece.is_bracketed && self.lists.is_empty() && self.rest.starts_with(')');
        let is_alone = ends_line && !is_label && self.lead == Lead::Nothing && self.label.is_some();
        let piece = Row { lead: self.lead, is_alone, ..piece };
        let may_be_map = piece.is_bracketed && piece.text.contains(',');
        if let Some(text) = wholes::find_fen(piece.text, is_alone && !may_be_map) {
            return Some(Row { kind: Kind::Fen, text, ..piece });
        }
        let piece = piece.with_text(piece.text, self.options);
        let data = labels::data(piece, ends_line, self.options);
        if data.is_none() && piece.census.tokens > 0 {
            self.lead = if piece.is_bracketed { Lead::Mark } else { Lead::Words };
        }
        data.map(|data| Row { kind: labels::kind(&data, self.options), ..data })
    }
}

/// The length of `text` up to a bracket, or also up to the end of a line or label.
fn length_of_piece(text: &str, to_bracket: bool) -> usize {
    let mut in_number = false;
    let is_end = |(at, byte): (usize, u8)| match byte {
        // NumPy 2 writes a number as `np.int64(3)`.
        b'(' if text[..at].trim_end_matches(char::is_alphanumeric).ends_with("np.") => {
            in_number = text[..at].ends_with(char::is_numeric);
            !in_number
        }
        b')' => !mem::take(&mut in_number),
        b'[' | b'(' | b'{' | b']' | b'}' => true,
        b'\n' | b':' | b'=' | b'>' => !to_bracket,
        b'?' => !to_bracket && text[..at].ends_with(char::is_alphabetic),
        _ => false,
    };
    text.bytes().enumerate().position(is_end).unwrap_or(text.len())
}
