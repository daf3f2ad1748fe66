//! `estimate`

use serde_json::Value;

use crate::support::{Outcome, queens};

#[test]
#[ignore = "slow"]
fn slow_a_sample_lands_near_the_published_total() {
    let text = queens("estimate 19 --samples 40 --seed 1 --format json").answer();
    let answer: Value = serde_json::from_str(&text).unwrap();
    let [low, count, high] = ["count_low", "count", "count_high"]
        .map(|key| answer[key].as_str().unwrap().parse::<u64>().unwrap());
    let published = 4_968_057_848;
    assert!(low < count && count < high && high - low < published / 20, "{text}");
    assert!(count.abs_diff(published) < high - low, "{text}");
    assert_eq!(answer["samples"], 40);
    assert!(answer["core_seconds"].as_f64().unwrap() > 0.0);
    assert!(answer["peak_bytes"].as_u64().unwrap() > 0);
}

/// The total for 29 is the published one, which is unconfirmed.
#[test]
#[ignore = "slow"]
fn slow_a_board_that_would_take_years_is_sampled() {
    let text = queens("estimate 29 --samples 2 --seed 1 --format json").answer();
    let answer: Value = serde_json::from_str(&text).unwrap();
    let count: f64 = answer["count"].as_str().unwrap().parse().unwrap();
    assert!((count / 2.8899e19 - 1.0).abs() < 0.1, "{text}");
    assert_eq!((&answer["samples"], &answer["units"]), (&2.into(), &9_760_982.into()));
}

#[test]
fn a_small_board_is_counted_exactly() {
    assert!(queens("estimate 8").answer().starts_with("count   exactly 92\n"));
}

#[test]
fn bad_arguments_are_named() {
    queens("estimate").fails(2, "<N>");
    queens("estimate 33").fails(2, "the limit is 32");
    queens("estimate -1").fails(2, "negative");
    queens("estimate 20 --samples 0").fails(2, "at least 1");
}
