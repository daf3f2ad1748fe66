//! Estimates against the published totals of OEIS A000170.

use std::num::NonZeroU64;
use std::thread::sleep;
use std::time::Duration;

use super::{Sampling, descents};
use crate::cancel::Cancel;
use crate::count::{CountError, Counter, Kernel, Plan, Progress};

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
    for size in [13, 20, 27] {
        let total = queens_core::tables::total(size).unwrap().into();
        let covers = |&seed: &u64| {
            let [low, _, high] = descents::estimate(size, 20_000, seed);
            (low..=high).contains(&total)
        };
        let covered = (0..200).filter(covers).count();
        assert!((180..=198).contains(&covered), "size {size}: {covered} of 200");
    }
}

#[test]
fn a_seed_gives_the_same_count() {
    let count = |seed| Counter::new().estimate(14, samples(1).seed(seed)).unwrap().count();
    assert_eq!(count(1), count(1));
    assert_ne!(count(1), count(2));
}

#[test]
fn backtracking_is_refused_for_what_it_is() {
    let refused = Counter::new().kernel(Kernel::Backtrack).estimate(12, samples(5));
    assert!(matches!(refused, Err(CountError::NoUnits)));
}

#[test]
fn a_sample_can_be_cancelled() {
    let cancel = Cancel::new();
    let counter = Counter::new().cancel_on(cancel.clone());
    cancel.cancel();
    let stopped = counter.estimate(12, samples(5));
    assert!(matches!(stopped, Err(CountError::Cancelled)));
}

#[test]
fn a_sample_that_is_held_up_past_its_time_ends_with_the_next_unit() {
    const TIME: Duration = Duration::from_millis(200);
    let counter = Counter::new().plan(Plan::Colours8).on_progress(|Progress { done, total }| {
        assert!(done <= total.min(9), "it reached {done} of {total} units");
        if done == 8 {
            sleep(2 * TIME);
        }
    });
    counter.estimate(16, Sampling::duration(TIME)).unwrap();
}

#[test]
fn a_sample_goes_on_until_a_unit_has_work() {
    let (counter, mut longest) = (Counter::new().plan(Plan::Colours8), 0);
    for seed in [9, 22] {
        let estimate = counter.estimate(17, samples(1).seed(seed)).unwrap();
        assert!(!estimate.core_time().is_zero(), "seed {seed}");
        longest = longest.max(estimate.sampled().done);
    }
    assert!(longest > 1, "neither seed begins with an empty unit");
}

#[test]
fn a_sample_by_colour_draws_on_every_class() {
    let counter = Counter::new().plan(Plan::Colours8);
    let sampled = |sampling| counter.estimate(16, sampling).unwrap().sampled().done;
    assert_eq!(sampled(Sampling::duration(Duration::ZERO)), 5);
    assert_eq!([1, 4, 6].map(|units| sampled(samples(units))), [1, 4, 6]);
    assert_eq!(counter.estimate(13, samples(u64::MAX)).unwrap().interval(), 73_712..=73_712);
}
