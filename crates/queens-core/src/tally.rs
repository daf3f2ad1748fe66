//! Counting, at once or a slice at a time.

use crate::engine::{Cursor, Frame, Step};
use crate::opening::Opening;
use crate::slice::prefix_mut;
use crate::{Board, DynBoard, require_size, row};

/// Counts the solutions of the empty board of `N` rows.
///
/// In a `const`, the compiler does the search, as far as `N` = 12. Past that use
/// [`Board::COUNT`] or [`tables::total`](crate::tables::total). At run time it takes any `N`.
///
/// ```
/// const EIGHT: u64 = queens_core::count::<8>();
/// assert_eq!(EIGHT, 92);
/// ```
#[must_use]
pub const fn count<const N: usize>() -> u64 {
    const { require_size(N) };
    Counting::openings(0, u8::MAX).finish(&mut [Frame::EMPTY; N])
}

/// A count that is advanced a slice at a time, for boards of up to `N` rows.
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
pub struct Tally<const N: usize> {
    counting: Counting,
    size: u8,
    frames: [Frame; N],
}

impl<const N: usize> Tally<N> {
    /// Starts to count the solutions of `board`. For a size chosen at run time, see
    /// [`DynBoard::tally`].
    #[must_use]
    #[inline(always)]
    pub const fn new(board: Board<N>) -> Self {
        Self::of(&board.0)
    }

    // The inlining and the `const` block let the frames be built in place, with no copy.
    #[inline(always)]
    pub(crate) const fn of(board: &DynBoard<N>) -> Self {
        let counting = Counting::openings(0, u8::MAX);
        let mut tally =
            Self { counting, size: board.size() as u8, frames: const { [Frame::EMPTY; N] } };
        if !row::are_empty(board.rows()) {
            let frames = prefix_mut(&mut tally.frames, tally.size);
            row::load(board.rows(), frames);
            tally.counting =
                Counting { cursor: Cursor::start(frames, 0), ..Counting::openings(0, 0) };
        }
        tally
    }

    /// Counts for at most `steps` steps, and gives the total once the count is finished.
    pub const fn advance(&mut self, steps: u32) -> Option<u64> {
        let frames = prefix_mut(&mut self.frames, self.size);
        if self.counting.advance(frames, steps) { Some(self.counting.sum) } else { None }
    }

    pub(crate) const fn finish(&mut self) -> u64 {
        self.counting.finish(prefix_mut(&mut self.frames, self.size))
    }
}

/// The state of a count, apart from its frames, so that all sizes share its code.
///
/// The loop is inlined into the owner of the frames, and all that it calls is kept out of line.
/// Their spills then take turns on the stack instead of adding up.
#[derive(Clone, Debug)]
pub(crate) struct Counting {
    sum: u64,
    cursor: Cursor,
    opening: Opening,
    /// The openings `next..end` are still to be searched.
    next: u8,
    end: u8,
}

impl Counting {
    /// A count of the openings `first..end` of an empty board.
    pub(crate) const fn openings(first: u8, end: u8) -> Self {
        Self { sum: 0, cursor: Cursor::DONE, opening: Opening::Plain, next: first, end }
    }

    #[inline(always)]
    pub(crate) const fn finish(&mut self, frames: &mut [Frame]) -> u64 {
        while !self.advance(frames, u32::MAX) {}
        self.sum
    }

    /// Returns whether the count is finished.
    #[inline(always)]
    const fn advance(&mut self, frames: &mut [Frame], steps: u32) -> bool {
        self.cursor.budget = steps;
        loop {
            match self.cursor.advance(frames) {
                Step::Found(()) => self.add_solution(frames),
                Step::Paused => return false,
                Step::Done if self.open_next(frames) => {}
                Step::Done => return true,
            }
        }
    }

    #[inline(never)]
    const fn add_solution(&mut self, frames: &[Frame]) {
        // The sum cannot wrap in practice: that would take over 2^61 steps.
        self.sum = self.sum.wrapping_add(self.opening.weight(frames) as u64);
    }

    /// Moves on to the next opening, if there is one.
    #[inline(never)]
    const fn open_next(&mut self, frames: &mut [Frame]) -> bool {
        if self.next >= self.end {
            return false;
        }
        let Some(opening) = Opening::nth(frames.len() as u8, self.next) else { return false };
        self.opening = opening;
        self.next += 1;
        opening.load(frames);
        // Loading is charged by the row, so that a step's cost is the same at any size.
        self.cursor = Cursor::start(frames, self.cursor.budget.saturating_sub(frames.len() as u32));
        true
    }
}
