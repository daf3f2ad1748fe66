//! Finding the entries that belong to a set of columns.

use std::ops::Range;

use crate::join::bits::{low_bits, subsets};

/// A range of entries for each subset of one size.
///
/// The subsets are numbered through two small tables, in place of one for all 2^N masks.
pub(crate) struct SetIndex {
    low_width: usize,
    /// The number of the first subset with these high bits.
    by_high: Vec<u32>,
    /// The rank of these low bits among those with as many members.
    by_low: Vec<u32>,
    /// Where each subset's entries begin, and where the last ones end.
    starts: Vec<u32>,
}

impl SetIndex {
    /// Calls `add_entries` on each subset of `columns` with that many `members`, in order. It
    /// returns how many entries there then are in all.
    #[inline(always)]
    pub(crate) fn new(
        columns: u32,
        members: usize,
        mut add_entries: impl FnMut(u32) -> usize,
    ) -> Self {
        let low_width = (32 - columns.leading_zeros() as usize).div_ceil(2);
        let (mut by_high, mut by_low) = (vec![0; 1 << low_width], vec![0; 1 << low_width]);
        let mut starts = vec![0];
        let mut previous_high = None;
        for (number, set) in (0..).zip(subsets(columns, members)) {
            let high = (set >> low_width) as usize;
            if previous_high.replace(high) != Some(high) {
                by_high[high] = number;
            }
            by_low[(set & low_bits(low_width) as u32) as usize] = number - by_high[high];
            starts.push(add_entries(set) as u32);
        }
        Self { low_width, by_high, by_low, starts }
    }

    /// The entries of each subset in turn.
    pub(crate) fn all_entries(&self) -> impl Iterator<Item = Range<usize>> {
        self.starts.windows(2).map(|pair| pair[0] as usize..pair[1] as usize)
    }

    #[inline(always)]
    pub(crate) fn entries(&self, set: u32) -> Range<usize> {
        let (high, low) = (set >> self.low_width, set & low_bits(self.low_width) as u32);
        let number = (self.by_high[high as usize] + self.by_low[low as usize]) as usize;
        self.starts[number] as usize..self.starts[number + 1] as usize
    }
}
