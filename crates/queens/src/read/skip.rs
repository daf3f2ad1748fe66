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

use std::fmt;

use queens_core::{MAX_SIZE, tables};

use super::error::{ReadError, quote, shorten};
use super::text::opening::Opening;
use super::text::options::Options;
use super::text::prose::{
    figure, has_pair, has_word, hides_list, is_frame, is_general, names_square, reports_failure,
    shape,
};
use super::text::scan::{line_ends, numbers, offset};
use super::text::sizes;
use super::text::used::{Gap, Used};

const NO_TITLE: &str = "could be part of the puzzle: put it in the board itself, or remove it";
const NO_WORD: &str = "has no word, so it could be a row: mend or remove it";
const ODD: &str = "stands between some solutions, but not by all of them: remove it";
const CUT: &str = "could be the start of a solution: complete it, label it or remove it";
const FAILURE: &str = "reports a failure, so the output may not be whole: remove it if it is";

/// The text that was skipped, such as titles and totals. It displays as a few quotations.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ignored {
    /// How many pieces were skipped. A piece is a line, or the part of one that is beside data.
    pub pieces: usize,
    /// The line and the start of each of the first three.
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

pub(super) struct Skipper<'a> {
    text: &'a str,
    options: &'a Options,
    size: usize,
    is_size_stated: bool,
    /// How many boards were drawn and how many were listed. One that is both counts once.
    counts: [usize; 2],
    /// How the last drawing and the last list began, and which of them came later.
    openings: [Option<Opening<'a>>; 2],
    last: usize,
    /// The text above the first board, which is judged when all are known.
    top: Gap<'a>,
    /// The latest gap from a drawing or list to a drawing or list, and whether it is the only one.
    between: [[Option<(Gap<'a>, bool)>; 2]; 2],
    ignored: Ignored,
}

impl<'a> Skipper<'a> {
    pub(super) fn new(text: &'a str, options: &'a Options) -> Self {
        let (top, between, ignored) =
            (Gap::default(), Default::default(), Ignored { pieces: 0, samples: Vec::new() });
        let (size, is_size_stated, counts, openings, last) = (0, false, [0; 2], [None; 2], 0);
        Self { text, options, size, is_size_stated, counts, openings, last, top, between, ignored }
    }

    /// Judges the text before and within a board. It `is_new` unless it is the last one again.
    pub(super) fn board(
        &mut self,
        used: &mut Used<'a>,
        size: usize,
        is_list: bool,
        is_new: bool,
    ) -> Result<(), ReadError> {
        let (gap, data) = used.head.take().expect("each form names the text that it uses");
        let (is_top, form) = (self.count() == 0, usize::from(is_list));
        let gap = Gap::new(gap, is_top);
        (self.size, self.openings[form]) = (size, Some(Opening { lead: gap.lead, data, is_list }));
        self.record(gap, is_top)?;
        if is_top {
            self.top = gap;
        } else {
            let previous = self.between[self.last][form].map(|(previous, _)| previous);
            self.between_two(previous, gap)?;
            // From one form of a solution to its other is no gap between two.
            self.between[self.last][form] =
                Some((gap, previous.is_none() && (is_new || form == self.last)));
        }
        (self.counts[form], self.last) = (self.counts[form] + 1, form);
        used.inner.drain(..).try_for_each(|inner| self.within(Gap::new(inner, false)))
    }

    /// Judges the text above the first board and below the last.
    pub(super) fn finish(
        mut self,
        rest: &'a str,
        has_size_line: bool,
    ) -> Result<Option<Ignored>, ReadError> {
        let mut bottom = Gap::new(rest, self.count() == 0);
        // A judge's input may close with a size of 0.
        let is_end = |line: &&str| *line == "0" && has_size_line && !self.could_be_solution(line);
        if let Some(zero) = bottom.lines().next().filter(is_end) {
            bottom.body = &self.text[offset(zero, self.text) + 1..];
        }
        self.record(bottom, false)?;
        if self.options.several {
            self.before_first()?;
            self.after_last(bottom)?;
            self.only_gaps(bottom)?;
        } else {
            self.above_board(self.top)?;
            self.below_board(bottom)?;
        }
        self.beside_one_number(bottom)?;
        Ok(Some(self.ignored).filter(|ignored| ignored.pieces > 0))
    }

    fn above_board(&self, gap: Gap<'a>) -> Result<(), ReadError> {
        // In C, the board's own label has its size twice, as in `int board[8][8] =`.
        let is_declaration = |piece: &str| {
            piece.ends_with("] =") && numbers(piece).all(|it| it.parse() == Ok(self.size))
        };
        let is_part =
            |piece| names_square(piece, self.size) || has_pair(piece) && !is_declaration(piece);
        self.refuse(self.words(gap).chain(gap.label()), is_part, NO_TITLE)?;
        self.refuse(
            self.words(gap),
            |line| !self.has_word(line) && !self.is_size(line, true),
            NO_WORD,
        )
    }

    fn below_board(&self, gap: Gap<'a>) -> Result<(), ReadError> {
        let has_digit = |piece: &str| {
            piece.contains(char::is_numeric)
                && !is_frame(piece)
                && !sizes::is_only_number(piece, self.size)
        };
        self.refuse(gap.trail().into_iter().chain(self.words(gap)), has_digit, NO_TITLE)?;
        self.refuse(self.words(gap), |line| !self.has_word(line), NO_WORD)
    }

    /// Rows may have labels, and rules between them. A number alone could be a cell.
    fn within(&mut self, gap: Gap<'a>) -> Result<(), ReadError> {
        self.record(gap, false)?;
        let stray = gap.pieces().filter(|piece| piece.parse::<u64>().is_ok());
        self.refuse(
            stray.chain(self.words(gap)),
            |_| true,
            "is out of place inside a board: mend or remove it",
        )?;
        if self.options.several {
            Ok(())
        } else {
            self.above_board(gap).and_then(|()| self.below_board(gap))
        }
    }

    fn before_first(&self) -> Result<(), ReadError> {
        let count = self.count() as u64;
        let totals = [Some(count), tables::total(self.size), tables::unique(self.size)];
        let is_numbered =
            count == 1 || self.gaps().any(|gap| self.words(gap).any(|line| figure(line).is_some()));
        let is_known = |line: &str| {
            self.is_size(line, true)
                || self.is_whole_count(line)
                || is_numbered && matches!(figure(line), Some(0 | 1))
        };
        let lines = || self.inner_lines(self.top).filter(|line| !is_known(line));
        let problem = format!(
            "is neither the size, {}, nor the count of the solutions: label or remove it",
            self.size
        );
        self.refuse(
            lines(),
            |line| figure(line).is_some_and(|number| !totals.contains(&Some(number))),
            &problem,
        )?;
        let could_be_solution = self.outside_test();
        self.refuse(lines(), could_be_solution, CUT)
    }

    fn between_two(&self, previous: Option<Gap<'a>>, gap: Gap<'a>) -> Result<(), ReadError> {
        if gap.body.len() + previous.map_or(0, |previous| previous.body.len()) == 0 {
            return Ok(());
        }
        let is_index =
            |line: &str| figure(line).is_some_and(|it| it.wrapping_sub(self.count() as u64) < 2);
        self.refuse(
            self.inner_lines(gap),
            |line| self.could_be_solution(line) && !is_index(line),
            CUT,
        )?;
        let Some(previous) = previous else { return Ok(()) };
        let (mut these, mut those) = (self.words(gap), self.words(previous));
        loop {
            match (these.next(), those.next()) {
                (None, None) => return Ok(()),
                (Some(this), Some(that)) if shape(this).eq(shape(that)) => {}
                (Some(odd), Some(_)) if these.clone().count() >= those.clone().count() => {
                    return Err(self.fault(odd, ODD));
                }
                (_, Some(odd)) | (Some(odd), None) => return Err(self.fault(odd, ODD)),
            }
        }
    }

    /// One gap shows nothing by itself, so it must be the end of the text and then the start.
    fn only_gaps(&self, bottom: Gap<'a>) -> Result<(), ReadError> {
        self.between.iter().flatten().flatten().filter(|(_, is_only)| *is_only).try_for_each(
            |&(gap, _)| {
                let mut outside = bottom.pieces().chain(self.top.pieces());
                self.refuse(self.words(gap), |line| !outside.any(is_same_as(line)), ODD)
            },
        )
    }

    fn after_last(&self, gap: Gap<'a>) -> Result<(), ReadError> {
        self.refuse(gap.pieces(), reports_failure, FAILURE)?;
        self.refuse(
            gap.body.lines(),
            |line| line.trim_start().starts_with('{'),
            "starts a JSON object that has no solution: remove it",
        )?;
        let (could_be_solution, is_next_heading) = (self.outside_test(), self.heading_test());
        let is_cut =
            |line| !self.is_whole_count(line) && (could_be_solution(line) || is_next_heading(line));
        self.refuse(self.words(gap), is_cut, CUT)
    }

    /// A list down the page would lose a row if its first or last line were mistyped, and a lone
    /// digit could be a total.
    fn beside_one_number(&self, bottom: Gap<'a>) -> Result<(), ReadError> {
        let Some(opening) = self.openings[self.last].filter(Opening::is_one_number) else {
            return Ok(());
        };
        if self.size == 1 && self.options.several && self.ignored.pieces > 0 && !self.is_size_stated
        {
            return Err(self.fault(
                opening.data,
                "could be a total or a solution: write n = 1 above it if it is a solution",
            ));
        }
        let is_column = |line: &str| match line.split_once([' ', '\t']) {
            _ if self.is_size(line, true) || is_frame(line) && line.len() > 2 => false,
            None => !line.contains([':', '=', ')', ']']) && line.parse::<u64>().is_err(),
            // `2 # given` begins as a column does, unlike `92 solutions`.
            Some((first, remark)) => {
                first.parse().is_ok_and(|column: usize| column <= self.size + 1)
                    && !remark.trim_start().starts_with(char::is_alphabetic)
            }
        };
        let ends = self.top.lines().next_back().into_iter().chain(bottom.lines().next());
        let is_sole_list = opening.is_list && self.count() == 1 && !self.is_size_stated;
        self.refuse(
            ends,
            |line| is_sole_list && is_column(line),
            "could be a title or a mistyped column: remove or mend it",
        )
    }

    /// Refuses another size, and under strict reading all but the size. Notes the rest as skipped.
    fn record(&mut self, gap: Gap<'a>, is_top: bool) -> Result<(), ReadError> {
        if gap.is_empty() {
            return Ok(());
        }
        let (mut agrees, mut others) = (false, Vec::new());
        for piece in gap.pieces() {
            let mut is_stating = is_top;
            for size in sizes::stated(piece, self.options.several) {
                (agrees, is_stating) = (agrees || size == self.size, true);
                if others.len() < 3
                    && others.iter().all(|&(other, _)| other != size)
                    && self.is_other_size(size, gap)
                {
                    others.push((size, piece));
                }
            }
            if is_stating && self.is_size(piece, is_top) {
                continue;
            } else if self.options.strict && others.is_empty() {
                return Err(
                    self.fault(piece, "is no part of a board, and strict reading ignores nothing")
                );
            } else if self.ignored.samples.len() < 3 {
                self.ignored.samples.push((self.line_of(piece), shorten(piece, 40)));
            }
            self.ignored.pieces += 1;
        }
        self.is_size_stated |= agrees;
        // Of two sizes one must agree, and three or more are a table.
        match others.first().filter(|_| self.options.strict || !agrees && others.len() < 3) {
            Some((size, piece)) => Err(self.fault(
                piece,
                &format!("gives the size {size}, but what was read has size {}", self.size),
            )),
            None => Ok(()),
        }
    }

    /// A prompt has no line end, so a first index or a total may stand where its answer would.
    /// A program may also say that 2 and 3 have no solution.
    fn is_other_size(&self, number: usize, gap: Gap) -> bool {
        let is_total =
            || tables::total(self.size) == Some(number as u64) && !(4..=MAX_SIZE).contains(&number);
        let is_unsolved =
            || number < 4 && gap.body.rsplit('\n').take(8).any(|line| line.contains("o solution"));
        self.size > 0
            && ![0, self.size].contains(&number)
            && !(self.options.several && (number == 1 || is_total() || is_unsolved()))
    }

    fn could_be_solution(&self, line: &str) -> bool {
        let mut openings = self.openings.iter().flatten();
        self.options.several
            && openings.any(|opening| opening.is_like(line, self.size, &self.options.cells))
    }

    /// Tells whether a line outside the solutions could be part of one, in their form or another.
    /// What stands next to each of them could not.
    fn outside_test(&self) -> impl Fn(&str) -> bool {
        let ends = self.gaps().flat_map(|gap| [gap.lines().next(), gap.lines().next_back()]);
        let usual: Vec<_> = ends.flatten().map(is_same_as).collect();
        move |line| {
            let cells = &self.options.cells;
            let is_text = |c: char| c.is_numeric() || c.is_alphabetic() && cells.of(c).is_none();
            let is_drawn = !line.contains(is_text) && !self.has_word(line);
            let is_packed =
                self.size > 3 && line.len() == self.size && line.parse::<u128>().is_ok();
            self.could_be_solution(line)
                || (is_drawn || is_packed || hides_list(line, cells))
                    && !usual.iter().any(|is_same| is_same(line))
        }
    }

    /// Tells whether a line is the heading of one more solution, as `Solution 3:` is after two.
    fn heading_test(&self) -> impl Fn(&str) -> bool {
        let first = self.words(self.top).next_back();
        let last = self
            .gaps()
            .filter_map(|gap| self.words(gap).next_back())
            .max_by_key(|line| line.as_ptr());
        let heading = last
            .or(first)
            .filter(|&heading| first.is_some_and(is_same_as(heading)) && !is_general(heading));
        let index = |line: &str| numbers(line).next().and_then(|digits| digits.parse::<u64>().ok());
        let heading = heading.map(|heading| (is_same_as(heading), index(heading)));
        move |line| {
            heading.as_ref().is_some_and(|(is_same, before)| {
                is_same(line)
                    && before.map_or(last.is_some() || line.ends_with(':'), |it| {
                        index(line) == it.checked_add(1)
                    })
            })
        }
    }

    /// Whether it is the number of solutions, where the board has no others that it could start.
    fn is_whole_count(&self, line: &str) -> bool {
        let count = self.count() as u64;
        figure(line) == Some(count) && tables::total(self.size) == Some(count)
    }

    fn count(&self) -> usize {
        self.counts[0].max(self.counts[1])
    }

    fn gaps(&self) -> impl Iterator<Item = Gap<'a>> {
        self.between.iter().flatten().flatten().map(|&(gap, _)| gap)
    }

    /// The whole lines of `gap` but for those that are always allowed. A ruled line is, unless it
    /// could be the start of a row.
    fn words(&self, gap: Gap<'a>) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        gap.lines().filter(|line| {
            (!is_frame(line) || self.could_be_solution(line)) && !self.is_size(line, false)
        })
    }

    /// The same without a label at the end, which may head a drawing as it does a list.
    fn inner_lines(&self, gap: Gap<'a>) -> impl Iterator<Item = &'a str> {
        let has_both = self.openings.iter().all(Option::is_some) && gap.label().is_none();
        let label = has_both
            .then(|| gap.lines().next_back())
            .flatten()
            .filter(|line| line.ends_with([':', '=']));
        self.words(gap)
            .filter(move |line| label.is_none_or(|label| label.as_ptr() != line.as_ptr()))
    }

    fn is_size(&self, piece: &str, is_top: bool) -> bool {
        sizes::is_all_of(piece, self.size, is_top)
    }

    fn has_word(&self, line: &str) -> bool {
        has_word(line, &self.options.cells)
    }

    fn refuse(
        &self,
        mut pieces: impl Iterator<Item = &'a str>,
        mut is_refused: impl FnMut(&'a str) -> bool,
        problem: &str,
    ) -> Result<(), ReadError> {
        pieces
            .find(|piece| is_refused(piece))
            .map_or(Ok(()), |piece| Err(self.fault(piece, problem)))
    }

    fn fault(&self, part: &str, problem: &str) -> ReadError {
        ReadError::at(self.line_of(part), format!("{} {problem}", quote(part)))
    }

    fn line_of(&self, part: &str) -> usize {
        1 + line_ends(&self.text[..offset(part, self.text)])
    }
}

/// Tells whether a line is `model` but for its numbers, and for any prompt before it.
fn is_same_as(model: &str) -> impl Fn(&str) -> bool + use<> {
    let model: String = shape(model).take(1000).collect();
    move |line| {
        let mut starts = [0]
            .into_iter()
            .chain(line.match_indices([':', '?', '>']).take(4).map(|(at, _)| at + 1));
        starts.any(|start| shape(&line[start..]).take(1000).eq(model.chars()))
    }
}
