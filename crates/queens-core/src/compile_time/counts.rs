//! Counts of empty boards, with a constant for each opening.

use crate::board::Board;
use crate::counting::Counting;
use crate::engine::Frame;
use crate::limits::require;
use crate::opening::Opening;

/// The largest size at which each opening fits the compiler's budget for one constant.
const REACH: usize = 13;

impl<const N: usize> Board<N> {
    /// The number of solutions of the empty board, searched by the compiler, for `N` up to 13.
    ///
    /// The work is split over many constants, so it reaches further than [`count`](crate::count)
    /// without the `long_running_const_eval` lint. A larger `N` does not compile: use
    /// [`tables::total`](crate::tables::total).
    ///
    /// ```
    /// const NINE: u64 = queens_core::Board::<9>::COUNT;
    /// assert_eq!(NINE, 352);
    /// ```
    pub const COUNT: u64 = {
        require(N <= REACH, "Board::COUNT reaches N = 13: use tables::total(N) past that");
        Whole::<N, { REACH + 1 }>::COUNT
    };
}

/// The number of solutions of each empty board from size 0, searched by the compiler.
///
/// It reaches size 13, which is a `LEN` of 14. Past that, use
/// [`tables::total`](crate::tables::total) or `queens table --emit rust`.
///
/// ```
/// const COUNTS: [u64; 9] = queens_core::counts();
/// assert_eq!(COUNTS, [1, 1, 0, 0, 2, 10, 4, 40, 92]);
/// ```
#[must_use]
pub const fn counts<const LEN: usize>() -> [u64; LEN] {
    const {
        require(
            LEN <= REACH + 1,
            "counts() reaches size 13: use tables::total or `queens table --emit rust` past that",
        );
        macro_rules! each_size {
            ($($size:literal)*) => { [$(Whole::<$size, LEN>::COUNT),*] };
        }
        let all: [u64; REACH + 1] = each_size!(0 1 2 3 4 5 6 7 8 9 10 11 12 13);
        *all.first_chunk().unwrap()
    }
}

/// The count for `N`, if that is below `END` and `END` is in reach. The compiler evaluates every
/// constant that is named, even in a branch not taken, so the test has to be in the parts.
struct Whole<const N: usize, const END: usize>;

impl<const N: usize, const END: usize> Whole<N, END> {
    const COUNT: u64 = {
        macro_rules! sum_of_parts {
            ($($index:literal)*) => { 0 $(+ Part::<N, END, $index>::COUNT)* };
        }
        sum_of_parts!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14)
    };
}

const _: () = assert!(Opening::nth(REACH as u8, 15).is_none(), "an opening has no part");

/// One opening's share of a count.
struct Part<const N: usize, const END: usize, const INDEX: u8>;

impl<const N: usize, const END: usize, const INDEX: u8> Part<N, END, INDEX> {
    const COUNT: u64 = if N < END && END <= REACH + 1 {
        Counting::openings(INDEX, INDEX + 1).finish(&mut [Frame::EMPTY; N])
    } else {
        0
    };
}
