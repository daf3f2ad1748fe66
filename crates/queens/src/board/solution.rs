//! A full placement in which no two queens attack each other.

use std::fmt;
use std::hash::{Hash, Hasher};

use queens_core::ClosedForm;

use super::fault::{Fault, first_attack};

/// One queen in each row, no two of which attack each other.
///
/// A `Solution` is always valid: it has passed the check in [`new`](Self::new), or comes from the
/// closed form, which takes no memory whatever the size.
///
/// ```
/// use queens::{Fault, Solution};
///
/// let solution = Solution::new([1, 3, 0, 2])?;
/// assert_eq!(solution.column(1), Some(3));
/// assert_eq!(solution.to_string(), "2 4 1 3");
/// assert!(matches!(Solution::new([0, 1]), Err(Fault::Attack(..))));
/// # Ok::<(), Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution(Columns);

#[derive(Clone, Debug)]
enum Columns {
    Stored(Vec<u32>),
    Formula(ClosedForm),
}

impl Solution {
    /// Checks a placement in linear time, given the column of each row's queen, from 0.
    ///
    /// # Errors
    ///
    /// [`Fault::OffBoard`] or [`Fault::Attack`].
    pub fn new(columns: impl IntoIterator<Item = usize>) -> Result<Self, Fault> {
        let narrow = |(row, column)| u32::try_from(column).or(Err(Fault::OffBoard { row, column }));
        Self::checked(columns.into_iter().enumerate().map(narrow).collect::<Result<_, _>>()?)
    }

    pub(crate) fn checked(columns: Vec<u32>) -> Result<Self, Fault> {
        let size = columns.len();
        let queens = columns.iter().map(|&column| column as usize).enumerate();
        if let Some((row, column)) = queens.clone().find(|&(_, column)| column >= size) {
            return Err(Fault::OffBoard { row, column });
        }
        match first_attack(size, queens) {
            Some(fault) => Err(fault),
            None => Ok(Self(Columns::Stored(columns))),
        }
    }

    pub(crate) fn from_formula(formula: ClosedForm) -> Self {
        Self(Columns::Formula(formula))
    }

    /// The number of rows.
    #[must_use]
    pub fn size(&self) -> usize {
        match &self.0 {
            Columns::Stored(columns) => columns.len(),
            Columns::Formula(formula) => formula.size() as usize,
        }
    }

    /// The column of the queen in `row`, or `None` if there is no such row.
    #[must_use]
    #[inline]
    pub fn column(&self, row: usize) -> Option<usize> {
        let column = match &self.0 {
            Columns::Stored(columns) => *columns.get(row)?,
            Columns::Formula(formula) => formula.column(row.try_into().ok()?)?,
        };
        Some(column as usize)
    }

    /// The column of each row's queen, from the top row down.
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        (0..self.size()).map(|row| self.column(row).expect("every row has a queen"))
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.columns().eq(other.columns())
    }
}

impl Eq for Solution {}

impl PartialOrd for Solution {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// Lexicographic order of the columns.
impl Ord for Solution {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.columns().cmp(other.columns())
    }
}

impl Hash for Solution {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size().hash(state);
        self.columns().for_each(|column| column.hash(state));
    }
}

/// The columns for people: 1-based, between spaces.
impl fmt::Display for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.columns().enumerate().try_for_each(|(row, column)| {
            write!(formatter, "{}{}", if row == 0 { "" } else { " " }, column + 1)
        })
    }
}
