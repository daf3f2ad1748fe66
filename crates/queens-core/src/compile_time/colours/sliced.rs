//! A quarter's placements as bits of vectors, so that 128 are tested at once.

use super::quarter::{LINES, Quarter, SETS, SQUARES};
use super::sets::Set;

/// Enough for the longest list, with the bits that are left over at the end of each vector.
pub(super) const MOST_VECTORS: usize = 12;

#[derive(Clone, Copy)]
pub(super) struct Vector {
    /// For each square of the colour's other quarter, the placements that leave it free.
    pub(super) free: [u128; SQUARES],
    /// Each placement's *d*, indexed by its bit modulo 131, which is different for every bit.
    pub(super) d: [usize; 131],
}

pub(super) struct Sliced {
    pub(super) vectors: [Vector; MOST_VECTORS],
    pub(super) len: usize,
    /// For each *d*, the vector that has its placements, and their bits.
    pub(super) cells: [(usize, u128); SETS],
}

impl Sliced {
    /// Slices the placements of those `sets` whose key is at most `last`, on a board of `size`.
    #[inline]
    pub(super) const fn new(quarter: &Quarter, mut sets: &[Set], last: usize, size: usize) -> Self {
        let vectors = [Vector { free: [0; SQUARES], d: [0; 131] }; MOST_VECTORS];
        let mut sliced = Self { vectors, len: 0, cells: [(0, 0); SETS] };
        let mut is_full = true;
        while is_full {
            let (vector, mut on, mut bit) = (&mut sliced.vectors[sliced.len], [0; SQUARES], 1u128);
            is_full = false;
            while let [Set { lines: d, key, .. }, ref rest @ ..] = *sets {
                if key > last {
                    break;
                }
                let (start, mut at) = (bit, quarter.first[d]);
                while at != 0 {
                    let placement = &quarter.placements[at];
                    vector.d[(bit % 131) as usize] = d;
                    on[placement.p] |= bit;
                    on[placement.q] |= bit;
                    on[placement.r] |= bit;
                    on[placement.s] |= bit;
                    let mut more = placement.more;
                    while more != 0 {
                        on[more as u8 as usize] |= bit;
                        more >>= 8;
                    }
                    bit <<= 1;
                    at = placement.next;
                }
                // A cell that reaches the last bit starts again in the next vector.
                if bit == 0 {
                    (bit, is_full) = (start, true);
                    break;
                }
                sliced.cells[d] = (sliced.len, bit - start);
                sets = rest;
            }
            vector.free = free_squares(&on, bit - 1, size);
            sliced.len += 1;
        }
        sliced
    }
}

/// From the placements that are `on` each square, those of `all` that leave each square of the other
/// quarter free. Odd lines are numbered backwards, so the two have their diagonals in reverse order.
#[inline]
const fn free_squares(on: &[u128; SQUARES], all: u128, size: usize) -> [u128; SQUARES] {
    let (mut sums, mut differences) = ([0; 2 * LINES + 1], [0; 2 * LINES]);
    let (lines, last_sum, mut free) = (size.div_ceil(2), size & !1, [all; SQUARES]);
    let mut row = 0;
    while row < lines {
        let (start, sum, difference, mut column) = (LINES * row + 1, row + 1, LINES + row, 0);
        while column < lines {
            if let bits @ 1.. = on[start + column] {
                sums[sum + column] |= bits;
                differences[difference - column] |= bits;
            }
            column += 1;
        }
        row += 1;
    }
    while row > 0 {
        row -= 1;
        let (start, sum, difference, mut column) =
            (LINES * row + 1, last_sum - row, LINES - row, 0);
        while column < lines {
            free[start + column] &= !(sums[sum - column] | differences[difference + column]);
            column += 1;
        }
    }
    free
}
