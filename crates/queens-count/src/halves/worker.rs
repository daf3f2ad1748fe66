//! Counting a board's units by number, within a bound on memory.

use super::limits::{Limits, MOST_BYTES};
use super::unit::{Unit, UnitCounter};
use crate::cancel::Cancel;
use crate::memory::{self, MIB};
use crate::units::{Unfinished, Worker};
use crate::vector::{OnVectors, Simd};

/// Up to this many free columns, a unit takes a millisecond or less.
const QUICK_COLUMNS: usize = 21;
/// Neighbouring units share most of their bands, so a thread takes several quick ones at once.
const QUICK_UNITS_AT_ONCE: u64 = 64;

/// With limits for fewer bytes than this, nearly all the time would go to listing.
const LOWEST_AIM: u64 = MIB;

/// How many units a thread should take at a time, on a board where so many columns lack a queen.
pub(super) fn units_at_once(free_columns: usize) -> u64 {
    if free_columns <= QUICK_COLUMNS { QUICK_UNITS_AT_ONCE } else { 1 }
}

/// A board whose units the join can count.
pub(super) trait Board {
    fn unit(&self, number: u64) -> Unit<'_>;
}

/// All that a worker is made from, apart from its vectors.
pub(super) struct Setup<'a> {
    pub(super) board: &'a dyn Board,
    pub(super) limits: Limits,
    pub(super) cancel: Cancel,
    pub(super) bytes: u64,
}

impl<'a> OnVectors for Setup<'a> {
    type Output = Box<dyn Worker + 'a>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let counter = UnitCounter::new(simd, self.limits.within(self.bytes), &self.cancel);
        Box::new(JoinWorker { simd, counter, aim: self.bytes, setup: self })
    }
}

struct JoinWorker<'a, S: Simd> {
    simd: S,
    counter: UnitCounter<S>,
    /// The bytes that the counter's limits were chosen for.
    aim: u64,
    setup: Setup<'a>,
}

impl<S: Simd> Worker for JoinWorker<'_, S> {
    /// Whenever memory runs out, starts the unit again under tighter limits, which then stay.
    fn value(&mut self, unit: u64) -> Result<u128, Unfinished> {
        let Self { simd, counter, aim, setup } = self;
        let unit = setup.board.unit(unit);
        loop {
            if let Ok(value) = memory::within(setup.bytes, || counter.count(&unit)) {
                return Ok(value?);
            }
            let was_lowest = *aim <= LOWEST_AIM;
            *aim = (MOST_BYTES.min(*aim) / 2).max(LOWEST_AIM);
            *counter = UnitCounter::new(*simd, setup.limits.within(*aim), &setup.cancel);
            if was_lowest {
                return Err(Unfinished::OutOfMemory);
            }
        }
    }
}
