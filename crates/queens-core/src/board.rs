//! Boards: a size, placed queens and blocked squares.

use crate::row::{self, Row};
use crate::slice::{prefix, prefix_mut};
use crate::{DynSearch, Error, Search, Tally, check, require_size};

/// A board of `N` rows and columns, with any queens placed and squares blocked beforehand.
///
/// Placed queens that attack each other, or that stand on a blocked square, make a board with no
/// solution. If the size is known only at run time, use [`DynBoard`].
///
/// ```
/// use queens_core::Board;
///
/// let mut board = Board::<5>::new();
/// board.place(0, 1)?;
/// board.block(1, 3)?;
/// assert_eq!(
///     board.to_string(),
///     ".Q...\n\
///      ...#.\n\
///      .....\n\
///      .....\n\
///      ....."
/// );
/// assert_eq!(board.count(), 1);
/// assert_eq!(board.solutions().next().unwrap().columns(), &[1, 4, 2, 0, 3]);
/// # Ok::<(), queens_core::Error>(())
/// ```
///
/// The compiler can do all of this too:
///
/// ```
/// use queens_core::Board;
///
/// const PUZZLE: Board<8> = {
///     let mut board = Board::new();
///     assert!(board.place(3, 3).is_ok() && board.place(4, 1).is_ok());
///     board
/// };
/// const COMPLETIONS: u64 = PUZZLE.count();
/// assert_eq!(COMPLETIONS, 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board<const N: usize>(pub(crate) DynBoard<N>);

impl<const N: usize> Board<N> {
    /// The empty board. An `N` over [`MAX_SIZE`](crate::MAX_SIZE) does not compile.
    #[must_use]
    pub const fn new() -> Self {
        const { require_size(N) };
        Self(DynBoard { size: N as u8, rows: [Row::EMPTY; N] })
    }

    /// The number of rows, `N`.
    #[must_use]
    pub const fn size(&self) -> usize {
        N
    }

    /// Puts a queen on a square, so that every solution has one there.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if there is no such square.
    pub const fn place(&mut self, row: usize, column: usize) -> Result<(), Error> {
        self.0.place(row, column)
    }

    /// Blocks a square, so that no solution has a queen there. Queens still attack across it.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if there is no such square.
    pub const fn block(&mut self, row: usize, column: usize) -> Result<(), Error> {
        self.0.block(row, column)
    }

    /// Counts the solutions.
    #[must_use]
    pub const fn count(&self) -> u64 {
        self.0.count()
    }

    /// Starts a count that can be advanced a slice at a time.
    #[must_use]
    #[inline(always)]
    pub const fn tally(&self) -> Tally<N> {
        self.0.tally()
    }

    /// The solutions, in lexicographic order.
    #[inline(always)]
    pub const fn solutions(&self) -> Search<N> {
        Search(self.0.solutions())
    }

    /// Checks that `columns`, the column of each row's queen, is a solution of this board.
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`], an error of [`check`](crate::check()), [`Error::Blocked`] or [`Error::MissingQueen`].
    pub const fn check(&self, columns: &[u8]) -> Result<(), Error> {
        self.0.check(columns)
    }
}

impl<const N: usize> Default for Board<N> {
    fn default() -> Self {
        Self::new()
    }
}

/// A [`Board`] whose size is chosen at run time, from 0 to `CAPACITY`.
///
/// ```
/// use queens_core::DynBoard;
///
/// let mut board = DynBoard::<16>::new(4)?;
/// board.place(0, 2)?;
/// assert_eq!(board.solutions().next().unwrap().columns(), [2, 0, 3, 1]);
/// assert!(DynBoard::<16>::new(17).is_err());
/// # Ok::<(), queens_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DynBoard<const CAPACITY: usize> {
    size: u8,
    rows: [Row; CAPACITY],
}

impl<const CAPACITY: usize> DynBoard<CAPACITY> {
    /// The empty board of `size` rows. A `CAPACITY` over [`MAX_SIZE`](crate::MAX_SIZE) does not
    /// compile.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if `size` is over `CAPACITY`.
    pub const fn new(size: usize) -> Result<Self, Error> {
        const { require_size(CAPACITY) };
        if size > CAPACITY {
            return Err(Error::TooLarge { size, capacity: CAPACITY });
        }
        Ok(Self { size: size as u8, rows: [Row::EMPTY; CAPACITY] })
    }

    /// The number of rows.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// Puts a queen on a square, so that every solution has one there.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if there is no such square.
    pub const fn place(&mut self, row: usize, column: usize) -> Result<(), Error> {
        row::place(prefix_mut(&mut self.rows, self.size), row, column)
    }

    /// Blocks a square, so that no solution has a queen there. Queens still attack across it.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if there is no such square.
    pub const fn block(&mut self, row: usize, column: usize) -> Result<(), Error> {
        row::block(prefix_mut(&mut self.rows, self.size), row, column)
    }

    /// Counts the solutions.
    #[must_use]
    pub const fn count(&self) -> u64 {
        self.tally().finish()
    }

    /// Starts a count that can be advanced a slice at a time.
    #[must_use]
    #[inline(always)]
    pub const fn tally(&self) -> Tally<CAPACITY> {
        Tally::of(self)
    }

    /// The solutions, in lexicographic order.
    #[inline(always)]
    pub const fn solutions(&self) -> DynSearch<CAPACITY> {
        DynSearch::of(self)
    }

    /// Checks that `columns`, the column of each row's queen, is a solution of this board.
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`], an error of [`check`](crate::check()), [`Error::Blocked`] or [`Error::MissingQueen`].
    pub const fn check(&self, columns: &[u8]) -> Result<(), Error> {
        check::check_on(self.rows(), columns)
    }

    pub(crate) const fn rows(&self) -> &[Row] {
        prefix(&self.rows, self.size)
    }
}

impl<const N: usize> From<Board<N>> for DynBoard<N> {
    fn from(board: Board<N>) -> Self {
        board.0
    }
}
