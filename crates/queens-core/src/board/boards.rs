//! Boards: a size, placed queens and blocked squares.

use core::iter::FusedIterator;
use core::mem::MaybeUninit;

use super::attack::{self, Conflicts};
use super::row::{self, Row};
use crate::base::limits::require_size;
use crate::base::slice::{prefix, prefix_mut};
use crate::error::Error;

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
/// The compiler can do all of this too, and [`board!`](crate::board!) reads a board from text:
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

    /// Takes the queen off a square, if it has one. A block there stays.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if there is no such square.
    pub const fn remove(&mut self, row: usize, column: usize) -> Result<(), Error> {
        self.0.remove(row, column)
    }

    /// Takes the block off a square, if it has one. A queen there stays.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if there is no such square.
    pub const fn unblock(&mut self, row: usize, column: usize) -> Result<(), Error> {
        self.0.unblock(row, column)
    }

    /// Whether a queen is placed on a square. Off the board, none is.
    #[must_use]
    pub const fn has_queen(&self, row: usize, column: usize) -> bool {
        self.0.has_queen(row, column)
    }

    /// Whether a square is blocked. Off the board, none is.
    #[must_use]
    pub const fn is_blocked(&self, row: usize, column: usize) -> bool {
        self.0.is_blocked(row, column)
    }

    /// Whether a queen on some other square attacks this one. Off the board, none does.
    #[must_use]
    pub const fn is_attacked(&self, row: usize, column: usize) -> bool {
        self.0.is_attacked(row, column)
    }

    /// Each pair of queens that share a row, column or diagonal, whatever stands between them.
    ///
    /// A queen is her `(row, column)`. A pair comes once, and both the pairs and the two queens of
    /// each are in reading order.
    ///
    /// ```
    /// let board = queens_core::board!("Q... .... ..Q. Q...");
    /// assert!(board.conflicts().eq([((0, 0), (2, 2)), ((0, 0), (3, 0))]));
    /// ```
    pub fn conflicts(&self) -> impl FusedIterator<Item = ((usize, usize), (usize, usize))> + Clone {
        self.0.conflicts()
    }

    /// Checks that `columns`, the column of each row's queen, is a solution of this board.
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`], an error of [`check`](crate::check), [`Error::Blocked`] or [`Error::MissingQueen`].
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
    pub(crate) size: u8,
    pub(crate) rows: [Row; CAPACITY],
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

    /// [`new`](Self::new), built in `place` with no copy on the stack.
    ///
    /// # Errors
    ///
    /// The same, and then `place` is as it was.
    pub const fn new_in(place: &mut MaybeUninit<Self>, size: usize) -> Result<&mut Self, Error> {
        if size > CAPACITY {
            return Err(Error::TooLarge { size, capacity: CAPACITY });
        }
        let board = place.write(Self::BLANK);
        board.size = size as u8;
        Ok(board)
    }

    /// The board of no rows. It is all zeros, so that it takes no flash.
    pub(crate) const BLANK: Self = {
        require_size(CAPACITY);
        Self { size: 0, rows: [Row::EMPTY; CAPACITY] }
    };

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

    /// Takes the queen off a square, if it has one. A block there stays.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if there is no such square.
    pub const fn remove(&mut self, row: usize, column: usize) -> Result<(), Error> {
        row::remove(prefix_mut(&mut self.rows, self.size), row, column)
    }

    /// Takes the block off a square, if it has one. A queen there stays.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if there is no such square.
    pub const fn unblock(&mut self, row: usize, column: usize) -> Result<(), Error> {
        row::unblock(prefix_mut(&mut self.rows, self.size), row, column)
    }

    /// Whether a queen is placed on a square. Off the board, none is.
    #[must_use]
    pub const fn has_queen(&self, row: usize, column: usize) -> bool {
        row::has_queen(self.rows(), row, column)
    }

    /// Whether a square is blocked. Off the board, none is.
    #[must_use]
    pub const fn is_blocked(&self, row: usize, column: usize) -> bool {
        row::is_blocked(self.rows(), row, column)
    }

    /// Whether a queen on some other square attacks this one. Off the board, none does.
    #[must_use]
    pub const fn is_attacked(&self, row: usize, column: usize) -> bool {
        attack::is_attacked(self.rows(), (row, column))
    }

    /// Each pair of queens that attack each other, as [`Board::conflicts`] gives them.
    pub fn conflicts(&self) -> impl FusedIterator<Item = ((usize, usize), (usize, usize))> + Clone {
        Conflicts::new(self.rows())
    }

    /// Checks that `columns`, the column of each row's queen, is a solution of this board.
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`], an error of [`check`](crate::check), [`Error::Blocked`] or [`Error::MissingQueen`].
    pub const fn check(&self, columns: &[u8]) -> Result<(), Error> {
        row::check_on(self.rows(), columns)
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
