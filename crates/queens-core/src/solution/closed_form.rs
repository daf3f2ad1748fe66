//! One solution of any size, by formula.

/// One solution for the empty board of any size but 2 and 3, worked out a row at a time in
/// constant time and memory.
///
/// The queens climb the odd columns and then the even ones in knight's moves. Where the size leaves
/// 2 or 3 on division by 6, a few are moved to clear the diagonals. Sizes are `u32`, so that the
/// range is the same on a 16-bit target.
///
/// ```
/// use queens_core::ClosedForm;
///
/// let six = ClosedForm::new(6).unwrap();
/// assert!(six.columns().eq([1, 3, 5, 0, 2, 4]));
///
/// let huge = ClosedForm::new(1_000_000_000).unwrap();
/// assert_eq!(huge.column(999_999_999), Some(999_999_998));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ClosedForm {
    size: u32,
    remainder: u8,
}

impl ClosedForm {
    /// The solution for `size`, or `None` for 2 and 3, which have none.
    #[must_use]
    pub const fn new(size: u32) -> Option<Self> {
        match size {
            2 | 3 => None,
            _ => Some(Self { size, remainder: (size % 6) as u8 }),
        }
    }

    /// The number of rows.
    #[must_use]
    pub const fn size(&self) -> u32 {
        self.size
    }

    /// The column of the queen in `row`, or `None` if there is no such row.
    #[must_use]
    #[inline]
    pub const fn column(&self, row: u32) -> Option<u32> {
        if row < self.size { Some(self.column_of(row)) } else { None }
    }

    /// The column of each row's queen, from the top row down.
    #[inline]
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = u32> + Clone + use<> {
        let form = *self;
        (0..self.size).map(move |row| form.column_of(row))
    }

    #[inline]
    const fn column_of(&self, row: u32) -> u32 {
        let half = self.size / 2;
        if row < half {
            let rank = match self.remainder {
                3 if row + 1 == half => 0, // 3 5 7 … 1
                3 => row + 1,
                _ => row, // 1 3 5 …
            };
            rank << 1 | 1
        } else {
            let (index, to_end) = (row - half, self.size.wrapping_sub(row));
            let rank = match (self.remainder, index, to_end) {
                (2, 0, _) => 1, // 2 0 6 8 … 4
                (2, 1, _) => 0,
                (2, _, 1) => 2,
                (2, _, _) => index.wrapping_add(1),
                (3, _, 2) => 0, // 4 6 8 … 0 2
                (3, _, 1) => 1,
                (3, _, _) => index.wrapping_add(2),
                _ => index, // 0 2 4 …
            };
            rank << 1
        }
    }
}
