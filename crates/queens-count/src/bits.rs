//! Sets of columns and diagonals, held as bit masks.

use std::iter::from_fn;

/// A mask of the `count` lowest bits, for a count below 64.
pub(crate) const fn low_bits(count: usize) -> u64 {
    debug_assert!(count < 64);
    (1 << count) - 1
}

/// The positions of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn positions(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    from_fn(move || {
        let position = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        position
    })
}

/// The subsets of `universe` that have `members` bits, in increasing order.
#[inline(always)]
pub(crate) fn subsets(universe: u32, members: usize) -> impl Iterator<Item = u32> {
    let mut lowest = [0u32; 33];
    for (count, position) in positions(universe.into()).enumerate() {
        lowest[count + 1] = lowest[count] | 1 << position;
    }
    let mut next = (members <= universe.count_ones() as usize).then(|| lowest[members]);
    from_fn(move || {
        let subset = next?;
        // Gosper's step: the lowest run of members sends one up and drops the others to the bottom.
        let (sum, is_last) = (subset | !universe).overflowing_add(subset & subset.wrapping_neg());
        let carried = sum & universe;
        next = (subset != 0 && !is_last)
            .then(|| carried | lowest[(subset & !carried).count_ones() as usize - 1]);
        Some(subset)
    })
}

/// How many subsets of `members` items there are among `items`, up to 32.
pub(crate) fn binomial(items: usize, members: usize) -> u64 {
    static PASCAL: [[u32; 33]; 33] = {
        let mut rows = [[0; 33]; 33];
        let mut at = 0;
        while at < 33 * 33 {
            rows[at / 33][at % 33] = match (at / 33, at % 33) {
                (_, 0) => 1,
                (0, _) => 0,
                (row, column) => rows[row - 1][column - 1] + rows[row - 1][column],
            };
            at += 1;
        }
        rows
    };
    PASCAL[items][members].into()
}

/// What [`subsets`] yields at `index`.
pub(crate) fn nth_subset(mut universe: u32, mut members: usize, mut index: u64) -> u32 {
    debug_assert!(index < binomial(universe.count_ones() as usize, members));
    let mut subset = 0;
    while members > 0 {
        let highest = 1 << universe.ilog2();
        universe ^= highest;
        let without_highest = binomial(universe.count_ones() as usize, members);
        // Either way is as likely as the other, so this has no branch.
        let is_member = index >= without_highest;
        subset |= highest * u32::from(is_member);
        index -= without_highest * u64::from(is_member);
        members -= usize::from(is_member);
    }
    subset
}

/// A step that visits each of `0..len` once, modulo `len`, and spreads any stretch of visits evenly:
/// the first from 0.618 `len` that shares no factor with it. Plans depend on its exact value.
pub(crate) fn golden_stride(len: u64) -> u64 {
    fn gcd(a: u64, b: u64) -> u64 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    (len * 618 / 1000..).find(|&stride| gcd(stride, len) == 1).expect("`len + 1` is one")
}
