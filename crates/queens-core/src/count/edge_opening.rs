//! How the engine counts an empty board from about a quarter of its search tree.
//!
//! Any solution can be turned and mirrored until, of the queens on its four edges, the one nearest
//! to a corner is in the left half of the top row. An *opening* fixes that queen and rules out
//! (`x`) the edge squares that are nearer to a corner. A queen *in* the corner leaves the choice of
//! a diagonal reflection, so those openings fix the second row as well, and keep the second
//! column's queen further from the corner than that row's.
//!
//! ```text
//!    Edge(2)            Corner(3)
//! . . Q . . . . .    Q . . . . . . .
//! x . . . . . . x    . . . Q . . . .
//! . . . . . . . s    . x . . . . . .
//! . . . . . . . .    . x . . . . . .
//! . . . . . . . .    . . . . . . . .
//! s . . . . . . .    . . . . . . . .
//! x . . . . . . x    . . . . . . . .
//! x x . . . b x x    . . . . . . . .
//! ```
//!
//! A solution found then stands for all eight of its images, unless another edge queen is just as
//! near to a corner (`s` or `b`). Then several images are found, and they share the eight.

use crate::base::frame::Frame;
use crate::base::masks::{bit, first_columns};

/// A part of a count, with its own allowed squares.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Opening {
    /// No symmetry is used: each solution stands for itself.
    Plain,
    /// The top queen is in this column, and no edge queen is nearer to a corner.
    Edge(u8),
    /// The top queen is in the corner, and the second row's queen is in this column.
    Corner(u8),
}

impl Opening {
    /// The opening with this index on the empty board of `size`, if it has that many.
    pub(crate) const fn nth(size: u8, index: u8) -> Option<Self> {
        if size < 4 {
            return if index == 0 { Some(Self::Plain) } else { None };
        }
        let edges = size / 2 - 1;
        if index < edges {
            Some(Self::Edge(index + 1))
        } else if index - edges < size - 3 {
            Some(Self::Corner((index - edges).wrapping_add(2)))
        } else {
            None
        }
    }

    /// Tells each frame of an empty board the squares that this opening allows.
    pub(crate) const fn load(self, frames: &mut [Frame]) {
        let (board, last) = (first_columns(frames.len()), frames.len().wrapping_sub(1));
        match self {
            Self::Plain => allow(frames, 0, last, board),
            Self::Edge(column) => {
                let (near, far) = (column as usize, last.wrapping_sub(column as usize));
                let sides = 1 | bit(last);
                allow(frames, 0, last, board & !sides);
                // If only two rows are left for the two side columns, they must take them.
                allow(frames, near, far, if near + 1 == far { sides } else { board });
                allow(frames, last, last, (board >> (near % 32)) & (board << (near % 32)));
                allow(frames, 0, 0, bit(near));
            }
            Self::Corner(column) => {
                allow(frames, 0, last, board);
                allow(frames, 2, column as usize, board & !bit(1));
                allow(frames, 1, 1, bit(column as usize));
                allow(frames, 0, 0, bit(0));
            }
        }
    }

    /// How many solutions the one just found in `frames` stands for.
    pub(crate) const fn weight(self, frames: &[Frame]) -> u8 {
        match self {
            Self::Plain => 1,
            Self::Corner(_) => 8,
            Self::Edge(column) => {
                let last = frames.len().wrapping_sub(1);
                let (near, far) = (column as usize, last.wrapping_sub(column as usize));
                let side = has_queen(frames, near, last) || has_queen(frames, far, 0);
                let bottom = has_queen(frames, last, far);
                // With one tie two images are found (4 + 4), and with three ties four (2 each).
                // With two ties there are three, and exactly one of them lacks `b` (4 + 2 + 2).
                8 >> side as u8 >> bottom as u8
            }
        }
    }
}

const fn has_queen(frames: &[Frame], row: usize, column: usize) -> bool {
    row < frames.len() && frames[row].queen() == bit(column)
}

/// Sets the squares allowed in the rows `row..=last`.
const fn allow(frames: &mut [Frame], mut row: usize, last: usize, squares: u32) {
    while row <= last && row < frames.len() {
        frames[row].allowed = squares;
        row += 1;
    }
}
