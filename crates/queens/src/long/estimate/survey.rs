//! Sharing a sample among strata, which are runs of units that differ widely from one another.

use std::ops::Range;
use std::time::Duration;

use super::order::RandomOrder;

/// Draws units at random: one from each stratum, and then from each in proportion to its size.
pub(super) struct Survey {
    strata: Vec<Stratum>,
}

struct Stratum {
    first: u64,
    population: u64,
    order: RandomOrder,
    drawn: u64,
    time: Duration,
}

impl Survey {
    /// A survey of about `planned` units. If those are too few to go round, it has one stratum.
    pub(super) fn new(mut strata: Vec<Range<u64>>, planned: u64, seed: u64) -> Self {
        if planned < strata.len() as u64 {
            strata[0].end = strata[strata.len() - 1].end;
            strata.truncate(1);
        }
        let stratum = |Range { start, end }: Range<u64>| Stratum {
            first: start,
            population: end - start,
            order: RandomOrder::new(end - start, seed ^ start.reverse_bits()),
            drawn: 0,
            time: Duration::ZERO,
        };
        Self { strata: strata.into_iter().map(stratum).collect() }
    }

    /// The unit to time next. There has to be one left.
    pub(super) fn next_unit(&mut self) -> u64 {
        let stratum = self.next_stratum();
        stratum.first + stratum.order.at(stratum.drawn)
    }

    /// Takes the time of that unit.
    pub(super) fn record(&mut self, time: Duration) {
        let stratum = self.next_stratum();
        stratum.drawn += 1;
        stratum.time += time;
    }

    fn next_stratum(&mut self) -> &mut Stratum {
        let share = |of: &&mut Stratum| (u128::from(of.drawn) << 64) / u128::from(of.population);
        self.strata.iter_mut().min_by_key(share).expect("every board has a unit")
    }

    /// How many units have been timed.
    pub(super) fn units(&self) -> u64 {
        self.strata.iter().map(|stratum| stratum.drawn).sum()
    }

    pub(super) fn has_found_work(&self) -> bool {
        self.strata.iter().any(|stratum| !stratum.time.is_zero())
    }

    /// How many it takes to have heard from each stratum.
    pub(super) fn fewest_units(&self) -> u64 {
        self.strata.len() as u64
    }

    /// How long all units would take.
    pub(super) fn time(&self) -> Duration {
        let whole = |of: &Stratum| of.time.mul_f64(of.population as f64 / of.drawn as f64);
        self.strata.iter().map(whole).sum()
    }
}
