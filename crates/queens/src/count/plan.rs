//! The units of work of an empty board: one for each way to fill the first three rows.
#![allow(dead_code)]

use super::{CountError, MAX_SIZE};

/// The units of one empty board, numbered from 0. Their values add up to its count.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    size: usize,
}

impl Plan {
    /// Names the numbering and the meaning of each value.
    pub(crate) const NAME: &'static str = "rows-3";

    pub(crate) fn new(size: usize) -> Result<Self, CountError> {
        if size > MAX_SIZE { Err(CountError::TooLarge(size)) } else { Ok(Self { size }) }
    }

    pub(crate) fn units(&self) -> u64 {
        (self.size as u64).pow(self.size.min(3) as u32)
    }

    pub(super) fn rows(&self, mut unit: u64) -> Vec<u32> {
        let mut rows = vec![((1u64 << self.size) - 1) as u32; self.size];
        for row in rows.iter_mut().take(3) {
            *row = 1 << (unit % self.size as u64);
            unit /= self.size as u64;
        }
        rows
    }
}
