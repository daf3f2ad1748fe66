//! Solutions: placements that are known to be valid.

use super::check::check;
use super::symmetry::Symmetry;
use crate::base::frame::{self, Frame};
use crate::base::limits::require_size;
use crate::base::slice::prefix;
use crate::error::Error;

/// `N` queens, one in each row, of which no two attack each other.
///
/// It is laid out as the `[u8; N]` of its [`columns`](Self::columns), and ordered by them. It
/// displays as its columns counted from 1, or with `{:#}` as a board.
///
/// ```
/// use queens_core::Solution;
///
/// let solution = Solution::new([1, 3, 0, 2])?;
/// assert_eq!(format!("{solution}"), "2 4 1 3");
/// assert_eq!(
///     format!("{solution:#}"),
///     ".Q..\n\
///      ...Q\n\
///      Q...\n\
///      ..Q."
/// );
/// # Ok::<(), queens_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Solution<const N: usize> {
    pub(crate) columns: [u8; N],
}

impl<const N: usize> Solution<N> {
    /// Checks a placement, given the column of each row's queen.
    ///
    /// # Errors
    ///
    /// Those of [`check`](crate::check).
    pub const fn new(columns: [u8; N]) -> Result<Self, Error> {
        const { require_size(N) };
        match check(&columns) {
            Ok(()) => Ok(Self { columns }),
            Err(error) => Err(error),
        }
    }

    /// The column of each row's queen, from the top row down.
    #[must_use]
    pub const fn columns(&self) -> &[u8; N] {
        &self.columns
    }

    /// This solution, turned or reflected.
    #[must_use]
    pub const fn transform(&self, symmetry: Symmetry) -> Self {
        let mut columns = [0; N];
        symmetry.apply(&self.columns, &mut columns);
        Self { columns }
    }

    /// The least solution that a symmetry makes of this one. It stands for the whole class.
    #[must_use]
    pub const fn canonical(&self) -> Self {
        self.transform(Symmetry::to_least(&self.columns, [&mut [0; N], &mut [0; N]]))
    }

    /// Whether this solution is the least of its class.
    #[must_use]
    pub const fn is_canonical(&self) -> bool {
        matches!(Symmetry::to_least(&self.columns, [&mut [0; N], &mut [0; N]]), Symmetry::Identity)
    }

    /// The distinct solutions that symmetries make of this one, starting with itself: eight, or
    /// fewer if it is symmetric.
    pub fn class(&self) -> impl Iterator<Item = Self> + Clone + use<N> {
        let solution = *self;
        distinct_images(move |symmetry| solution.transform(symmetry))
    }

    /// The solution that a search has just found in `frames`.
    pub(crate) const fn read(frames: &[Frame]) -> Self {
        let mut columns = [0; N];
        frame::read_columns(frames, &mut columns);
        Self { columns }
    }
}

impl<const N: usize> AsRef<[u8]> for Solution<N> {
    fn as_ref(&self) -> &[u8] {
        self.columns()
    }
}

/// A [`Solution`] whose size is chosen at run time, from 0 to `CAPACITY`.
///
/// Solutions are ordered by size, and then by their columns.
///
/// ```
/// use queens_core::DynSolution;
///
/// let solution = DynSolution::<32>::new(&[2, 0, 3, 1])?;
/// assert_eq!(solution.canonical().columns(), [1, 3, 0, 2]);
/// assert_eq!(solution.class().count(), 2);
/// # Ok::<(), queens_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DynSolution<const CAPACITY: usize> {
    pub(crate) size: u8,
    /// Zero past `size`, so that the derived comparisons hold.
    pub(crate) columns: [u8; CAPACITY],
}

impl<const CAPACITY: usize> DynSolution<CAPACITY> {
    /// Checks a placement, given the column of each row's queen.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if there are over `CAPACITY` rows, and those of
    /// [`check`](crate::check).
    pub const fn new(columns: &[u8]) -> Result<Self, Error> {
        const { require_size(CAPACITY) };
        if columns.len() > CAPACITY {
            return Err(Error::TooLarge { size: columns.len(), capacity: CAPACITY });
        }
        match check(columns) {
            Ok(()) => Ok(Self::image(columns, Symmetry::Identity)),
            Err(error) => Err(error),
        }
    }

    /// The column of each row's queen, from the top row down.
    #[must_use]
    pub const fn columns(&self) -> &[u8] {
        prefix(&self.columns, self.size)
    }

    /// This solution, turned or reflected.
    #[must_use]
    pub const fn transform(&self, symmetry: Symmetry) -> Self {
        Self::image(self.columns(), symmetry)
    }

    /// The least solution that a symmetry makes of this one. It stands for the whole class.
    #[must_use]
    pub const fn canonical(&self) -> Self {
        self.transform(self.symmetry_to_least())
    }

    /// Whether this solution is the least of its class.
    #[must_use]
    pub const fn is_canonical(&self) -> bool {
        matches!(self.symmetry_to_least(), Symmetry::Identity)
    }

    /// The distinct solutions that symmetries make of this one, starting with itself: eight, or
    /// fewer if it is symmetric.
    pub fn class(&self) -> impl Iterator<Item = Self> + Clone + use<CAPACITY> {
        let solution = *self;
        distinct_images(move |symmetry| solution.transform(symmetry))
    }

    const fn image(columns: &[u8], symmetry: Symmetry) -> Self {
        let mut image = Self { size: columns.len() as u8, columns: [0; CAPACITY] };
        symmetry.apply(columns, &mut image.columns);
        image
    }

    const fn symmetry_to_least(&self) -> Symmetry {
        Symmetry::to_least(self.columns(), [&mut [0; CAPACITY], &mut [0; CAPACITY]])
    }
}

impl<const CAPACITY: usize> AsRef<[u8]> for DynSolution<CAPACITY> {
    fn as_ref(&self) -> &[u8] {
        self.columns()
    }
}

impl<const N: usize> From<Solution<N>> for DynSolution<N> {
    fn from(solution: Solution<N>) -> Self {
        Self { size: N as u8, columns: solution.columns }
    }
}

/// The image under each symmetry, unless an earlier symmetry gave the same.
fn distinct_images<S: PartialEq>(
    image: impl Fn(Symmetry) -> S + Copy,
) -> impl Iterator<Item = S> + Clone {
    Symmetry::ALL.iter().filter_map(move |symmetry| {
        let candidate = image(*symmetry);
        let mut earlier = Symmetry::ALL.iter().take_while(|other| *other != symmetry);
        earlier.all(|other| image(*other) != candidate).then_some(candidate)
    })
}
