//! Estimating a count from random descents, and its cost from units drawn at random.

mod descents;
mod order;
mod survey;
#[cfg(test)]
mod tests;

use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use queens_count::Units;

use self::survey::Survey;
use crate::count::plan::Plan;
use crate::count::{CountError, Counter, Progress};

/// So many for each of a board's units, within these bounds. The most take about two seconds.
const DESCENTS_PER_UNIT: u64 = 200;
const FEWEST_DESCENTS: u64 = 50_000;
const MOST_DESCENTS: u64 = 2_000_000;

/// How much an [estimate](Counter::estimate) samples, and with which seed.
///
/// The default is ten seconds with seed 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sampling {
    limit: Limit,
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Limit {
    Duration(Duration),
    Samples(NonZeroU64),
}

impl Default for Sampling {
    fn default() -> Self {
        Self::duration(Duration::from_secs(10))
    }
}

impl Sampling {
    /// Samples for about `duration`, or longer where it takes longer to finish a few units.
    #[must_use]
    pub const fn duration(duration: Duration) -> Self {
        Self { limit: Limit::Duration(duration), seed: 0 }
    }

    /// Samples this many units, or all of them if there are fewer. If none of them has anything to
    /// count, it goes on until one has.
    #[must_use]
    pub const fn samples(samples: NonZeroU64) -> Self {
        Self { limit: Limit::Samples(samples), seed: 0 }
    }

    /// Chooses which units are drawn. Within a release, a seed always draws the same ones.
    #[must_use]
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

/// What a sample says about a whole count.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    plan: Plan,
    count: u128,
    interval: RangeInclusive<u128>,
    core_time: Duration,
    peak_bytes: u64,
    sampled: Progress,
}

impl Estimate {
    /// The plan whose units were sampled.
    #[must_use]
    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// The estimated number of solutions. If every unit was sampled, it was counted in full.
    #[must_use]
    pub fn count(&self) -> u128 {
        self.count
    }

    /// A 95% confidence interval for the number of solutions.
    #[must_use]
    pub fn interval(&self) -> RangeInclusive<u128> {
        self.interval.clone()
    }

    /// How long the whole count would take on one core of this machine, under its present load.
    #[must_use]
    pub fn core_time(&self) -> Duration {
        self.core_time
    }

    /// The memory that the whole count needs for each thread.
    #[must_use]
    pub fn peak_bytes(&self) -> u64 {
        self.peak_bytes
    }

    /// How many of the count's units were sampled.
    #[must_use]
    pub fn sampled(&self) -> Progress {
        self.sampled
    }
}

impl Counter {
    /// Estimates the total of the empty board of `size` rows by random descents of the search tree,
    /// and the time that it takes to count by timing random units on one thread.
    ///
    /// # Errors
    ///
    /// If `size` is above 32, the kernel is [`Backtrack`](crate::Kernel::Backtrack), or the count
    /// fails or is cancelled.
    ///
    /// ```
    /// use std::num::NonZeroU64;
    ///
    /// use queens::{Counter, Sampling};
    ///
    /// let sampling = Sampling::samples(NonZeroU64::new(10).unwrap()).seed(1);
    /// let estimate = Counter::new().estimate(16, sampling)?;
    /// assert!(estimate.count().abs_diff(14_772_512) < 300_000);
    /// println!("{:?} solutions in {:?}", estimate.interval(), estimate.core_time());
    /// # Ok::<(), queens::CountError>(())
    /// ```
    pub fn estimate(&self, size: usize, sampling: Sampling) -> Result<Estimate, CountError> {
        let plan = self.plan_for(size);
        let board = plan.divide_for_sample(size)?;
        let survey = self.survey(&*board, sampling)?;
        let [low, count, high] = if survey.units() == board.units() {
            [self.sum_all_units(&*board)?; 3]
        } else {
            let descents =
                (DESCENTS_PER_UNIT * board.units()).clamp(FEWEST_DESCENTS, MOST_DESCENTS);
            descents::estimate(size, descents as usize, sampling.seed)
        };
        Ok(Estimate {
            plan,
            count,
            interval: low..=high,
            core_time: survey.time(),
            peak_bytes: board.memory().wanted,
            sampled: Progress { done: survey.units(), total: board.units() },
        })
    }

    /// Times random units as they would run in a whole count.
    fn survey(&self, board: &dyn Units, sampling: Sampling) -> Result<Survey, CountError> {
        let planned = match sampling.limit {
            Limit::Samples(samples) => samples.get(),
            Limit::Duration(_) => board.units(),
        };
        let survey = Mutex::new(Survey::new(board.strata(), planned, sampling.seed));
        self.with_one_worker(board, |worker| {
            let mut survey = survey.lock().unwrap_or_else(PoisonError::into_inner);
            let start = Instant::now();
            loop {
                let unit = survey.next_unit();
                // A quick unit owes much of its speed to the one before it, so that runs first.
                if board.units_at_once() > 1 {
                    worker.value(unit.saturating_sub(1))?;
                }
                survey.record(worker.time(unit)?);
                // Stopping only between units keeps the slow ones from being left out.
                let expected = sampling.limit.expected_units(&survey, start.elapsed());
                let (done, total) = (survey.units(), expected.min(board.units()));
                self.report(Progress { done, total });
                if done == total {
                    return Ok(());
                }
            }
        })?;
        Ok(survey.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Limit {
    /// How many units the `survey`, which took `time`, should have when it is complete. That
    /// is never fewer than it has, even if it has overrun its time.
    fn expected_units(self, survey: &Survey, time: Duration) -> u64 {
        let wanted = match self {
            Self::Samples(samples) => samples.get(),
            Self::Duration(duration) => {
                let in_time = (survey.units() as f64 * duration.div_duration_f64(time)).ceil();
                (in_time as u64).max(survey.fewest_units())
            }
        };
        // Units with nothing to count would alone suggest that a count takes no time.
        wanted.max(survey.units() + u64::from(!survey.has_found_work()))
    }
}
