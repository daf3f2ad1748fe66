//! What callers see of a position.

use crate::board::bits::BitMatrix;
use crate::solve::search::Search;

/// A position and all that follows from it, whatever the shape of its masks.
pub(crate) trait Subtree: Send + Sync {
    fn rows_left(&self) -> usize;

    /// The first row without a queen, as a line.
    fn first_row(&self) -> Option<usize>;

    /// The line without a queen that has the fewest squares.
    fn tightest_line(&self) -> Option<usize>;

    /// The number of squares open on `line`.
    fn choices(&self, line: usize) -> usize;

    /// The position with a queen on one of the open squares of `line`. Unless the order is
    /// random, the choices on a row run from left to right.
    fn child(&self, line: usize, choice: usize) -> Box<dyn Subtree>;

    /// The open columns of each row without a queen.
    fn open_squares(&self) -> BitMatrix;

    fn search(&self) -> Box<dyn Search + Send + Sync>;
}
