//! The one model that every input becomes, and the solutions that answer it.

pub(crate) mod bits;
mod error;
mod fault;
mod rules;
mod solution;
pub(crate) mod square;

use std::fmt::{self, Write};

use bits::BitMatrix;
pub use error::BoardError;
pub use fault::Fault;
pub use solution::Solution;
pub use square::Square;

/// A board whose size is chosen at run time, with placed queens and blocked squares.
///
/// Rows and columns count from 0, and row 0 is the top. Any placement is accepted: queens that
/// attack each other make a board with no solution, and [`conflict`](Self::conflict) names them.
///
/// ```
/// use queens::Board;
///
/// let mut board = Board::new(4)?;
/// board.place(0, 2)?;
/// board.block(3, 3)?;
/// assert_eq!(board.to_string(), "..Q.\n....\n....\n...*\n");
/// assert_eq!(board.to_string().parse::<Board>()?, board);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    queens: BitMatrix,
    blocked: BitMatrix,
}

impl Board {
    /// The largest size. [`Solver::solve_empty`](crate::Solver::solve_empty) goes further.
    pub const MAX_SIZE: usize = 10_000;

    /// An empty board of `size` rows and columns.
    ///
    /// # Errors
    ///
    /// [`BoardError::TooLarge`] if `size` is over [`MAX_SIZE`](Self::MAX_SIZE), or
    /// [`BoardError::OutOfMemory`].
    pub fn new(size: usize) -> Result<Self, BoardError> {
        if size > Self::MAX_SIZE {
            return Err(BoardError::TooLarge { size, limit: Self::MAX_SIZE });
        }
        let squares = || BitMatrix::new(size, size).map_err(|_| BoardError::OutOfMemory(size));
        Ok(Self { queens: squares()?, blocked: squares()? })
    }

    /// The number of rows.
    #[must_use]
    pub fn size(&self) -> usize {
        self.queens.height()
    }

    /// Puts a queen on a square. Every solution has a queen there.
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if there is no such square.
    pub fn place(&mut self, row: usize, column: usize) -> Result<(), BoardError> {
        self.require_square(row, column).map(|()| self.queens.insert(row, column))
    }

    /// Blocks a square. No solution has a queen there, but queens attack across it.
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if there is no such square.
    pub fn block(&mut self, row: usize, column: usize) -> Result<(), BoardError> {
        self.require_square(row, column).map(|()| self.blocked.insert(row, column))
    }

    /// The square with a chess name, such as `b4`. `a1` is the bottom left.
    ///
    /// # Errors
    ///
    /// [`BoardError::NotASquare`] or [`BoardError::NoSuchSquare`].
    pub fn square(&self, name: &str) -> Result<Square, BoardError> {
        Square::from_name(name, self.size())
    }

    /// The squares of the placed queens, row by row.
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone {
        self.queens.pairs().map(|pair| Square::new(pair, self.size()))
    }

    /// The blocked squares, row by row.
    pub fn blocked(&self) -> impl Iterator<Item = Square> + Clone {
        self.blocked.pairs().map(|pair| Square::new(pair, self.size()))
    }

    /// Whether nothing is placed or blocked.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.queens().chain(self.blocked()).next().is_none()
    }

    pub(crate) fn has_queen(&self, row: usize, column: usize) -> bool {
        self.queens.contains(row, column)
    }

    #[inline]
    pub(crate) fn is_blocked(&self, row: usize, column: usize) -> bool {
        self.blocked.contains(row, column)
    }

    fn require_square(&self, row: usize, column: usize) -> Result<(), BoardError> {
        if row.max(column) < self.size() {
            Ok(())
        } else {
            Err(BoardError::OffBoard { row, column })
        }
    }
}

/// A grid of `.`, `Q` and `*`, a line for each row. A queen on a blocked square is written as
/// `!`, which does not read back.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.size() {
            for column in 0..self.size() {
                let cell = match (self.has_queen(row, column), self.is_blocked(row, column)) {
                    (false, false) => '.',
                    (true, false) => 'Q',
                    (false, true) => '*',
                    (true, true) => '!',
                };
                formatter.write_char(cell)?;
            }
            formatter.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Board")
            .field("size", &self.size())
            .field("queens", &self.queens.pairs().collect::<Vec<_>>())
            .field("blocked", &self.blocked.pairs().collect::<Vec<_>>())
            .finish()
    }
}
