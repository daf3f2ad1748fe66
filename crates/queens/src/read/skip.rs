//! What may be skipped. All text that no form used comes here, and is refused unless these tables
//! allow it. Blank lines, ruled lines, brackets and a stated size that agrees are always allowed.
//!
//! | Around a board | May be skipped |
//! | --- | --- |
//! | above | a title: words, but no square's name and no pair of numbers after a label |
//! | below | words with no digit |
//!
//! | Around solutions | May be skipped |
//! | --- | --- |
//! | before the first | any words that could not be the start of a solution |
//! | between two | only what every gap has; if there is one, what also stands before or after |
//! | after the last | the same as before the first, unless it reports a failure |
//! | on a solution's own line | labels |

use queens_core::tables;

use super::error::{ReadError, quote};
use super::ignored::Ignored;
use super::text::opening::Opening;
use super::text::options::Options;
use super::text::prose::{self, figure, is_frame, is_same_as, shape};
use super::text::scan::{line_ends, numbers, offset, outline};
use super::text::sizes;
use super::text::tokens::tokens;
use super::text::used::{Gap, Used};

const RULE: &str = "could be part of the puzzle: put it in the board itself, or remove it";
const NO_WORD: &str = "has no word, so it could be a row: mend or remove it";
const INSIDE: &str = "is out of place inside a board: mend or remove it";
const COLUMN: &str = "could be a title or a mistyped column: remove or mend it";
const NUMBER: &str = "is neither the size nor the count of the solutions: label or remove it";
const LONE: &str = "could be a total or part of a row: write n = 1 above it if it is a solution";
const ODD: &str = "stands between some solutions, but not beside all of them: remove it";
const CUT: &str = "could be the start of a solution: complete it, label it or remove it";
const FAILURE: &str = "reports a failure, so the output may not be whole: remove it if it is";
const OBJECT: &str = "starts a JSON object that has no solution: remove it";
const STRICT: &str = "is no part of a board, and strict reading ignores nothing";

type Verdict = Result<(), ReadError>;

pub(super) struct Skipper<'a> {
    text: &'a str,
    options: &'a Options,
    size: usize,
    is_size_stated: bool,
    drawings_and_lists: [Seen<'a>; 2],
    /// Which of those two the last board was.
    last: usize,
    /// The text above the first board, which is judged when all are known.
    top: Gap<'a>,
    ignored: Ignored,
}

