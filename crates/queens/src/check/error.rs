//! Why a text is not a right answer.

use crate::board::{Fault, Solution};
use crate::read::{ReadError, ReadHint};

/// Why a text did not pass a [`Checker`](crate::Checker).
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
