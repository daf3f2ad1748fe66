//! Judges placements by the rules alone, in linear time. It uses nothing of the solvers, which
//! pass every answer through it.

mod checker;
mod fault;

pub use checker::{CheckError, Checker};
pub use fault::Fault;

use crate::{Board, Solution, Square};

impl Board {
    /// Checks that `solution` keeps this board's queens and avoids its blocked squares.
    ///
    /// # Errors
    ///
    /// [`Fault::WrongSize`], [`Fault::Blocked`] or [`Fault::MissingQueen`].
    ///
    /// ```
    /// use queens::{Board, Fault, Solution};
    ///
    /// let board: Board = "3 0 0 0".parse()?;
    /// assert_eq!(board.check(&Solution::new([2, 0, 3, 1])?), Ok(()));
    /// assert!(matches!(board.check(&Solution::new([1, 3, 0, 2])?), Err(Fault::MissingQueen(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, solution: &Solution) -> Result<(), Fault> {
        let size = solution.size();
        if size != self.size() {
            return Err(Fault::WrongSize { size, expected: self.size() });
        }
        let mut queens = solution.columns().enumerate();
        if let Some(queen) = queens.find(|&(row, column)| self.is_blocked(row, column)) {
            return Err(Fault::Blocked(Square::new(queen, size)));
        }
        let mut given = self.queens();
        match given.find(|queen| solution.column(queen.row()) != Some(queen.column())) {
            Some(queen) => Err(Fault::MissingQueen(queen)),
            None => Ok(()),
        }
    }

    /// The first two placed queens that attack each other, or else the first on a blocked square.
    /// A board with a conflict has no solution.
    ///
    /// ```
    /// let board: queens::Board = "1 2 0 0".parse()?;
    /// assert_eq!(
    ///     board.conflict().unwrap().to_string(),
    ///     "the queens on a4 (row 1, column 1) and b3 (row 2, column 2) attack each other",
    /// );
    /// # Ok::<(), queens::ReadError>(())
    /// ```
    #[must_use]
    pub fn conflict(&self) -> Option<Fault> {
        let pairs = self.queens().map(|queen| (queen.row(), queen.column()));
        first_attack(self.size(), pairs).or_else(|| {
            let mut queens = self.queens();
            queens.find(|queen| self.is_blocked(queen.row(), queen.column())).map(Fault::Blocked)
        })
    }
}

/// The first queen that an earlier one attacks, with the earliest of its attackers.
pub(crate) fn first_attack(
    size: usize,
    mut queens: impl Iterator<Item = (usize, usize)> + Clone,
) -> Option<Fault> {
    let lines = |(row, column): (usize, usize)| [row, column, row + column, row + size - column];
    // Bit `kind` of `taken[index]`: a queen holds that row, column or diagonal.
    let mut taken = vec![0u8; 2 * size];
    let second = queens.clone().find(|&queen| {
        let mut attacked = 0;
        for (kind, index) in lines(queen).into_iter().enumerate() {
            attacked |= taken[index] & 1 << kind;
            taken[index] |= 1 << kind;
        }
        attacked != 0
    })?;
    let first =
        queens.find(|&queen| lines(queen).iter().zip(lines(second)).any(|(a, b)| *a == b))?;
    Some(Fault::Attack(Square::new(first, size), Square::new(second, size)))
}