/// What is kept of the drawings, or of the lists. A solution may be printed as both.
#[derive(Default)]
struct Seen<'a> {
    count: u64,
    opening: Option<Opening<'a>>,
    /// The latest gap after a drawing and after a list, and whether it is the only one.
    gaps: [Option<(Gap<'a>, bool)>; 2],
}

impl<'a> Skipper<'a> {
    pub(super) fn new(text: &'a str, options: &'a Options) -> Self {
        let (size, is_size_stated, drawings_and_lists, last, top, ignored) = Default::default();
        Self { text, options, size, is_size_stated, drawings_and_lists, last, top, ignored }
    }

    /// Judges the text before and within a board. It `is_new` unless it is the last one again.
    pub(super) fn board(
        &mut self,
        used: &mut Used<'a>,
        size: usize,
        is_list: bool,
        is_new: bool,
    ) -> Verdict {
        let (gap, data) = used.head.take().expect("each form names the text that it uses");
        let (is_top, form, last) = (self.count() == 0, usize::from(is_list), self.last);
        let gap = Gap::new(gap, is_top);
        (self.size, self.last) = (size, form);
        self.drawings_and_lists[form].opening = Some(Opening { lead: gap.lead, data, is_list });
        self.anywhere(gap, is_top)?;
        if is_top {
            self.top = gap;
        } else {
            let previous = self.drawings_and_lists[form].gaps[last].map(|(gap, _)| gap);
            self.between_two(previous, gap)?;
            // From one form of a solution to its other is no gap between two.
            let is_only = previous.is_none() && (is_new || form == last);
            self.drawings_and_lists[form].gaps[last] = Some((gap, is_only));
        }
        self.drawings_and_lists[form].count += 1;
        used.inner.drain(..).try_for_each(|inner| self.within(Gap::new(inner, false)))
    }

    /// Judges the text above the first board and below the last.
    pub(super) fn finish(
        mut self,
        rest: &'a str,
        has_size_line: bool,
    ) -> Result<Ignored, ReadError> {
        let mut bottom = Gap::new(rest, self.count() == 0);
        // A judge's input may close with a size of 0.
        let is_end = |line: &&str| *line == "0" && has_size_line && !self.is_like_solution(line);
        if let Some(zero) = bottom.lines().next().filter(is_end) {
            bottom.body = &self.text[offset(zero, self.text) + 1..];
        }
        self.anywhere(bottom, false)?;
        if self.options.several {
            self.before_first()?;
            self.after_last(bottom)?;
            self.between_just_two(bottom)?;
        } else {
            self.above_board(self.top)?;
            self.below_board(bottom)?;
        }
        self.without_a_size(bottom).map(|()| self.ignored)
    }

    /// A stated size must agree, and strict reading skips nothing else.
    fn anywhere(&mut self, gap: Gap<'a>, is_top: bool) -> Verdict {
        if gap.is_empty() {
            return Ok(());
        }
        let (text, mut stated) = (self.text, sizes::Stated::new(self.size, self.options.several));
        for piece in gap.pieces() {
            if !((stated.add(piece) || is_top) && sizes::is_all_of(piece, self.size, is_top)) {
                self.refuse(Some(piece).filter(|_| self.options.strict), STRICT)?;
                self.ignored.add(piece, || line_of(piece, text));
            }
        }
        let is_column = |word: &str| word.parse().is_ok_and(|column: usize| column <= self.size);
        let are_columns = |label: &&str| tokens(label).all(is_column) && tokens(label).count() > 1;
        self.refuse(gap.trail().into_iter().chain(gap.label()).find(are_columns), CUT)?;
        self.is_size_stated |= stated.agrees;
        let Some((other, piece)) = stated.other() else { return Ok(()) };
        let problem = format!("gives the size {other}, but what was read has size {}", self.size);
        self.refuse(Some(piece), &problem)
    }

    /// Rows may have labels, and rules between them. A number alone could be a cell.
    fn within(&mut self, gap: Gap<'a>) -> Verdict {
        self.anywhere(gap, false)?;
        let cell = gap.pieces().find(|piece| piece.parse::<u64>().is_ok());
        self.refuse(cell.or_else(|| self.lines(gap).next()), INSIDE)?;
        if self.options.several { Ok(()) } else { self.above_board(gap).and(self.below_board(gap)) }
    }

    fn above_board(&self, gap: Gap<'a>) -> Verdict {
        // In C, a board's own label has its size twice, as in `int board[8][8] =`.
        let shape = format!("[{0}][{0}] =", self.size);
        let has_pair = |piece: &str| prose::has_pair(piece.trim_end_matches(&shape));
        let has_place = |piece: &str| {
            prose::has_place(piece, self.size) && !sizes::is_only_number(piece, self.size)
        };
        let is_rule = |piece: &&str| {
            prose::names_square(piece, self.size) || has_pair(piece) || has_place(piece)
        };
        self.refuse(self.lines(gap).chain(gap.label()).find(is_rule), RULE)?;
        let is_title = |line: &str| self.has_word(line) || sizes::is_all_of(line, self.size, true);
        self.refuse(self.lines(gap).find(|line| !is_title(line)), NO_WORD)
    }

    fn below_board(&self, gap: Gap<'a>) -> Verdict {
        let pieces = gap.trail().filter(|it| !is_frame(it)).into_iter().chain(self.lines(gap));
        let mut numbered = pieces.filter(|piece| piece.contains(char::is_numeric));
        self.refuse(numbered.find(|piece| !sizes::is_only_number(piece, self.size)), RULE)?;
        self.refuse(self.lines(gap).find(|line| !self.has_word(line)), NO_WORD)
    }

    fn before_first(&self) -> Verdict {
        let mut between = self.gaps().flat_map(|(gap, _)| self.lines(gap));
        let is_numbered = self.count() == 1 || between.any(|line| figure(line).is_some());
        let is_known = |line: &str| {
            let is_index = is_numbered && matches!(figure(line), Some(0 | 1));
            is_index || self.is_whole_count(line) || sizes::is_all_of(line, self.size, true)
        };
        let lines = || self.lines_above(self.top).filter(|line| !is_known(line));
        let totals =
            [Some(self.count()), tables::total(self.size), tables::unique(self.size), None];
        self.refuse(lines().find(|line| !totals.contains(&figure(line))), NUMBER)?;
        self.refuse(self.first_remnant(lines()), CUT)
    }

    fn between_two(&self, previous: Option<Gap<'a>>, gap: Gap<'a>) -> Verdict {
        if gap.has_no_line() && previous.is_none_or(Gap::has_no_line) {
            return Ok(());
        }
        let is_index = |line| figure(line).is_some_and(|it| it.wrapping_sub(self.count()) < 2);
        let is_cut = |line: &&'a str| self.is_like_solution(line) && !is_index(line);
        self.refuse(self.lines_above(gap).find(is_cut), CUT)?;
        // Most gaps differ from the last only in their digits, which is quick to see.
        let differs =
            |it: &Gap| !outline(it.body).map(|it| it.1).eq(outline(gap.body).map(|it| it.1));
        let Some(previous) = previous.filter(differs) else { return Ok(()) };
        let (mut these, mut those) = (self.lines(gap), self.lines(previous));
        let odd = loop {
            match (these.next(), those.next()) {
                (Some(this), Some(that)) if shape(this).eq(shape(that)) => {}
                (None, None) => return Ok(()),
                (this, that) if these.clone().count() < those.clone().count() => {
                    break that.or(this);
                }
                (this, that) => break this.or(that),
            }
        };
        self.refuse(odd, ODD)
    }

    /// One gap shows nothing by itself, so it must be as the end of the text and then the start.
    fn between_just_two(&self, bottom: Gap<'a>) -> Verdict {
        self.gaps().filter(|&(_, is_only)| is_only).try_for_each(|(gap, _)| {
            let mut outside = bottom.pieces().chain(self.top.pieces());
            self.refuse(self.lines(gap).find(|line| !outside.any(is_same_as(line))), ODD)
        })
    }

    fn after_last(&self, gap: Gap<'a>) -> Verdict {
        self.refuse(gap.pieces().find(|piece| prose::reports_failure(piece)), FAILURE)?;
        self.refuse(gap.body.lines().find(|line| line.trim_start().starts_with('{')), OBJECT)?;
        let lines = || self.lines(gap).filter(|line| !self.is_whole_count(line));
        self.refuse(self.first_remnant(lines()).or_else(|| self.next_heading(lines())), CUT)
    }

    /// Unless the size is stated, one digit could be a total, one cell with no line end could be a
    /// grid that was cut short, and a list down the page could lose a mistyped first or last line.
    fn without_a_size(&self, bottom: Gap<'a>) -> Verdict {
        let opening = self.drawings_and_lists[self.last].opening;
        let Some(opening) = opening.filter(|_| !self.is_size_stated) else { return Ok(()) };
        let is_cut = !opening.lead.contains(['[', '(', '{']) && bottom.body.is_empty();
        let is_lone = self.size == 1 && self.options.several && self.ignored.pieces > 0;
        self.refuse(
            (is_lone && (opening.is_one_number() || is_cut)).then_some(opening.data),
            LONE,
        )?;
        let is_sole_list = opening.is_list && opening.is_one_number() && self.count() == 1;
        let mut ends = self.top.lines().next_back().into_iter().chain(bottom.lines().next());
        self.refuse(
            ends.find(|line| is_sole_list && prose::could_be_column(line, self.size)),
            COLUMN,
        )
    }

    /// The first line that could be part of a solution, in their form or another. What stands next
    /// to each of them could not.
    fn first_remnant(&self, mut lines: impl Iterator<Item = &'a str>) -> Option<&'a str> {
        let ends = self.gaps().flat_map(|(gap, _)| [gap.lines().next(), gap.lines().next_back()]);
        let usual: Vec<_> = ends.flatten().map(is_same_as).collect();
        lines.find(|line| {
            self.is_like_solution(line)
                || prose::hides_solution(line, self.size, &self.options.cells)
                    && !usual.iter().any(|is_same| is_same(line))
        })
    }

    /// The line that would head one more solution, as `Solution 3:` does after two.
    fn next_heading(&self, mut lines: impl Iterator<Item = &'a str>) -> Option<&'a str> {
        let first = self.lines(self.top).next_back()?;
        let headings = self.gaps().filter_map(|(gap, _)| self.lines(gap).next_back());
        let last = headings.max_by_key(|line| line.as_ptr()).unwrap_or(first);
        let index = |line| numbers(line).next().and_then(|digits| digits.parse::<u32>().ok());
        let (is_same, next) = (is_same_as(last), index(last).map(|it| it.wrapping_add(1)));
        let is_heading = next.is_some() || self.count() > 1 || last.ends_with(':');
        (is_heading && is_same(first) && !prose::is_general(last)).then_some(())?;
        lines.find(|line| is_same(line) && index(line) == next)
    }

    fn is_like_solution(&self, line: &str) -> bool {
        let mut openings = self.drawings_and_lists.iter().filter_map(|seen| seen.opening);
        self.options.several && openings.any(|it| it.is_like(line, self.size, &self.options.cells))
    }

    /// Whether it is the number of solutions, where there are no others that it could start.
    fn is_whole_count(&self, line: &str) -> bool {
        figure(line) == Some(self.count()) && tables::total(self.size) == Some(self.count())
    }

    fn count(&self) -> u64 {
        self.drawings_and_lists[0].count.max(self.drawings_and_lists[1].count)
    }

    fn gaps(&self) -> impl Iterator<Item = (Gap<'a>, bool)> {
        self.drawings_and_lists.iter().flat_map(|seen| seen.gaps).flatten()
    }

    /// The whole lines of `gap` but for those that are always allowed. A ruled line is, unless it
    /// could be the start of a row.
    fn lines(&self, gap: Gap<'a>) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        let lines = gap.lines().filter(|line| !is_frame(line) || self.is_like_solution(line));
        lines.filter(|line| !sizes::is_all_of(line, self.size, false))
    }

    /// The same without a label at the end, which may head a drawing as it does a list.
    fn lines_above(&self, gap: Gap<'a>) -> impl Iterator<Item = &'a str> {
        let has_both = self.drawings_and_lists.iter().all(|seen| seen.opening.is_some());
        let last = (has_both && gap.label().is_none()).then(|| gap.lines().next_back()).flatten();
        let label = last.filter(|line| line.ends_with([':', '='])).map(str::as_ptr);
        self.lines(gap).filter(move |line| label != Some(line.as_ptr()))
    }

    fn has_word(&self, line: &str) -> bool {
        prose::has_word(line, &self.options.cells)
    }

    fn refuse(&self, piece: Option<&str>, problem: &str) -> Verdict {
        let Some(piece) = piece else { return Ok(()) };
        Err(ReadError::at(line_of(piece, self.text), format!("{} {problem}", quote(piece))))
    }
}

fn line_of(part: &str, text: &str) -> usize {
    1 + line_ends(&text[..offset(part, text)])
}
