//! Counts of empty boards, with a constant for every few openings.

use crate::base::limits::require;
use crate::board::Board;
use crate::count::middle_opening::{self, AT_BOTTOM, Masks, Openings};

/// The largest size at which each part fits the compiler's budget for one constant.
const REACH: usize = 14;

impl<const N: usize> Board<N> {
    /// The number of solutions of the empty board, searched by the compiler, for `N` up to 14.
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
        require(N <= REACH, "Board::COUNT reaches N = 14: use tables::total(N) past that");
        Whole::<N, { REACH + 1 }>::COUNT
    };
}

/// The number of solutions of each empty board from size 0, searched by the compiler.
///
/// It reaches size 14, which is a `LEN` of 15. Past that, use
/// [`tables::total`](crate::tables::total) or `queens table --emit rust`.
///
/// ```
/// const COUNTS: [u64; 9] = queens_core::counts();
/// assert_eq!(COUNTS, [1, 1, 0, 0, 2, 10, 4, 40, 92]);
/// ```
#[must_use]
#[track_caller]
pub const fn counts<const LEN: usize>() -> [u64; LEN] {
    if const { LEN > REACH + 1 } {
        require_reach(LEN);
    }
    first_counts()
}

const fn first_counts<const LEN: usize>() -> [u64; LEN] {
    const {
        require_reach(LEN);
        macro_rules! each_size {
            ($($size:literal)*) => { [$(Whole::<$size, LEN>::COUNT),*] };
        }
        let all: [u64; REACH + 1] = each_size!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14);
        *all.first_chunk().unwrap()
    }
}

#[track_caller]
const fn require_reach(len: usize) {
    require(
        len <= REACH + 1,
        "counts() reaches size 14: use tables::total or `queens table --emit rust` past that",
    );
}

/// The count for `N`, if that is below `END` and `END` is in reach. The compiler evaluates every
/// constant that is named, even in a branch not taken, so the test has to be in the parts.
struct Whole<const N: usize, const END: usize>;

const PARTS: usize = 12;

impl<const N: usize, const END: usize> Whole<N, END> {
    const COUNT: u64 = if N < 2 {
        1 // There are no two queens to attack each other.
    } else {
        macro_rules! each_part {
            ($($index:literal)*) => { 0 $(+ Part::<N, END, $index>::COUNT)* };
        }
        each_part!(0 1 2 3 4 5 6 7 8 9 10 11)
    };
}

/// The share of a count that starts from the opening `INDEX`, and from every [`PARTS`]th after it.
struct Part<const N: usize, const END: usize, const INDEX: usize>;

impl<const N: usize, const END: usize, const INDEX: usize> Part<N, END, INDEX> {
    const COUNT: u64 = if 2 <= N && N < END && END <= REACH + 1 {
        let (mut openings, mut index, mut total) = (Openings::new(N), 0, 0);
        while let Some((Masks { open, rising, falling }, images)) = openings.next() {
            let free = open & !(rising | falling);
            if index % PARTS == INDEX && free != 0 {
                total +=
                    images * complete(open, rising, falling, free, middle_opening::turn(N) as u32);
            }
            index += 1;
        }
        total as u64
    } else {
        0
    };
}

/// The ways to fill this row from `free`, which is not empty, and the rest after it. Only the
/// compiler runs this, and there recursion on plain numbers costs far less than a stack in an array.
const fn complete(open: u32, mut rising: u32, mut falling: u32, mut free: u32, turn: u32) -> u32 {
    let mut found = 0;
    let mut rows = 1;
    if rising & AT_BOTTOM != 0 {
        (rising, falling, rows) = (falling, rising, turn + 1);
    }
    loop {
        let rest = free & (free - 1);
        let queen = free ^ rest;
        let next_rising = (rising | queen) << rows;
        let next_falling = (falling | queen) >> rows;
        match open & !(queen | next_rising | next_falling) {
            0 if open == queen => return 1,
            0 => {}
            next => found += complete(open ^ queen, next_rising, next_falling, next, turn),
        }
        match rest {
            0 => return found,
            _ => free = rest,
        }
    }
}
