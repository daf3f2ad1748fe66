//! Lists of ranges: writing them, and counting through them.

use std::ops::{Range, RangeInclusive};

/// Such as `3,17-19`.
pub(super) fn write(ranges: impl Iterator<Item = RangeInclusive<u64>>) -> String {
    let write_one = |range: RangeInclusive<u64>| match range.into_inner() {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    };
    Vec::from_iter(ranges.map(write_one)).join(",")
}

/// The members of some ranges, one after another, numbered from 0.
pub(super) struct NumberedRanges {
    /// The end of each range, and how many members there are up to it.
    ends: Vec<(u64, u64)>,
}

impl NumberedRanges {
    pub(super) fn new(ranges: impl Iterator<Item = Range<u64>>) -> Self {
        let ends = ranges.scan(0, |members, range| {
            *members += range.end - range.start;
            Some((range.end, *members))
        });
        Self { ends: ends.collect() }
    }

    pub(super) fn len(&self) -> u64 {
        self.ends.last().map_or(0, |&(_, members)| members)
    }

    /// The index of the range that holds the member with this `number`, and that member.
    pub(super) fn locate(&self, number: u64) -> (usize, u64) {
        let index = self.ends.partition_point(|&(_, members)| members <= number);
        let (end, members) = self.ends[index];
        (index, end - (members - number))
    }
}
