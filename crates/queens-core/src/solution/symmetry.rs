//! The eight symmetries of a square, applied to the columns of a solution.

/// A rotation or reflection of the board. Each takes a solution to a solution.
///
/// ```
/// use queens_core::{Solution, Symmetry};
///
/// let solution = Solution::new([1, 3, 0, 2])?;
/// assert_eq!(solution.transform(Symmetry::FlipLeftRight).columns(), &[2, 0, 3, 1]);
/// assert_eq!(solution.transform(Symmetry::Rotate90), solution);
/// # Ok::<(), queens_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// A quarter turn anticlockwise.
    Rotate270,
    /// The left and right edges change places.
    FlipLeftRight,
    /// The top and bottom edges change places.
    FlipTopBottom,
    /// A reflection in the diagonal through the top left corner.
    Transpose,
    /// A reflection in the diagonal through the top right corner.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, with the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Writes the image of the solution `columns` to `image`.
    pub(crate) const fn apply(self, columns: &[u8], image: &mut [u8]) {
        let last = (columns.len() as u8).wrapping_sub(1);
        let mut index = 0;
        while index < columns.len() {
            let (top, left) = (index as u8, columns[index]);
            let (bottom, right) = (last.wrapping_sub(top), last.wrapping_sub(left));
            let (row, column) = match self {
                Self::Identity => (top, left),
                Self::Rotate90 => (left, bottom),
                Self::Rotate180 => (bottom, right),
                Self::Rotate270 => (right, top),
                Self::FlipLeftRight => (top, right),
                Self::FlipTopBottom => (bottom, left),
                Self::Transpose => (left, top),
                Self::AntiTranspose => (right, bottom),
            };
            if (row as usize) < image.len() {
                image[row as usize] = column;
            }
            index += 1;
        }
    }

    /// The first symmetry that gives the least image of `columns`. `scratch` holds two images.
    pub(crate) const fn to_least(columns: &[u8], scratch: [&mut [u8]; 2]) -> Self {
        let [mut least, mut image] = scratch;
        let mut best = Self::Identity;
        best.apply(columns, least);
        let mut others = Self::ALL.split_at(1).1;
        while let [symmetry, rest @ ..] = others {
            symmetry.apply(columns, image);
            if precedes(image, least) {
                best = *symmetry;
                (least, image) = (image, least);
            }
            others = rest;
        }
        best
    }
}

/// `a < b` for slices of one length, which `Ord` cannot say in a `const fn`.
const fn precedes(mut a: &[u8], mut b: &[u8]) -> bool {
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) {
        if *x != *y {
            return *x < *y;
        }
        (a, b) = (a_rest, b_rest);
    }
    false
}
