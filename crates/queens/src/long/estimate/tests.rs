//! Estimates against the published totals of OEIS A000170.

use std::num::NonZeroU64;
use std::time::Duration;

use super::{EstimateError, FEWEST_NONZERO_UNITS, Sampling};
use crate::cancel::Cancel;
use crate::count::{CountError, Counter, Kernel};

fn samples(samples: u64) -> Sampling {
    Sampling::samples(NonZeroU64::new(samples).unwrap())
}

#[test]
fn sampling_every_unit_is_exact() {
    for (size, total) in [1, 1, 0, 0, 2, 10, 4, 40, 92].into_iter().enumerate() {
        let estimate = Counter::new().estimate(size, samples(u64::MAX)).unwrap();
        assert_eq!((estimate.count(), estimate.interval()), (total, total..=total));
    }
}

#[test]
fn the_interval_covers_the_total_95_times_in_100() {
    for (size, total) in [(13, 73_712), (14, 365_596), (15, 2_279_184)] {
        let covers = |&seed: &u64| {
            let estimate = Counter::new().estimate(size, samples(30).seed(seed)).unwrap();
            estimate.interval().contains(&total)
        };
        let covered = (0..500).filter(covers).count();
        assert!((450..=492).contains(&covered), "size {size}: {covered} of 500");
    }
}

#[test]
fn a_seed_draws_the_same_units() {
    let count = |seed| Counter::new().estimate(14, samples(20).seed(seed)).unwrap().count();
    assert_eq!(count(1), count(1));
    assert_ne!(count(1), count(2));
}

#[test]
fn no_time_at_all_still_samples_a_few_units() {
    let sampled =
        Counter::new().estimate(16, Sampling::duration(Duration::ZERO)).unwrap().sampled();
    assert!((FEWEST_NONZERO_UNITS..100).contains(&sampled.done), "{sampled:?}");
}

#[test]
fn backtracking_is_refused_for_what_it_is() {
    let refused = Counter::new().kernel(Kernel::Backtrack).estimate(12, samples(5));
    assert!(matches!(refused, Err(EstimateError::Count(CountError::NoUnits))));
}

#[test]
fn ending_the_sample_leaves_the_callers_flag_alone() {
    let cancel = Cancel::new();
    let counter = Counter::new().cancel_on(cancel.clone());
    counter.estimate(12, samples(5)).unwrap();
    assert!(!cancel.is_cancelled());
    cancel.cancel();
    let stopped = counter.estimate(12, samples(5));
    assert!(matches!(stopped, Err(EstimateError::Count(CountError::Cancelled))));
}
