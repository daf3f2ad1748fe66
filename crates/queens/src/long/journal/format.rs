//! The text of a journal, as `docs/long-counts.md` defines it.
//!
//! ```text
//! queens journal 1 size 22 plan NAME units 1000 shard 7/20 crc 5b1e07a4
//! done 0-16,18 sum 47113 crc 0c9d52f1
//! done 17,19-49 sum 90211 crc e2a4476b
//! ```

use std::fmt;

use rangemap::RangeSet;

use super::ranges;
use super::shard::Shard;
use super::subtotal::Subtotal;
use crate::count::{CountError, Plan};

/// Starts a journal of any version. The version follows it.
pub(super) const MAGIC: &str = "queens journal ";
pub(super) const VERSION: u64 = 1;

/// The first line: which count the journal belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Header {
    pub(super) size: usize,
    pub(super) plan: Plan,
    /// The units of the whole plan.
    pub(super) units: u64,
    pub(super) shard: Shard,
}

impl Header {
    pub(super) fn new(size: usize, plan: Plan, shard: Shard) -> Result<Self, CountError> {
        Ok(Self { size, plan, units: plan.divide(size)?.units(), shard })
    }

    /// The number of units in the shard.
    pub(super) fn share(&self) -> u64 {
        self.shard.share_of(self.units)
    }

    /// The header, or else the name of its plan if that is unknown. `None` if it is malformed.
    pub(super) fn parse(text: &str) -> Option<Result<Self, String>> {
        let words: Vec<_> = text.strip_prefix(MAGIC)?.split(' ').collect();
        let [_version, "size", size, "plan", plan, "units", units, "shard", shard] = words[..]
        else {
            return None;
        };
        let Some(&plan) = Plan::ALL.iter().find(|known| known.name() == plan) else {
            return Some(Err(plan.to_owned()));
        };
        let (size, units, shard) = (size.parse().ok()?, units.parse().ok()?, shard.parse().ok()?);
        Some(Ok(Self { size, plan, units, shard }))
    }
}

impl fmt::Display for Header {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, plan, units, shard } = self;
        write!(formatter, "{MAGIC}{VERSION} size {size} plan {plan} units {units} shard {shard}")
    }
}

/// The version that a first line states, whatever the rest of it looks like.
pub(super) fn version(line: &[u8]) -> Option<u64> {
    let word = line.strip_prefix(MAGIC.as_bytes())?.split(u8::is_ascii_whitespace).next()?;
    str::from_utf8(word).ok()?.parse().ok()
}

/// The text of a later line: the units finished since the line before.
pub(super) fn write_entry(entry: &Subtotal) -> String {
    let positions = entry.positions.iter().map(|range| range.start..=range.end - 1);
    format!("done {} sum {}", ranges::write(positions), entry.sum)
}

/// Reads what [`write_entry`] wrote, for a shard of `share` units.
pub(super) fn parse_entry(text: &str, share: u64) -> Option<Subtotal> {
    let (ranges, sum) = text.strip_prefix("done ")?.split_once(" sum ")?;
    let mut positions = RangeSet::new();
    let mut lowest = 0;
    for range in ranges.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (first, last): (u64, u64) = (first.parse().ok()?, last.parse().ok()?);
        if !(lowest <= first && first <= last && last < share) {
            return None;
        }
        lowest = last + 1;
        positions.insert(first..lowest);
    }
    Some(Subtotal { positions, sum: sum.parse().ok()? })
}

/// The checksum of all text so far. As each line's covers the lines before it, a line that is
/// dropped, moved or taken from another journal shows just like a changed one.
#[derive(Clone, Debug, Default)]
pub(super) struct Checksum(crc32fast::Hasher);

impl Checksum {
    /// Makes `text` the next line, with its checksum and line end.
    pub(super) fn seal(&mut self, text: &str) -> String {
        format!("{text} crc {}\n", self.extend(text))
    }

    /// The text of the next `line`, which comes without its line end, if the checksum holds.
    pub(super) fn unseal<'a>(&mut self, line: &'a [u8]) -> Option<&'a str> {
        let (text, stated) = str::from_utf8(line).ok()?.rsplit_once(" crc ")?;
        (self.extend(text) == stated).then_some(text)
    }

    fn extend(&mut self, text: &str) -> String {
        self.0.update(text.as_bytes());
        format!("{:08x}", self.0.clone().finalize())
    }
}
