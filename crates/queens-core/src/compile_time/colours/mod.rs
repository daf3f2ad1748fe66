//! Counting by square colour, shaped for the compiler's interpreter, with a `u128` as the vector.
//!
//! `docs/colours.md` explains the method and its terms. Queens on different colours share no
//! diagonal, so the count is a sum of products, over the dark queens' even rows *a*, odd rows *b*,
//! even columns *c* and odd columns *d*. Here the quarters with even columns are walked.
//!
//! A set is a mask. Even lines are numbered from the first, and odd lines from the last. On an even
//! board, turning it then exchanges the four sets without changing their numbers.
//!
//! The interpreter charges for every operation, and most for calls and indexing. No value may pass
//! 32 KiB, which is the limit on AVR. Everything is `#[inline]`, so that no code is generated for it.

mod class;
mod meeting;
mod quarter;
mod sets;
mod sliced;

use class::Class;

/// The largest size that can be counted.
pub(super) const REACH: usize = 2 * quarter::LINES;

/// The number of solutions of the empty board of `size`, up to 16. At run time it needs megabytes of
/// stack.
#[must_use]
#[inline]
pub const fn count_by_colour(size: usize) -> u64 {
    if size == 0 {
        return 1; // With no lines, no mirror changes the colours.
    }
    let (mut total, mut index) = (0, 0);
    while let Some(count) = part(size, index) {
        (total, index) = (total + count, index + 1);
    }
    total
}

/// Part `index` of that count, if it has so many. Each fits the compiler's budget for one constant.
#[inline]
pub(super) const fn part(size: usize, mut index: usize) -> Option<u64> {
    // An even board's classes with few dark queens are the mirror images of those with many.
    let mut class = if size % 2 == 1 { 1 } else { size.div_ceil(4) };
    while class <= size.div_ceil(2) {
        let shares = match (size, class) {
            (16, 4) => 5,
            (16, 5) => 7,
            (16, 6) => 2,
            _ => 1,
        };
        if index < shares {
            return Some(Class::new(size, class).count(index, shares, None));
        }
        (class, index) = (class + 1, index - shares);
    }
    None
}
