//! The loop that counts, one opening after another.

use super::edge_opening::Opening;
use crate::base::frame::Frame;
use crate::base::step::Step;
use crate::search::engine::Cursor;

/// The state of a count, apart from its frames, so that all sizes share its code.
///
/// The loop is inlined into the owner of the frames, and all that it calls is kept out of line.
/// Their spills then take turns on the stack instead of adding up.
#[derive(Clone, Debug)]
pub(crate) struct Counting {
    pub(crate) sum: u64,
    pub(crate) cursor: Cursor,
    pub(crate) opening: Opening,
    /// The openings `next..end` are still to be searched.
    pub(crate) next: u8,
    pub(crate) end: u8,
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
    pub(crate) const fn advance(&mut self, frames: &mut [Frame], steps: u32) -> bool {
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
