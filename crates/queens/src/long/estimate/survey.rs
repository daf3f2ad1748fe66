//! Sharing a sample among strata, which are runs of units that differ widely from one another.

use std::ops::Range;
use std::time::Duration;

use super::order::RandomOrder;
use super::sample::{Sample, extrapolate};

/// It takes this many units to say how those of a stratum vary.
const FEWEST_OF_A_STRATUM: u64 = 2;

/// Draws units at random: two from each stratum, and then from each in proportion to its size.
pub(super) struct Survey(Vec<Stratum>);

struct Stratum {
    first: u64,
    order: RandomOrder,
    sample: Sample,
    time: Duration,
}

impl Survey {
    /// A survey of up to `most` units. If those are too few to go round, it has one stratum.
    pub(super) fn new(mut strata: Vec<Range<u64>>, most: u64, seed: u64) -> Self {
        let fewest = strata.iter().map(|units| FEWEST_OF_A_STRATUM.min(units.end - units.start));
        if most < fewest.sum() {
            strata[0].end = strata[strata.len() - 1].end;
            strata.truncate(1);
        }
        let stratum = |Range { start, end }: Range<u64>| Stratum {
            first: start,
            order: RandomOrder::new(end - start, seed ^ start.reverse_bits()),
            sample: Sample::of(end - start),
            time: Duration::ZERO,
        };
        Self(strata.into_iter().map(stratum).collect())
    }

    /// The unit to count next. There has to be one left.
    pub(super) fn next_unit(&self) -> u64 {
        let stratum = &self.0[self.next_stratum()];
        stratum.first + stratum.order.at(stratum.sample.units)
    }

    /// Takes the value of that unit, and the time that it took.
    pub(super) fn record(&mut self, value: u128, time: Duration) {
        let next = self.next_stratum();
        self.0[next].sample.add(value);
        self.0[next].time += time;
    }

    fn next_stratum(&self) -> usize {
        let drawn = |index: &usize| {
            let Sample { units, population, .. } = self.0[*index].sample;
            let has_its_fewest = units >= FEWEST_OF_A_STRATUM.min(population);
            (has_its_fewest, (u128::from(units) << 64) / u128::from(population))
        };
        (0..self.0.len()).min_by_key(drawn).expect("every board has a unit")
    }

    fn samples(&self) -> impl Iterator<Item = Sample> {
        self.0.iter().map(|stratum| stratum.sample)
    }

    /// How many units have been counted.
    pub(super) fn units(&self) -> u64 {
        self.samples().map(|sample| sample.units).sum()
    }

    /// How many of those held solutions.
    pub(super) fn nonzero_units(&self) -> u64 {
        self.samples().map(|sample| sample.nonzero_units).sum()
    }

    /// How many it takes to have heard from each stratum.
    pub(super) fn fewest_units(&self) -> u64 {
        self.samples().map(|sample| FEWEST_OF_A_STRATUM.min(sample.population)).sum()
    }

    /// The sum of all units, which is at most `ceiling`, as `[low, estimate, high]`.
    pub(super) fn total(&self, ceiling: u128) -> [u128; 3] {
        extrapolate(&self.samples().collect::<Vec<_>>(), ceiling)
    }

    /// How long all units would take.
    pub(super) fn time(&self) -> Duration {
        let whole = |Stratum { sample, time, .. }: &Stratum| {
            time.mul_f64(sample.population as f64 / sample.units as f64)
        };
        self.0.iter().map(whole).sum()
    }
}
