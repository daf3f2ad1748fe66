//! Judges placements by the rules alone, in linear time. It uses nothing of the solvers, which
//! pass every answer through it.

use super::Board;
use super::fault::{Fault, first_attack, lines};
use super::solution::Solution;
use super::square::Square;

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

    /// Every placed queen that another attacks or that is on a blocked square, row by row.
    ///
    /// ```
    /// let board: queens::Board = "1 0 3 0 2".parse()?;
    /// assert!(board.conflicts().map(|queen| queen.row()).eq([0, 2]));
    /// # Ok::<(), queens::ReadError>(())
    /// ```
    pub fn conflicts(&self) -> impl Iterator<Item = Square> {
        let lines = |queen: Square| {
            lines((queen.row(), queen.column()), self.size()).into_iter().enumerate()
        };
        let mut queens_on = vec![[0u8; 4]; 2 * self.size()];
        for (kind, index) in self.queens().flat_map(lines) {
            queens_on[index][kind] = queens_on[index][kind].saturating_add(1);
        }
        self.queens().filter(move |&queen| {
            self.is_blocked(queen.row(), queen.column())
                || lines(queen).any(|(kind, index)| queens_on[index][kind] > 1)
        })
    }
}
