//! Resumable searches, which are iterators as well.

use core::iter::FusedIterator;
use core::mem::MaybeUninit;

use super::engine::Cursor;
use crate::base::frame::Frame;
use crate::base::limits::require_size;
use crate::base::slice::{prefix, prefix_mut};
use crate::base::step::Step;
use crate::board::row;
use crate::board::{Board, DynBoard};
use crate::solution::{DynSolution, Solution};

impl<const N: usize> Board<N> {
    /// The solutions, in lexicographic order. For just one, a [`Solver`](crate::Solver) is quicker.
    #[inline(always)]
    pub const fn solutions(&self) -> Search<N> {
        Search(self.0.solutions())
    }
}

impl<const CAPACITY: usize> DynBoard<CAPACITY> {
    /// The solutions, in lexicographic order.
    #[inline(always)]
    pub const fn solutions(&self) -> DynSearch<CAPACITY> {
        let mut search = DynSearch::blank();
        search.start(self);
        search
    }
}

/// A search for the solutions of a [`Board`], in lexicographic order.
///
/// It owns all its state, 16 bytes a row and a few words, and can be built in a `static`.
/// [`advance`](Self::advance) does a bounded amount of work. As an [`Iterator`], it runs on to the
/// next solution however long that takes: on a large board, get one from a
/// [`Solver`](crate::Solver) instead.
///
/// ```
/// use queens_core::{Board, Search, Step};
///
/// let mut search = Search::new(Board::<8>::new());
/// let mut found = 0;
/// loop {
///     match search.advance(100) {
///         Step::Found(solution) => found += 1,
///         Step::Paused => { /* feed the watchdog */ }
///         Step::Done => break,
///     }
/// }
/// assert_eq!(found, 92);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a search does nothing until it is advanced"]
pub struct Search<const N: usize>(pub(crate) DynSearch<N>);

impl<const N: usize> Search<N> {
    /// Starts a search of `board`.
    #[inline(always)]
    pub const fn new(board: Board<N>) -> Self {
        board.solutions()
    }

    /// Searches for at most `steps` steps, and stops early at a solution.
    ///
    /// A step tries one square or takes one queen back, in a time that does not depend on `N`.
    pub const fn advance(&mut self, steps: u32) -> Step<Solution<N>> {
        let DynSearch { cursor, frames, .. } = &mut self.0;
        cursor.budget = steps;
        match cursor.advance(frames) {
            Step::Found(()) => Step::Found(Solution::read(frames)),
            Step::Paused => Step::Paused,
            Step::Done => Step::Done,
        }
    }

    /// The columns of the queens that are now down, from row 0, for drawing a search as it goes.
    ///
    /// Just after [`Step::Found`] they are that solution. A queen of the board is among them only
    /// once the search has come to her row.
    ///
    /// ```
    /// let mut search = queens_core::Board::<8>::new().solutions();
    /// let _ = search.advance(3);
    /// assert!(search.placed().eq([0, 2, 4]));
    /// ```
    pub fn placed(&self) -> impl ExactSizeIterator<Item = u8> + FusedIterator + Clone {
        self.0.placed()
    }
}

impl<const N: usize> Iterator for Search<N> {
    type Item = Solution<N>;

    fn next(&mut self) -> Option<Self::Item> {
        next_found(|| self.advance(u32::MAX))
    }
}

impl<const N: usize> FusedIterator for Search<N> {}

/// A [`Search`] of a [`DynBoard`].
///
/// ```
/// use queens_core::{DynBoard, DynSearch, Step};
///
/// let mut search = DynSearch::new(DynBoard::<32>::new(6)?);
/// let Step::Found(first) = search.advance(1000) else { panic!() };
/// assert_eq!(first.columns(), [1, 3, 5, 0, 2, 4]);
/// assert_eq!(search.count(), 3);
/// # Ok::<(), queens_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a search does nothing until it is advanced"]
pub struct DynSearch<const CAPACITY: usize> {
    pub(crate) cursor: Cursor,
    pub(crate) size: u8,
    pub(crate) frames: [Frame; CAPACITY],
}

impl<const CAPACITY: usize> DynSearch<CAPACITY> {
    /// Starts a search of `board`.
    #[inline(always)]
    pub const fn new(board: DynBoard<CAPACITY>) -> Self {
        board.solutions()
    }

    /// [`new`](Self::new), built in `place` with no copy on the stack.
    pub const fn new_in<'a>(
        place: &'a mut MaybeUninit<Self>,
        board: &DynBoard<CAPACITY>,
    ) -> &'a mut Self {
        let search = place.write(Self::blank());
        search.start(board);
        search
    }

    // The inlining and the `const` block let the frames be built in place, with no copy.
    #[inline(always)]
    pub(crate) const fn blank() -> Self {
        const { require_size(CAPACITY) };
        // With a constant cursor, the optimiser would build all this on the stack and copy it.
        Self {
            cursor: Cursor::start(&mut [], 0),
            size: 0,
            frames: const { [Frame::EMPTY; CAPACITY] },
        }
    }

    #[inline(always)]
    const fn start(&mut self, board: &DynBoard<CAPACITY>) {
        self.size = board.size;
        let frames = prefix_mut(&mut self.frames, board.size);
        row::load(board.rows(), frames);
        self.cursor = Cursor::start(frames, 0);
    }

    /// The number of rows of the board.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// Searches for at most `steps` steps, and stops early at a solution, as
    /// [`Search::advance`] does.
    pub const fn advance(&mut self, steps: u32) -> Step<DynSolution<CAPACITY>> {
        let frames = prefix_mut(&mut self.frames, self.size);
        self.cursor.budget = steps;
        match self.cursor.advance(frames) {
            Step::Found(()) => {
                let Solution { columns } = Solution::read(frames);
                Step::Found(DynSolution { size: self.size, columns })
            }
            Step::Paused => Step::Paused,
            Step::Done => Step::Done,
        }
    }

    /// The columns of the queens that are now down, as [`Search::placed`] gives them.
    pub fn placed(&self) -> impl ExactSizeIterator<Item = u8> + FusedIterator + Clone {
        let rows = if self.cursor.outcome == Step::Found(()) { self.size } else { self.cursor.row };
        prefix(&self.frames, rows).iter().map(|frame| frame.free.trailing_zeros() as u8)
    }
}

impl<const CAPACITY: usize> Iterator for DynSearch<CAPACITY> {
    type Item = DynSolution<CAPACITY>;

    fn next(&mut self) -> Option<Self::Item> {
        next_found(|| self.advance(u32::MAX))
    }
}

impl<const CAPACITY: usize> FusedIterator for DynSearch<CAPACITY> {}

fn next_found<S>(mut advance: impl FnMut() -> Step<S>) -> Option<S> {
    loop {
        match advance() {
            Step::Found(solution) => return Some(solution),
            Step::Paused => {}
            Step::Done => return None,
        }
    }
}
