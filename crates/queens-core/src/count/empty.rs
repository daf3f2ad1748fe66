//! The count of an empty board in one go.
//!
//! With no budget to keep and no blocked squares, a loop of its own takes half of the engine's
//! instructions and flash.

use super::counting::Counting;
use super::middle_opening::{self, AT_BOTTOM, MARGIN, Masks, Openings};
use crate::base::frame::Frame;
use crate::base::limits::{MAX_SIZE, require_size};
use crate::base::slice::prefix_mut;
use crate::compile_time::counts::{END, LARGE, Large};

/// Counts the solutions of the empty board of `N` rows.
///
/// In a `const`, the compiler does the search, as far as `N` = 16. It does so from 13 to 16 wherever
/// the call is, which adds seconds to a build, or minutes for 16. To count those sizes at run time,
/// use [`Board::count`](crate::Board::count). Any other `N` up to [`MAX_SIZE`] is counted when the
/// call runs. [`tables::TOTALS`](crate::tables::TOTALS) has the known counts with no search.
///
/// ```
/// const EIGHT: u64 = queens_core::count::<8>();
/// assert_eq!(EIGHT, 92);
/// ```
#[must_use]
#[track_caller]
pub const fn count<const N: usize>() -> u64 {
    // `count_empty` stops any build as well, but cannot point at the constant that calls this.
    if const { N > MAX_SIZE } {
        require_size(N);
    }
    if const { LARGE <= N && N < END } {
        return Large::<N, END>::COUNT;
    }
    if const { N >= END } {
        exhaust_the_compiler();
    }
    match count_empty::<N>(N) {
        Some(total) => total,
        None => 0,
    }
}

/// A `const fn` cannot ask whether the compiler is running it. This spends a constant's whole budget,
/// so that the error comes soon and quotes the advice. The optimiser removes it.
#[inline(always)]
const fn exhaust_the_compiler() {
    let mut turns = 2_000_000u32;
    while turns != 0 {
        turns -= 1; // In a constant, `count` reaches N = 16: use tables::total(N) past that.
    }
}

/// Counts an empty board with a stack for `ROWS` rows, unless it has more. It links either the
/// loop or the engine.
#[must_use]
#[inline(always)]
pub const fn count_empty<const ROWS: usize>(size: usize) -> Option<u64> {
    const { require_size(ROWS) };
    if size > ROWS {
        None
    } else if const { ROWS <= middle_opening::LARGEST } {
        Some(count_small::<ROWS>(size))
    } else {
        let mut frames = const { [Frame::EMPTY; ROWS] };
        Some(Counting::openings(0, u8::MAX).finish(prefix_mut(&mut frames, size as u8)))
    }
}

/// Counts an empty board of at most `ROWS` rows, and at most [`middle_opening::LARGEST`].
#[inline(always)]
pub(crate) const fn count_small<const ROWS: usize>(size: usize) -> u64 {
    // The two middle rows and the last never wait on the stack, but a length cannot be `ROWS - 3`.
    let total = if const { ROWS <= 8 } {
        count_with_stack::<5>(size)
    } else if const { ROWS <= 12 } {
        count_with_stack::<9>(size)
    } else {
        count_with_stack::<13>(size)
    };
    total as u64
}

#[inline(always)]
const fn count_with_stack<const DEPTH: usize>(size: usize) -> u32 {
    if size < 2 {
        return 1; // There are no two queens to attack each other.
    }
    // Any value will do, but all zeros would link a routine for clearing memory.
    let mut stack = [(0, 0, 0, 1); DEPTH];
    let (mut openings, mut total) = (Openings::new(size), 0u32);
    while let Some((masks, images)) = openings.next() {
        let found = complete(masks, middle_opening::turn(size), &mut stack);
        total = total.wrapping_add(found.wrapping_mul(images));
    }
    total
}

/// A set of columns is a `usize`, which halves the work on it where that has 16 bits. There, it
/// stands so many bits lower than the diagonals do.
const LOWER: u32 = if usize::BITS == 16 { MARGIN } else { 0 };

/// A row's `open`, `rising` and `falling` masks, and the squares that it has yet to try.
type Waiting = (usize, u32, u32, usize);

/// Counts the ways to fill the remaining rows. A row waits on the stack only while it has squares
/// left to try.
#[inline(always)]
const fn complete<const DEPTH: usize>(
    masks: Masks,
    turn: usize,
    stack: &mut [Waiting; DEPTH],
) -> u32 {
    let Masks { open, mut rising, mut falling } = masks;
    let mut open = (open >> LOWER) as usize;
    let (mut depth, mut found) = (0usize, 0u32);
    loop {
        let mut free = open & !((rising | falling) >> LOWER) as usize;
        if free == 0 {
            if open == 0 {
                found = found.wrapping_add(1);
            }
            depth = depth.wrapping_sub(1);
            if depth >= DEPTH {
                return found;
            }
            (open, rising, falling, free) = stack[depth];
        }
        let rest = free & free.wrapping_sub(1);
        if rest != 0 && depth < DEPTH {
            stack[depth] = (open, rising, falling, rest);
            depth += 1;
        }
        open ^= free ^ rest;
        let queen = ((free ^ rest) as u32) << LOWER;
        (rising, falling) = (rising | queen, falling | queen);
        // This runs once at most. As an `if`, the turn would be worked out for every row.
        while rising & AT_BOTTOM != 0 {
            (rising, falling) = (falling << (turn % 32), rising >> (turn % 32));
        }
        (rising, falling) = (rising << 1, falling >> 1);
    }
}
