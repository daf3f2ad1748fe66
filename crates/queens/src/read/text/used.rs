//! The text that the readers of the forms use. Whatever lies between is left over for `skip` to
//! judge, so nothing can be dropped unseen.

use super::scan::offset;
use crate::read::error::ReadError;
use crate::read::memory;

#[derive(Default)]
pub(crate) struct Used<'a> {
    text: &'a str,
    /// Where the last text that was used ends.
    end: usize,
    /// The text before the board in hand, and the first of it that was used.
    pub(crate) head: Option<(&'a str, &'a str)>,
    /// The text between the parts of that board.
    pub(crate) inner: Vec<&'a str>,
}

impl<'a> Used<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    /// Marks `part` as used. It lies after all that was used before.
    #[inline]
    pub(crate) fn keep(&mut self, part: &'a str) -> Result<(), ReadError> {
        let gap = &self.text[self.end..offset(part, self.text)];
        self.end += gap.len() + part.len();
        if self.head.is_none() {
            self.head = Some((gap, part));
        } else if gap != "\n" && !gap.bytes().all(|byte| b" \n,;()[]".contains(&byte)) {
            memory::reserve(&mut self.inner, 1)?;
            self.inner.push(gap);
        }
        Ok(())
    }

    /// The text after all that was used.
    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.end..]
    }
}

/// Text that was not used, cut at its first and last line ends.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gap<'a> {
    /// The end of the line of the data above.
    trail: &'a str,
    pub(crate) body: &'a str,
    /// The start of the line of the data below.
    pub(crate) lead: &'a str,
}

impl<'a> Gap<'a> {
    pub(crate) fn new(text: &'a str, is_top: bool) -> Self {
        let is_end = |byte| byte == b'\n';
        let (rest, lead) = text.split_at(text.bytes().rposition(is_end).map_or(0, |at| at + 1));
        let start = rest.bytes().position(is_end).filter(|_| !is_top).map_or(0, |at| at + 1);
        Self { trail: &rest[..start.saturating_sub(1)], body: &rest[start..], lead }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.trail.is_empty() && self.lead.is_empty() && self.has_no_line()
    }

    pub(crate) fn has_no_line(self) -> bool {
        self.body.bytes().all(|byte| byte == b'\n')
    }

    pub(crate) fn trail(self) -> Option<&'a str> {
        piece(self.trail)
    }

    pub(crate) fn label(self) -> Option<&'a str> {
        piece(self.lead)
    }

    /// Its whole lines that are not blank. Empty quotes or boxes could be a row, and so are not.
    pub(crate) fn lines(self) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        let is_row = |line: &&str| {
            line.len() > 1 && *line != "\"\"\"" && line.chars().all(|c| "\"'| ".contains(c))
        };
        let lines = self.body.split_terminator('\n');
        lines.filter_map(move |line| piece(line).or(Some(line.trim()).filter(is_row)))
    }

    pub(crate) fn pieces(self) -> impl Iterator<Item = &'a str> + Clone {
        self.trail().into_iter().chain(self.lines()).chain(self.label())
    }
}

pub(crate) fn is_between(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|')
}

/// `line` without the separators and brackets that belong to the data around it.
fn piece(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(|c| is_between(c) || matches!(c, ')' | ']' | '}'));
    let line = line.trim_end_matches(|c| is_between(c) || matches!(c, '(' | '[' | '{'));
    Some(line).filter(|line| {
        !line.chars().all(|c| is_between(c) || matches!(c, '"' | '\'' | '[' | ']' | '(' | ')'))
    })
}
