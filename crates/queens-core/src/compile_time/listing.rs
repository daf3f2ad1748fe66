//! Tables of any board's solutions, whose length the compiler finds.

use crate::base::limits::require;
use crate::base::step::Step;
use crate::board::Board;
use crate::board::row;
use crate::search::Search;
use crate::solution::Solution;
use crate::tables::TOTALS;

/// Every solution of a constant [`Board`](crate::Board), in lexicographic order, found by the
/// compiler: a `&'static [Solution<N>]`. A literal number stands for the empty board of that size.
///
/// It reaches every board of up to 12 rows. It reaches a larger one if the search takes at most
/// 1,600,000 steps and the table at most 192 KiB. Where `usize` has 16 bits, any table has at most
/// 30 KiB. Past that, use `queens table --emit rust`, or a [`Search`](crate::Search) in a build
/// script.
///
/// ```
/// use queens_core::{Board, Solution, board, table};
///
/// const PUZZLE: Board<4> = board!("..Q. .... #... ....");
/// static ANSWERS: &[Solution<4>] = table!(PUZZLE);
/// assert_eq!(ANSWERS, [Solution::new([2, 0, 3, 1])?]);
///
/// static SIX: &[Solution<6>] = table!(6);
/// assert_eq!(SIX.len(), 4);
/// # Ok::<(), queens_core::Error>(())
/// ```
#[macro_export]
macro_rules! table {
    ($size:literal $(,)?) => {{
        static __QUEENS_TABLE: [$crate::Solution<$size>; $crate::internal::empty_table_len($size)] =
            $crate::solutions();
        &__QUEENS_TABLE as &[$crate::Solution<$size>]
    }};
    // Items are not hygienic, so these have names that the argument will not use.
    ($board:expr $(,)?) => {{
        const __QUEENS_SIZE: usize = $board.size();
        const __QUEENS_ROOM: usize = $crate::internal::listing_capacity(__QUEENS_SIZE);
        type __QueensListing = $crate::internal::Listing<__QUEENS_SIZE, __QUEENS_ROOM>;
        const __QUEENS_BEGUN: __QueensListing = __QueensListing::begin($board);
        const __QUEENS_ENDED: __QueensListing = __QUEENS_BEGUN.end();
        static __QUEENS_TABLE: [$crate::Solution<__QUEENS_SIZE>; __QUEENS_ENDED.found()] =
            __QUEENS_ENDED.table();
        &__QUEENS_TABLE as &[$crate::Solution<__QUEENS_SIZE>]
    }};
}

/// The steps of each of the two constants. That leaves room to write out a whole table in either.
const STEPS: u32 = 800_000;
const TABLE_BYTES: u32 = 192 << 10;
const EMPTY_REACH: usize = 12;
const OUT_OF_REACH: &str = "table! reaches any board of 12, or 1,600,000 steps and 192 KiB: past \
    that, use `queens table --emit rust`, or a Search in a build script";

/// The most solutions that a table may have.
#[must_use]
pub const fn listing_capacity(size: usize) -> usize {
    // Where `usize` has 16 bits, no value may be as large.
    let bytes = if usize::BITS < 32 { 30 << 10 } else { TABLE_BYTES };
    match size {
        0 => 1,
        _ => bytes as usize / size,
    }
}

/// The number of solutions of an empty board. It only sizes an array, and the search then confirms it.
#[must_use]
#[track_caller]
pub const fn empty_table_len(size: usize) -> usize {
    require(size <= EMPTY_REACH && TOTALS[size] <= listing_capacity(size) as u64, OUT_OF_REACH);
    TOTALS[size] as usize
}

/// A search, and what it has found.
#[derive(Debug)]
pub struct Listing<const N: usize, const CAPACITY: usize> {
    search: Search<N>,
    solutions: [Solution<N>; CAPACITY],
    found: usize,
}

impl<const N: usize, const CAPACITY: usize> Listing<N, CAPACITY> {
    /// Does the first half of the work.
    #[must_use]
    #[track_caller]
    pub const fn begin(board: Board<N>) -> Self {
        require(N <= EMPTY_REACH || !row::are_empty(board.0.rows()), OUT_OF_REACH);
        let solutions = [Solution { columns: [0; N] }; CAPACITY];
        let mut listing = Self { search: Search::new(board), solutions, found: 0 };
        listing.advance();
        listing
    }

    /// Does the second half.
    #[must_use]
    #[track_caller]
    pub const fn end(mut self) -> Self {
        require(self.advance(), OUT_OF_REACH);
        self
    }

    /// The number of solutions.
    #[must_use]
    pub const fn found(&self) -> usize {
        self.found
    }

    /// The solutions, of which there are `LEN`.
    #[must_use]
    pub const fn table<const LEN: usize>(&self) -> [Solution<N>; LEN] {
        *self.solutions.first_chunk().unwrap()
    }

    /// Returns whether the search is finished.
    #[track_caller]
    const fn advance(&mut self) -> bool {
        let mut steps = STEPS;
        loop {
            match self.search.advance(steps) {
                Step::Found(solution) => {
                    require(self.found < CAPACITY, OUT_OF_REACH);
                    self.solutions[self.found] = solution;
                    self.found += 1;
                    steps = self.search.0.cursor.budget;
                }
                Step::Paused => return false,
                Step::Done => return true,
            }
        }
    }
}
