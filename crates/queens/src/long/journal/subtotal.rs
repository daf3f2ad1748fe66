//! Finished units and their sum.

use rangemap::RangeSet;

/// Far above the count for 32, which is near 2^76, and far enough below 2^128 that the sums of
/// all of a plan's shards can be added without overflow.
const SUM_LIMIT: u128 = 1 << 90;

/// Some finished units of one shard. They finish nearly in order, so they form few ranges.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Subtotal {
    /// The units' positions in the shard.
    pub(super) positions: RangeSet<u64>,
    pub(super) sum: u128,
}

impl Subtotal {
    pub(super) fn units(&self) -> u64 {
        self.positions.iter().map(|range| range.end - range.start).sum()
    }

    pub(super) fn record(&mut self, position: u64, value: u128) {
        self.positions.insert(position..position + 1);
        self.sum += value;
    }

    /// Adds the units of `more`, or says why they do not belong.
    pub(super) fn absorb(&mut self, more: &Self) -> Result<(), &'static str> {
        if more.positions.iter().any(|range| self.positions.overlaps(range)) {
            return Err("it repeats a unit");
        }
        let sum = self.sum.checked_add(more.sum).filter(|&sum| sum < SUM_LIMIT);
        self.sum = sum.ok_or("its sum is impossibly large")?;
        self.positions.extend(more.positions.iter().cloned());
        Ok(())
    }

    /// Whether the two cannot both be right. No value is negative, so part of some units cannot
    /// be worth more than all of them; for the same units, this compares the sums exactly.
    pub(super) fn contradicts(&self, other: &Self) -> bool {
        let (lesser, greater) = if self.sum < other.sum { (self, other) } else { (other, self) };
        let is_covered = |range| lesser.positions.gaps(range).next().is_none();
        lesser.sum != greater.sum && greater.positions.iter().all(is_covered)
    }
}
