//! The stack of the resumable search, which boards fill and solutions are read from.

/// One row of a search: the squares that it allows, and how to come back to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) allowed: u32,
    /// The columns still to try. In a row with a queen, the lowest is that queen's.
    pub(crate) free: u32,
    /// The columns attacked along diagonals. In the top row they stay 0.
    pub(crate) left: u32,
    pub(crate) right: u32,
}

impl Frame {
    pub(crate) const EMPTY: Self = Self { allowed: 0, free: 0, left: 0, right: 0 };

    /// The mask of this row's queen, just after [`Step::Found`].
    pub(crate) const fn queen(&self) -> u32 {
        self.free & self.free.wrapping_neg()
    }
}

/// Writes out the solution that was just found.
pub(crate) const fn read_columns(frames: &[Frame], columns: &mut [u8]) {
    let size = if frames.len() < columns.len() { frames.len() } else { columns.len() };
    let mut row = 0;
    while row < size {
        columns[row] = frames[row].free.trailing_zeros() as u8;
        row += 1;
    }
}
