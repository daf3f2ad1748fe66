//! The resumable search behind every tally and iterator, and the table of any board.
//!
//! It fills the rows from the top, and tries each row's columns from the left. A set of columns is
//! a mask with bit `c` for column `c`. Three masks hold what the queens so far attack in the
//! current row, and the two for the diagonals move by one column from each row to the next:
//!
//! ```text
//! . . Q . . .
//! . l c r . .      c: columns    l: left (>> 1)    r: right (<< 1)
//! l . c . r .      free = allowed & !(columns | left | right)
//! ```
//!
//! The loop works on a slice, so all sizes share one copy of it. It prefers operators to calls,
//! which are slow in const evaluation. Each index is tested before it is used,
//! which lets the optimiser remove every panic path.

use crate::base::frame::Frame;
use crate::base::step::Step;

/// Where a search stands. The rest of its state is in the frames.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    /// The steps that [`advance`](Self::advance) may still take.
    pub(crate) budget: u32,
    /// The columns of the queens above `row`.
    pub(crate) columns: u32,
    pub(crate) row: u8,
    pub(crate) outcome: Step<()>,
}

impl Cursor {
    /// A search with nothing left to try.
    pub(crate) const DONE: Self = Self { budget: 0, columns: 0, row: 0, outcome: Step::Done };

    /// The start of a search of `frames`, whose allowed squares have been set.
    pub(crate) const fn start(frames: &mut [Frame], budget: u32) -> Self {
        if let [top, ..] = frames {
            top.free = top.allowed;
        }
        Self { budget, outcome: Step::Paused, ..Self::DONE }
    }

    /// Searches until a solution is found or the budget is spent. A step tries one square, or takes
    /// one queen back.
    #[inline(never)]
    pub(crate) const fn advance(&mut self, frames: &mut [Frame]) -> Step<()> {
        match (self.outcome, &mut *frames) {
            (Step::Paused, _) => {}
            // The bottom row had one column left, so there is no other to try.
            (Step::Found(()), [.., bottom]) => bottom.free = 0,
            _ => return Step::Done,
        }
        let size = frames.len();
        let mut row = self.row as usize;
        self.outcome = loop {
            if self.budget == 0 {
                break Step::Paused;
            }
            self.budget -= 1;
            if row >= size {
                break Step::Found(()); // The board of no rows.
            }

            let frame = &mut frames[row];
            let free = frame.free;
            if free == 0 {
                if row == 0 {
                    break Step::Done;
                }
                row -= 1;
                let above = &mut frames[row];
                // This is `wrapping_sub(1)`, without the call.
                let rest = above.free & (above.free as i64 - 1) as u32;
                self.columns ^= above.free ^ rest;
                above.free = rest;
                continue;
            }
            if row + 1 >= size {
                break Step::Found(());
            }

            let rest = free & (free - 1);
            let queen = free ^ rest;
            let left = (frame.left | queen) >> 1;
            let right = (frame.right | queen) << 1;
            let below = &mut frames[row + 1];
            let free_below = below.allowed & !(self.columns | queen | left | right);
            if free_below == 0 {
                frames[row].free = rest;
            } else {
                below.free = free_below;
                below.left = left;
                below.right = right;
                self.columns |= queen;
                row += 1;
            }
        };
        self.row = row as u8;
        self.outcome
    }
}
