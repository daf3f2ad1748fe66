//! The least solution of each symmetry class of an empty board, which every table is made from.
//!
//! The engine pays for its budget and its frames at each step, so this has a loop of its own.

use crate::base::frame::Frame;
use crate::base::masks::first_columns;
use crate::base::slice::prefix_mut;
use crate::count::edge_opening::Opening;

/// A solution of up to 16 rows as a number, with a hexadecimal digit for each row's column. The top
/// row has the highest digit, so the order of the numbers is lexicographic.
pub(super) type Digits = u64;

const MOST_ROWS: usize = 16;

/// Writes the least solutions of `size` to `least`, in order, and says how many there are.
///
/// # Panics
///
/// If `size` is over 16, or `least` is too short.
#[inline]
pub const fn least_solutions(size: usize, least: &mut [Digits]) -> usize {
    assert!(size <= MOST_ROWS);
    if size < 2 {
        least[0] = 0;
        return 1;
    }
    // The openings with a queen in the corner are numbered last, but have the first solutions.
    let (first, mut found) = (size as u8 / 2 - 1, 0);
    let mut index = first;
    loop {
        if let Some(opening) = Opening::nth(size as u8, index) {
            found += search(size, opening, least.split_at_mut(found).1);
            index += 1;
        } else {
            index = 0;
        }
        if index == first {
            return found;
        }
    }
}

/// The same for one opening. A row waits on the stack only while it has squares left to try.
#[inline]
const fn search(size: usize, opening: Opening, least: &mut [Digits]) -> usize {
    let mut frames = [Frame::EMPTY; MOST_ROWS + 1];
    opening.load(prefix_mut(&mut frames, size as u8));
    let (mut stack, mut depth, mut found) = ([(0, 0, 0, 0, 0); MOST_ROWS], 0, 0);
    let (mut row, mut open, mut left, mut right) = (0, first_columns(size), 0, 0);
    loop {
        let mut frame = &mut frames[row];
        let mut free = frame.allowed & open & !(left | right);
        if let 0 = free {
            if let 0 = open {
                let digits = read(&frames, size);
                if is_least(digits, size) {
                    least[found] = digits;
                    found += 1;
                }
            }
            if let 0 = depth {
                return found;
            }
            depth -= 1;
            (row, open, left, right, free) = stack[depth];
            frame = &mut frames[row];
        }
        match free & (free - 1) {
            0 => {}
            rest => {
                stack[depth] = (row, open, left, right, rest);
                depth += 1;
                free ^= rest;
            }
        }
        frame.free = free;
        open ^= free;
        left |= free;
        left >>= 1;
        right |= free;
        right <<= 1;
        row += 1;
    }
}

#[inline]
const fn read(frames: &[Frame], size: usize) -> Digits {
    let (mut digits, mut row) = (0, 0);
    while row < size {
        digits = digits << 4 | frames[row].free.trailing_zeros() as Digits;
        row += 1;
    }
    digits
}

#[inline]
const fn is_least(digits: Digits, size: usize) -> bool {
    let (images, mut index) = (images(digits, size), 1);
    while index < 8 && digits <= images[index] {
        index += 1;
    }
    index == 8
}

/// The eight rotations and reflections of a solution. To mirror one is to take each digit from the last.
#[inline]
pub(super) const fn images(digits: Digits, size: usize) -> [Digits; 8] {
    let (mut flipped, mut turned, mut transposed, mut all_last) = (0, 0, 0, 0);
    let (mut rest, mut row, last) = (digits, size as Digits, size.saturating_sub(1) as Digits);
    while row != 0 {
        let column = rest & 15;
        row -= 1;
        rest >>= 4;
        flipped = flipped << 4 | column;
        turned |= row << (4 * column);
        transposed |= row << (4 * (last - column));
        all_last = all_last << 4 | last;
    }
    let [a, b, c, d] = [digits, flipped, turned, transposed];
    [a, b, c, d, all_last - a, all_last - b, all_last - c, all_last - d]
}

/// Writes the column of each row's queen.
#[inline]
pub const fn write_columns(mut digits: Digits, columns: &mut [u8]) {
    let mut row = columns.len();
    while row != 0 {
        row -= 1;
        columns[row] = digits as u8 & 15;
        digits >>= 4;
    }
}
