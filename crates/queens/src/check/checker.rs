//! Checking solutions that arrive as text.

use std::io::Read;

use crate::board::{Board, Fault, Solution};
use crate::read::{self, Entry, Options, Placement, ReadError};

/// Checks the solutions in a file or stream, in any form that [`Board::read`] takes.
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
    board: Option<&'a Board>,
    zero_based: bool,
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
    },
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
        Self { zero_based, ..self }
    }

    /// Checks every solution in `input`, and returns how many there are: at least one.
    /// They must be in one form and of one size.
    ///
    /// # Errors
    ///
    /// The first fault, or the first thing that cannot be read.
    pub fn check(&self, input: impl Read) -> Result<u64, CheckError> {
        let options = Options { several: true, zero_based: self.zero_based };
        let mut passed = 0;
        let mut first_fault = None;
        // Reading goes on after a fault, since a malformed text must not get a verdict.
        read::entries(&read::decode(input)?, options, &mut |Entry { line, placement }| {
            if first_fault.is_none() {
                let may_be_zero_based = may_be_zero_based(&placement);
                match self.judge(placement) {
                    Ok(()) => passed += 1,
                    Err(fault) => {
                        first_fault = Some(CheckError::Fault { fault, line, may_be_zero_based });
                    }
                }
            }
            Ok(())
        })?;
        first_fault.map_or(Ok(passed), Err)
    }

    fn judge(&self, placement: Placement) -> Result<(), Fault> {
        let solution = match placement {
            Placement::Columns(mut columns) => {
                for (row, column) in columns.iter_mut().enumerate() {
                    *column = column.checked_sub(1).ok_or(Fault::EmptyRow(row))?;
                }
                Solution::checked(columns)?
            }
            Placement::Board(board) => full_placement(&board)?,
        };
        self.board.map_or(Ok(()), |board| board.check(&solution))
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
