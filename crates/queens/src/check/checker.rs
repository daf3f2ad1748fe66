//! Checking solutions that arrive as text.

use std::io::Read;

use crate::board::{Board, Fault, Solution};
use crate::read::{self, Cells, Entry, Ignored, Options, Placement, ReadError, ReadHint, memory};

/// Checks the solutions in a file or stream, as a program printed them: in any form that
/// [`Board::read`] takes or as `(row, column)` pairs, among labels, rules and totals.
///
/// ```
/// use queens::{CheckError, Checker, Fault};
///
/// assert_eq!(Checker::new().check("2 4 1 3\n3 1 4 2\n".as_bytes())?, 2);
/// assert_eq!(Checker::new().zero_based(true).check("1 3 0 2".as_bytes())?, 1);
///
/// let verdict = Checker::new().check("2 4 0 3".as_bytes());
/// assert!(matches!(verdict, Err(CheckError::Fault { fault: Fault::EmptyRow(2), .. })));
/// # Ok::<(), CheckError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Checker<'a> {
    pub(super) board: Option<&'a Board>,
    options: Options,
}

/// A [`Checker`]'s verdict, and the text on which it does not rest.
///
/// ```
/// let review = queens::Checker::new().review("2 4 1 3\nrow1=1 row2=1".as_bytes());
/// assert_eq!(review.verdict?, 1);
/// assert_eq!(review.ignored.unwrap().to_string(), r#"ignored "row1=1 row2=1" (line 2)"#);
/// # Ok::<(), queens::CheckError>(())
/// ```
#[derive(Debug)]
#[must_use]
#[non_exhaustive]
pub struct Review {
    /// How many solutions there are, or why the text did not pass.
    pub verdict: Result<u64, CheckError>,
    /// The text that was ignored, if any of it has a digit or starts as a row of a grid does.
    pub ignored: Option<Ignored>,
}

/// Why a text did not pass a [`Checker`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The text could not be read as placements.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// A placement is no solution.
    #[error("line {line}: {fault}")]
    #[non_exhaustive]
    Fault {
        /// What is wrong with it.
        fault: Fault,
        /// The line on which it starts, from 1.
        line: usize,
        /// Whether its numbers could be columns counted from 0, though they were not read so.
        may_be_zero_based: bool,
        /// What else its text may have meant.
        hint: Option<ReadHint>,
    },
    /// All are solutions, but they are not every solution exactly once.
    #[error("{}", shortfall(missing.as_ref(), repeat.as_ref()))]
    #[non_exhaustive]
    Incomplete {
        /// The least solution that is not there.
        missing: Option<Solution>,
        /// The first that is there for the second time.
        repeat: Option<Repeat>,
    },
}

/// A solution that is given twice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repeat {
    /// The solution.
    pub solution: Solution,
    /// The line on which it starts for the second time, from 1.
    pub line: usize,
    /// The line on which it starts for the first time.
    pub first_line: usize,
}

fn shortfall(missing: Option<&Solution>, repeat: Option<&Repeat>) -> String {
    let missing = missing.map(|solution| format!("{solution} is missing"));
    let repeat = repeat.map(|Repeat { solution, line, first_line }| match line == first_line {
        true => format!("line {line} has {solution} twice"),
        false => format!("line {line} repeats line {first_line}"),
    });
    missing.into_iter().chain(repeat).collect::<Vec<_>>().join(", and ")
}

impl<'a> Checker<'a> {
    /// A checker for the empty board and columns that count from 1.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Requires solutions to keep the queens of `board` and avoid its blocked squares.
    #[must_use]
    pub fn board(self, board: &'a Board) -> Self {
        Self { board: Some(board), ..self }
    }

    /// Reads numbered rows and columns as counting from 0. No number then means an empty row.
    #[must_use]
    pub fn zero_based(self, zero_based: bool) -> Self {
        Self { options: Options { zero_based, ..self.options }, ..self }
    }

    /// Gives the symbols of a grid other meanings.
    #[must_use]
    pub fn cells(self, cells: Cells) -> Self {
        Self { options: Options { cells, ..self.options }, ..self }
    }

    /// Refuses any text that would be ignored, other than blank lines and the solutions' size.
    #[must_use]
    pub fn strict(self, strict: bool) -> Self {
        Self { options: Options { strict, ..self.options }, ..self }
    }

    /// Checks every solution in `input`, and returns how many there are: at least one.
    /// They must be of one size. One that is given as a grid and next as a list, or the other way
    /// round, counts once.
    ///
    /// # Errors
    ///
    /// The first fault, or the first thing that cannot be read.
    pub fn check(&self, input: impl Read) -> Result<u64, CheckError> {
        self.review(input).verdict
    }

    /// As [`check`](Self::check), and also tells of the text that was ignored.
    pub fn review(&self, input: impl Read) -> Review {
        self.review_each(input, usize::MAX, false, |_, _| Ok(()))
    }

    /// Also passes each solution and its line to `each`, and refuses a size over `limit`.
    pub(super) fn review_each(
        &self,
        input: impl Read,
        limit: usize,
        may_be_empty: bool,
        mut each: impl FnMut(&Solution, usize) -> Result<(), ReadError>,
    ) -> Review {
        let options = Options { several: true, may_be_empty, ..self.options.clone() };
        let (mut passed, mut first_fault, mut last) = (0, None, None);
        // Reading goes on after a fault, since a malformed text must not get a verdict.
        let read = read::entries(input, &options, &mut |Entry { line, placement, hint }| {
            if placement.size() > limit {
                return Err(read::too_large(limit, line));
            } else if first_fault.is_some() {
                return Ok(());
            }
            // Finding an attack takes a byte a row.
            memory::require(placement.size())?;
            let may_be_zero_based = may_be_zero_based(&placement);
            let is_grid = matches!(placement, Placement::Board(_));
            match (self.judge(placement), last.take()) {
                (Ok(solution), Some((other, was_grid)))
                    if was_grid != is_grid && solution == other => {}
                (Ok(solution), _) => {
                    passed += 1;
                    each(&solution, line)?;
                    last = Some((solution, is_grid));
                }
                (Err(fault), _) => {
                    first_fault = Some(CheckError::Fault { fault, line, may_be_zero_based, hint });
                }
            }
            Ok(())
        });
        match read {
            Ok(ignored) => Review { verdict: first_fault.map_or(Ok(passed), Err), ignored },
            Err(error) => Review { verdict: Err(error.into()), ignored: None },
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

fn may_be_zero_based(placement: &Placement) -> bool {
    let Placement::Columns(columns) = placement else { return false };
    columns.contains(&0) && columns.iter().all(|&column| (column as usize) < columns.len())
}
