//! Estimates against the published totals of OEIS A000170.

use std::num::NonZeroU64;
use std::time::Duration;

use queens_count::Vectors;

use super::survey::Survey;
use super::{EstimateError, FEWEST_NONZERO_UNITS, Sampling};
use crate::cancel::Cancel;
use crate::count::{CountError, Counter, Kernel, Plan};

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
#[ignore = "slow"]
fn slow_the_interval_covers_the_total_95_times_in_100() {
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

/// Each unit is counted once, and the samples are drawn from those values.
#[test]
#[ignore = "slow"]
fn slow_the_interval_of_strata_covers_the_total_about_95_times_in_100() {
    for (size, total) in [(15, 2_279_184), (16, 14_772_512), (17, 95_815_104)] {
        let board = Plan::Colours8.divide_for_sample(size).unwrap();
        let vectors = Vectors::available().next().unwrap();
        let mut worker = board.worker(vectors, &Cancel::new(), u64::MAX);
        let values: Vec<_> = (0..board.units()).map(|unit| worker.value(unit).unwrap()).collect();
        for samples in [30, 100] {
            let covers = |&seed: &u64| {
                let mut survey = Survey::new(board.strata(), samples, seed);
                for _ in 0..samples {
                    survey.record(values[survey.next_unit() as usize], Duration::ZERO);
                }
                let [low, _, high] = survey.total(1 << 100);
                (low..=high).contains(&total)
            };
            let covered = (0..1000).filter(covers).count();
            assert!((925..=975).contains(&covered), "size {size}, {samples} units: {covered}");
        }
    }
}

#[test]
fn a_sample_by_colour_draws_on_every_class() {
    let counter = Counter::new().plan(Plan::Colours8);
    let sampled = |sampling| counter.estimate(16, sampling).unwrap().sampled().done;
    // Four classes have several units, and the last has one.
    assert!(sampled(Sampling::duration(Duration::ZERO)) >= 9);
    assert_eq!([1, 8, 9, 10].map(|units| sampled(samples(units))), [1, 8, 9, 10]);
    assert_eq!(counter.estimate(13, samples(u64::MAX)).unwrap().interval(), 73_712..=73_712);
}
