//! Counting any board, at once or a slice at a time.

use core::mem::MaybeUninit;

use super::counting::Counting;
use super::empty::count_small;
use super::middle_opening;
use crate::base::frame::Frame;
use crate::base::limits::require_size;
use crate::base::slice::prefix_mut;
use crate::board::row::{self, Row};
use crate::board::{Board, DynBoard};
use crate::search::engine::Cursor;

/// Counts `board` with a stack for `ROWS` rows, unless it has more.
#[must_use]
#[inline(always)]
pub const fn count_board<const ROWS: usize, const CAPACITY: usize>(
    board: &DynBoard<CAPACITY>,
) -> Option<u64> {
    if board.size() > ROWS { None } else { Some(count_rows::<ROWS>(board.rows())) }
}

#[inline(always)]
const fn count_rows<const ROWS: usize>(rows: &[Row]) -> u64 {
    let mut tally = DynTally::<ROWS>::blank();
    tally.start(rows);
    tally.counting.finish(prefix_mut(&mut tally.frames, tally.size))
}

impl<const N: usize> Board<N> {
    /// Counts the solutions.
    #[must_use]
    pub const fn count(&self) -> u64 {
        if const { N <= middle_opening::LARGEST } {
            self.0.count()
        } else {
            count_rows::<N>(self.0.rows())
        }
    }

    /// Starts a count that can be advanced a slice at a time.
    #[must_use]
    #[inline(always)]
    pub const fn tally(&self) -> Tally<N> {
        Tally(self.0.tally())
    }
}

impl<const CAPACITY: usize> DynBoard<CAPACITY> {
    /// Counts the solutions.
    #[must_use]
    pub const fn count(&self) -> u64 {
        if self.size() <= middle_opening::LARGEST && row::are_empty(self.rows()) {
            count_small::<CAPACITY>(self.size())
        } else {
            count_rows::<CAPACITY>(self.rows())
        }
    }

    /// Starts a count that can be advanced a slice at a time.
    #[must_use]
    #[inline(always)]
    pub const fn tally(&self) -> DynTally<CAPACITY> {
        let mut tally = DynTally::blank();
        tally.start(self.rows());
        tally
    }
}

/// A count of the solutions of a [`Board`], which is advanced a slice at a time.
///
/// It is quicker than counting what a [`Search`](crate::Search) finds: it writes out no solution,
/// and on an empty board it uses symmetry.
///
/// ```
/// use queens_core::{Board, Tally};
///
/// let mut tally = Tally::new(Board::<8>::new());
/// let total = loop {
///     match tally.advance(100) {
///         Some(total) => break total,
///         None => { /* feed the watchdog */ }
///     }
/// };
/// assert_eq!(total, 92);
/// ```
#[derive(Clone, Debug)]
pub struct Tally<const N: usize>(pub(crate) DynTally<N>);

impl<const N: usize> Tally<N> {
    /// Starts to count the solutions of `board`.
    #[must_use]
    #[inline(always)]
    pub const fn new(board: Board<N>) -> Self {
        board.tally()
    }

    /// [`new`](Self::new), built in `place` with no copy on the stack.
    pub const fn new_in<'a>(place: &'a mut MaybeUninit<Self>, board: &Board<N>) -> &'a mut Self {
        let tally = place.write(Self(DynTally::blank()));
        tally.0.start(board.0.rows());
        tally
    }

    /// The number of rows of the board, `N`.
    #[must_use]
    pub const fn size(&self) -> usize {
        N
    }

    /// Counts for at most `steps` steps, and gives the total once the count is finished.
    pub const fn advance(&mut self, steps: u32) -> Option<u64> {
        self.0.advance(steps)
    }
}

/// A [`Tally`] of a [`DynBoard`].
#[derive(Clone, Debug)]
pub struct DynTally<const CAPACITY: usize> {
    pub(crate) counting: Counting,
    pub(crate) size: u8,
    pub(crate) frames: [Frame; CAPACITY],
}

impl<const CAPACITY: usize> DynTally<CAPACITY> {
    /// Starts to count the solutions of `board`.
    #[must_use]
    #[inline(always)]
    pub const fn new(board: DynBoard<CAPACITY>) -> Self {
        board.tally()
    }

    /// [`new`](Self::new), built in `place` with no copy on the stack.
    pub const fn new_in<'a>(
        place: &'a mut MaybeUninit<Self>,
        board: &DynBoard<CAPACITY>,
    ) -> &'a mut Self {
        let tally = place.write(Self::blank());
        tally.start(board.rows());
        tally
    }

    // The inlining and the `const` block let the frames be built in place, with no copy.
    #[inline(always)]
    pub(crate) const fn blank() -> Self {
        const { require_size(CAPACITY) };
        let counting = Counting::openings(0, u8::MAX);
        Self { counting, size: 0, frames: const { [Frame::EMPTY; CAPACITY] } }
    }

    #[inline(always)]
    const fn start(&mut self, rows: &[Row]) {
        self.size = rows.len() as u8;
        if !row::are_empty(rows) {
            let frames = prefix_mut(&mut self.frames, self.size);
            row::load(rows, frames);
            self.counting.cursor = Cursor::start(frames, 0);
            self.counting.end = 0;
        }
    }

    /// The number of rows of the board.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// Counts for at most `steps` steps, and gives the total once the count is finished.
    pub const fn advance(&mut self, steps: u32) -> Option<u64> {
        let frames = prefix_mut(&mut self.frames, self.size);
        if self.counting.advance(frames, steps) { Some(self.counting.sum) } else { None }
    }
}
