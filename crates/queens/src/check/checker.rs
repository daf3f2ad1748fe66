//! Checking solutions that arrive as text.

use std::io::Read;

use queens_core::MAX_SIZE;

use super::error::CheckError;
use super::grade::Answer;
use crate::board::{Board, Fault, Solution};
use crate::read::{self, Base, Cells, Entry, Ignored, Options, Placement, memory};

/// Checks the solutions in a file or stream, as a program printed them: in any form that
/// [`Board::read`] takes or as `(row, column)` pairs, among labels, rules and totals. The first
/// solution shows whether they count from 0, and with which symbols they are drawn.
///
/// ```
/// use queens::{CheckError, Checker, Fault};
///
/// assert_eq!(Checker::new().check("2 4 1 3\n3 1 4 2\n".as_bytes())?, 2);
/// assert_eq!(Checker::new().check("1 3 0 2".as_bytes())?, 1);
///
/// let verdict = Checker::new().check("2 4 0 3".as_bytes());
/// assert!(matches!(verdict, Err(CheckError::Fault { fault: Fault::EmptyRow(2), .. })));
/// # Ok::<(), CheckError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Checker<'a> {
    board: Option<&'a Board>,
    complete: bool,
    options: Options,
}

/// A [`Checker`]'s verdict, and how it read the text.
///
/// ```
/// let review = queens::Checker::new().review("1 3 0 2\nDone in 3 ms".as_bytes());
/// assert_eq!((review.verdict?, review.zero_based), (1, true));
/// assert_eq!(review.ignored.unwrap().to_string(), r#"ignored "Done in 3 ms" (line 2)"#);
/// # Ok::<(), queens::CheckError>(())
/// ```
#[derive(Debug)]
#[must_use]
#[non_exhaustive]
pub struct Review {
    /// How many solutions there are, or why the text did not pass.
    pub verdict: Result<u64, CheckError>,
    /// Whether rows and columns were read as counting from 0.
    pub zero_based: bool,
    /// The text that was skipped, such as prompts and totals.
    pub ignored: Option<Ignored>,
}

impl<'a> Checker<'a> {
    /// A checker for the empty board.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Requires solutions to keep the queens of `board` and avoid its blocked squares.
    #[must_use]
    pub fn board(self, board: &'a Board) -> Self {
        Self { board: Some(board), ..self }
    }

    /// Counts rows and columns from 0, or else from 1, whatever the first solution shows.
    #[must_use]
    pub fn zero_based(self, zero_based: bool) -> Self {
        let base = if zero_based { Base::Zero } else { Base::One };
        Self { options: Options { base, ..self.options }, ..self }
    }

    /// Gives the symbols of a grid these meanings, whatever the first solution shows.
    #[must_use]
    pub fn cells(self, cells: Cells) -> Self {
        Self { options: Options { cells, ..self.options }, ..self }
    }

    /// Refuses any text that would be skipped, other than blank lines and the solutions' size.
    #[must_use]
    pub fn strict(self, strict: bool) -> Self {
        Self { options: Options { strict, ..self.options }, ..self }
    }

    /// Requires every solution of the board, or of the empty board of their size, exactly once and
    /// in any order. A board with none needs an input with none. Sizes over 32 are refused.
    ///
    /// ```
    /// let checker = queens::Checker::new().complete(true);
    /// assert_eq!(checker.check("3 1 4 2\n2 4 1 3".as_bytes())?, 2);
    ///
    /// let error = checker.check("3 1 4 2".as_bytes()).unwrap_err();
    /// assert_eq!(error.to_string(), "2 4 1 3 is missing");
    /// # Ok::<(), queens::CheckError>(())
    /// ```
    #[must_use]
    pub fn complete(self, complete: bool) -> Self {
        Self { complete, ..self }
    }

    /// Checks every solution in `input`, and returns how many there are.
    /// They must be of one size. One that is given as a grid and next as a list, or the other way
    /// round, counts once.
    ///
    /// # Errors
    ///
    /// The first fault, or the first thing that cannot be read.
    pub fn check(&self, input: impl Read) -> Result<u64, CheckError> {
        self.review(input).verdict
    }

    /// As [`check`](Self::check) with [`complete`](Self::complete) set.
    ///
    /// # Errors
    ///
    /// Those of `check`, and [`CheckError::Incomplete`].
    pub fn check_complete(&self, input: impl Read) -> Result<u64, CheckError> {
        self.clone().complete(true).check(input)
    }

    /// As [`check`](Self::check), and also tells how the text was read.
    pub fn review(&self, input: impl Read) -> Review {
        let may_be_empty = self.complete && self.board.is_some_and(|it| it.size() <= MAX_SIZE);
        let mut answer = self.complete.then(Answer::default);
        let options = Options { several: true, may_be_empty, ..self.options.clone() };
        let (mut passed, mut first_fault, mut last) = (0, None, None);
        // Reading goes on after a fault, since a malformed text must not get a verdict.
        let read = read::entries(input, &options, &mut |Entry { line, placement, hint }| {
            if self.complete && placement.size() > MAX_SIZE {
                return Err(read::too_large(MAX_SIZE, line));
            } else if first_fault.is_some() {
                return Ok(false);
            }
            // Finding an attack takes a byte a row.
            memory::require(placement.size())?;
            let is_grid = matches!(placement, Placement::Board(_));
            match (self.judge(placement), last.take()) {
                (Ok(solution), Some((other, was_grid)))
                    if was_grid != is_grid && solution == other => {}
                (Ok(solution), _) => {
                    passed += 1;
                    answer.iter_mut().try_for_each(|answer| answer.add(&solution, line))?;
                    last = Some((solution, is_grid));
                }
                (Err(fault), _) => {
                    first_fault = Some(CheckError::Fault { fault, line, hint });
                }
            }
            Ok(last.is_some())
        });
        match read {
            Ok((ignored, base)) => {
                let fault = first_fault.or_else(|| answer?.grade(self.board).err());
                Review {
                    verdict: fault.map_or(Ok(passed), Err),
                    zero_based: base.shift() == 1,
                    ignored,
                }
            }
            Err(error) => Review { verdict: Err(error.into()), zero_based: false, ignored: None },
        }
    }

    fn judge(&self, placement: Placement) -> Result<Solution, Fault> {
        let solution = match placement {
            Placement::Columns(mut columns) => {
                for (row, column) in columns.iter_mut().enumerate() {
                    *column = column.checked_sub(1).ok_or(Fault::EmptyRow(row))?;
                }
                Solution::checked(columns)?
            }
            Placement::Board(board) => full_placement(&board)?,
        };
        self.board.map_or(Ok(()), |board| board.check(&solution)).map(|()| solution)
    }
}

/// The queens of `board` as a solution, if they are one.
fn full_placement(board: &Board) -> Result<Solution, Fault> {
    if let Some(fault) = board.conflict() {
        return Err(fault);
    }
    let mut rows = board.queens().map(|queen| queen.row());
    match (0..board.size()).find(|&row| rows.next() != Some(row)) {
        Some(row) => Err(Fault::EmptyRow(row)),
        None => Solution::new(board.queens().map(|queen| queen.column())),
    }
}
