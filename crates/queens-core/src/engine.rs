//! The one search behind every count, iterator and const table.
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
//! The loop works on a slice, so all sizes share one copy of it. It calls no function, because in
//! const evaluation a call costs more than a whole step. Each index is tested before it is used,
//! which lets the optimiser remove every panic path.

/// What came of advancing a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "a solution is reported only once"]
pub enum Step<S> {
    /// The next solution. Advance again for the one after it.
    Found(S),
    /// The steps ran out. Advance again to go on.
    Paused,
    /// No solution is left, and every later call says the same.
    Done,
}

/// The mask of one column.
pub(crate) const fn bit(column: usize) -> u32 {
    1 << (column % 32)
}

/// The mask of the columns `0..count`.
pub(crate) const fn first_columns(count: usize) -> u32 {
    if count < 32 { !(u32::MAX << count) } else { u32::MAX }
}

/// One row of a search: the squares that it allows, and how to come back to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) allowed: u32,
    /// The column of the row's queen in the lowest set bit, and above it those still to try.
    free: u32,
    left: u32,
    right: u32,
}

impl Frame {
    pub(crate) const EMPTY: Self = Self { allowed: 0, free: 0, left: 0, right: 0 };

    /// The mask of this row's queen, just after [`Step::Found`].
    pub(crate) const fn queen(&self) -> u32 {
        self.free & self.free.wrapping_neg()
    }
}

/// Where a search stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    row: usize,
    /// The columns still to try in `row`.
    free: u32,
    columns: u32,
    left: u32,
    right: u32,
}

impl Cursor {
    /// A search with nothing left to try.
    pub(crate) const DONE: Self = Self { row: 0, free: 0, columns: 0, left: 0, right: 0 };

    /// The start of a search of `frames`.
    pub(crate) const fn start(frames: &[Frame]) -> Self {
        // A board of no rows has one solution, so it gets one move to make.
        let free = if let [first, ..] = frames { first.allowed } else { 1 };
        Self { free, ..Self::DONE }
    }

    /// Searches until a solution is found or `budget` is spent. A step tries one square, or takes
    /// one queen back.
    pub(crate) const fn advance(&mut self, frames: &mut [Frame], budget: &mut u32) -> Step<()> {
        let Self { mut row, mut free, mut columns, mut left, mut right } = *self;
        let mut steps = *budget;
        let size = frames.len();
        let step = loop {
            if free == 0 && row == 0 {
                break Step::Done;
            }
            if steps == 0 {
                break Step::Paused;
            }
            steps -= 1;

            if free == 0 {
                row -= 1;
                if row >= size {
                    break Step::Done;
                }
                let frame = &frames[row];
                let tried = frame.free;
                free = if tried == 0 { 0 } else { tried & (tried - 1) };
                columns ^= tried ^ free;
                left = frame.left;
                right = frame.right;
                continue;
            }

            let rest = free & (free - 1);
            let queen = free ^ rest;
            if row >= size || row + 1 >= size {
                if row < size {
                    frames[row].free = free;
                }
                free = rest;
                break Step::Found(());
            }
            let next_left = (left | queen) >> 1;
            let next_right = (right | queen) << 1;
            let next_free = frames[row + 1].allowed & !(columns | queen | next_left | next_right);
            if next_free == 0 {
                free = rest;
                continue;
            }
            let frame = &mut frames[row];
            frame.free = free;
            frame.left = left;
            frame.right = right;
            row += 1;
            free = next_free;
            columns |= queen;
            left = next_left;
            right = next_right;
        };
        *self = Self { row, free, columns, left, right };
        *budget = steps;
        step
    }
}

/// Writes out the solution that was just found.
pub(crate) const fn read_columns(frames: &[Frame], columns: &mut [u8]) {
    let mut row = 0;
    while row < frames.len() && row < columns.len() {
        columns[row] = frames[row].free.trailing_zeros() as u8;
        row += 1;
    }
}
