//! Counting a board's units by number, within a bound on memory.

use std::time::Duration;

use super::limits::Limits;
use super::unit::{Unit, UnitCounter};
use crate::cancel::{Cancel, Cancelled};
use crate::memory;
use crate::units::{Unfinished, Worker};
use crate::vector::{OnVectors, Simd};

/// All that a worker is made from, apart from its vectors.
pub(super) struct Setup<'a> {
    /// For a number, the index of the unit's class, and the unit.
    pub(super) unit: Box<dyn Fn(u64) -> (usize, Unit<'a>) + 'a>,
    /// For each class, since their lists differ so much in length.
    pub(super) limits: Vec<Limits>,
    pub(super) cancel: Cancel,
    pub(super) bytes: u64,
}

impl<'a> OnVectors for Setup<'a> {
    type Output = Box<dyn Worker + 'a>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        Box::new(ColourWorker { simd, counter: None, setup: self })
    }
}

struct ColourWorker<'a, S: Simd> {
    simd: S,
    /// Its buffers are kept from one unit to the next.
    counter: Option<UnitCounter<S>>,
    setup: Setup<'a>,
}

impl<S: Simd> Worker for ColourWorker<'_, S> {
    fn value(&mut self, unit: u64) -> Result<u128, Unfinished> {
        self.within_bound(unit, UnitCounter::count)
    }

    fn time(&mut self, number: u64) -> Result<Duration, Unfinished> {
        self.within_bound(number, |counter, unit, limits| counter.time(unit, limits, number))
    }
}

impl<S: Simd> ColourWorker<'_, S> {
    /// Whenever memory runs out, starts the unit again: with empty buffers, and then under tighter
    /// limits, which stay for its class.
    fn within_bound<T>(
        &mut self,
        unit: u64,
        work: impl Fn(&mut UnitCounter<S>, &Unit, Limits) -> Result<T, Cancelled>,
    ) -> Result<T, Unfinished> {
        let Self { simd, counter, setup } = self;
        let (class, unit) = (setup.unit)(unit);
        let limits = &mut setup.limits[class];
        loop {
            let was_empty = counter.is_none();
            let counted = memory::within(setup.bytes, || {
                let counter = counter.get_or_insert_with(|| UnitCounter::new(*simd, &setup.cancel));
                work(counter, &unit, *limits)
            });
            if let Ok(value) = counted {
                return Ok(value?);
            }
            *counter = None;
            if was_empty {
                *limits = limits.tighter(unit.class).ok_or(Unfinished::OutOfMemory)?;
            }
        }
    }
}
