//! Labels that have lost their solution, as `Board 2: 3` has beside `Board 1: 2 4 1 3`.

use super::error::ReadError;
use super::recognise::Form;
use super::row::{Kind, Row};
use super::rows::{Rows, VIEW};

#[derive(Default)]
pub(super) struct Labels<'a> {
    /// The outline of what stands before the last solution on its line.
    lead: String,
    /// Whether the solution had words among its numbers.
    is_worded: bool,
    /// The last lines without a solution that are not yet compared with it, and their numbers.
    skipped: Vec<(&'a str, usize)>,
}

impl<'a> Labels<'a> {
    /// Notes the row ahead, which starts `form`.
    pub(super) fn watch(
        &mut self,
        row: &Row,
        form: &Form,
        ahead: &Rows<'a>,
    ) -> Result<(), ReadError> {
        let Some((lead, whole)) = ahead.line_of(row) else { return Ok(()) };
        if matches!(form, Form::Ornaments(_) | Form::Number) {
            self.skipped.truncate(VIEW);
            self.skipped.insert(0, (whole, row.line));
            return self.compare(1);
        } else if matches!(form, Form::Size(_)) {
            return Ok(());
        }
        self.is_worded = row.kind == Kind::Label;
        let lead = if self.is_worded {
            whole.split_inclusive(char::is_numeric).next().unwrap_or(lead)
        } else {
            lead
        };
        // `Solutions: ` may also lead to a total, and so may R's `[1] `.
        let is_telling = lead.contains(|c: char| c.is_ascii_digit() || "[({".contains(c));
        self.lead = if is_telling && lead.trim() != "[1]" { outline(lead) } else { String::new() };
        self.compare(VIEW).map(|()| self.skipped.clear())
    }

    fn compare(&self, count: usize) -> Result<(), ReadError> {
        let is_lost = |(text, _): &&(&str, usize)| {
            let is_bare = |rest: &str| self.is_worded || !rest.contains(char::is_alphabetic);
            (outline(text) + " ").strip_prefix(&self.lead).is_some_and(is_bare)
        };
        let lost = self.skipped.iter().take(count).filter(|_| !self.lead.is_empty()).find(is_lost);
        let problem = "this label has a whole solution on another line, but not here";
        lost.map_or(Ok(()), |&(_, line)| Err(ReadError::at(line, problem)))
    }
}

/// `text` with one `0` for each number, and one space for each gap.
fn outline(text: &str) -> String {
    let plain = |c: char| if c.is_ascii_digit() { '0' } else { c };
    let mut outline: Vec<_> = text.trim_start().chars().map(plain).collect();
    outline.dedup_by(|next, last| next == last && matches!(next, '0' | ' '));
    outline.into_iter().collect()
}
