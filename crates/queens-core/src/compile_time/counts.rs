//! Counts of empty boards. A large one has a constant for each of its parts.

use super::colours::{self, REACH, count_by_colour};
use crate::base::limits::require;
use crate::board::Board;

/// From this size, the loop that [`count`](crate::count) runs on a device is too long for a constant.
pub(crate) const LARGE: usize = 13;
pub(crate) const END: usize = REACH + 1;

impl<const N: usize> Board<N> {
    /// The number of solutions of the empty board, searched by the compiler, for `N` up to 16.
    ///
    /// It is [`count`](crate::count) as a constant, which never runs on the device. A larger `N`
    /// does not compile: use [`tables::TOTALS`](crate::tables::TOTALS).
    ///
    /// ```
    /// const NINE: u64 = queens_core::Board::<9>::COUNT;
    /// assert_eq!(NINE, 352);
    /// ```
    pub const COUNT: u64 = {
        require(N < END, "Board::COUNT reaches N = 16: use tables::total(N) past that");
        if N < LARGE { count_by_colour(N) } else { Large::<N, END>::COUNT }
    };
}

/// The number of solutions of each empty board from size 0, searched by the compiler.
///
/// It reaches size 16, which is a `LEN` of 17. [`tables::TOTALS`](crate::tables::TOTALS) has the
/// same numbers, and more, with no search.
///
/// ```
/// const COUNTS: [u64; 9] = queens_core::counts();
/// assert_eq!(COUNTS, [1, 1, 0, 0, 2, 10, 4, 40, 92]);
/// ```
#[must_use]
#[track_caller]
pub const fn counts<const LEN: usize>() -> [u64; LEN] {
    if const { LEN > END } {
        require_reach(LEN);
    }
    first_counts()
}

const fn first_counts<const LEN: usize>() -> [u64; LEN] {
    const {
        require_reach(LEN);
        let large: [u64; END - LARGE] = [
            Large::<13, LEN>::COUNT,
            Large::<14, LEN>::COUNT,
            Large::<15, LEN>::COUNT,
            Large::<16, LEN>::COUNT,
        ];
        let (mut counts, mut size) = ([0; LEN], 0);
        while size < LEN {
            counts[size] = if size < LARGE { count_by_colour(size) } else { large[size - LARGE] };
            size += 1;
        }
        counts
    }
}

#[track_caller]
const fn require_reach(len: usize) {
    require(len <= END, "counts() reaches size 16: use tables::TOTALS or tables::total past that");
}

/// The count for `N`, if that is large and below `LEN`, and `LEN` is in reach. The compiler evaluates
/// every constant that is named, even in a branch not taken, so the test has to be in the parts.
pub(crate) struct Large<const N: usize, const LEN: usize>;

impl<const N: usize, const LEN: usize> Large<N, LEN> {
    pub(crate) const COUNT: u64 = {
        macro_rules! each_part {
            ($($index:literal)*) => { 0 $(+ Part::<N, LEN, $index>::COUNT)* };
        }
        each_part!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
}

struct Part<const N: usize, const LEN: usize, const INDEX: usize>;

impl<const N: usize, const LEN: usize, const INDEX: usize> Part<N, LEN, INDEX> {
    const COUNT: u64 = if LARGE <= N && N < LEN && LEN <= END {
        match colours::part(N, INDEX) {
            Some(count) => count,
            None => 0,
        }
    } else {
        0
    };
}
