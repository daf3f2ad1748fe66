//! How a count that need not pause starts on an empty board: from the middle rows.
//!
//! Two queens stand in the rows on either side of the board's centre, and on an odd board a third
//! stands between them. Mirroring and flipping keep all of them in those rows. So of the four images
//! of such an opening only one is searched, and one weight serves for all that is found below it.
//!
//! ```text
//! . . . . . .    6th
//! . . . . . .    5th
//! . Q . . . .    `upper`
//! . . . Q . .    `lower`
//! . . . . . .    3rd
//! . . . . . .    4th
//! ```
//!
//! The search goes down to the bottom row, then turns and goes up from the middle. The masks are
//! those of the engine, but they stand [`MARGIN`] bits up in their words. That keeps the diagonals
//! that leave the board on the way down, as they cross it again above the middle.

/// The largest size whose diagonals all stay inside the masks.
pub(super) const LARGEST: usize = 16;

pub(super) const MARGIN: u32 = 8;
const FIRST_COLUMN: u32 = 1 << MARGIN;

/// A mark travels in `rising`, beneath the board, and reaches this bit in the bottom row.
pub(super) const AT_BOTTOM: u32 = FIRST_COLUMN >> 1;

/// What a row needs to know of the queens so far.
pub(super) struct Masks {
    /// The columns with no queen.
    pub(super) open: u32,
    /// The squares attacked along diagonals that move up by one bit from each row to the next.
    pub(super) rising: u32,
    /// The same, for diagonals that move down.
    pub(super) falling: u32,
}

/// How many rows the search goes back as it turns, from the bottom to `upper`. The two kinds of
/// diagonal change places then.
pub(super) const fn turn(size: usize) -> usize {
    size - size / 2
}

/// The columns of the queens in the middle rows, on a board of 2 to [`LARGEST`] rows.
pub(super) struct Openings {
    size: usize,
    upper: usize,
    between: usize,
    lower: usize,
}

impl Openings {
    pub(super) const fn new(size: usize) -> Self {
        Self { size, upper: 0, between: 0, lower: 0 }
    }

    /// The masks for the row below the next opening, and the number of images that it stands for.
    #[inline(always)]
    pub(super) const fn next(&mut self) -> Option<(Masks, u32)> {
        while self.advance() {
            let (upper, lower) = (square(self.upper), square(self.lower));
            let (mut columns, mut rising, mut falling) = (upper, upper << 1, upper >> 1);
            if self.size % 2 == 1 {
                let between = square(self.between);
                if between & (columns | rising | falling) != 0 {
                    continue;
                }
                columns |= between;
                (rising, falling) = ((rising | between) << 1, (falling | between) >> 1);
            }
            if lower & (columns | rising | falling) == 0 {
                let masks = Masks {
                    open: square(self.size).wrapping_sub(square(0)) ^ columns ^ lower,
                    rising: (rising | lower) << 1 | (AT_BOTTOM << 2) >> (self.size / 2 % 32),
                    falling: (falling | lower) >> 1,
                };
                // If the two are equally far from the sides, a half turn is an opening too.
                return Some((masks, if self.lower == self.last_lower() { 2 } else { 4 }));
            }
        }
        None
    }

    /// Moves on to the next columns, if there are any. A flip makes `upper` the left one of the two.
    #[inline(always)]
    const fn advance(&mut self) -> bool {
        if self.lower >= self.last_lower() {
            if self.size % 2 == 1 && self.between < self.size - 1 {
                self.between += 1;
            } else {
                (self.upper, self.between) = (self.upper.wrapping_add(1), 0);
            }
            self.lower = self.upper;
        }
        self.lower = self.lower.wrapping_add(1);
        self.upper < self.size / 2
    }

    /// A half turn makes `upper` the one that is nearer to a side.
    const fn last_lower(&self) -> usize {
        self.size.wrapping_sub(1).wrapping_sub(self.upper)
    }
}

const fn square(column: usize) -> u32 {
    FIRST_COLUMN << (column % 32)
}
