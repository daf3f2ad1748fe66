//! Shards, and adding them up.

use tempfile::TempDir;

use super::{
    SIZE, TOTAL, TOTALS, counter, entry, finished, header, header_of, resume, sealed, units, write,
};
use crate::count::{Counter, Plan};
use crate::long::journal::{Journal, JournalError, Shard, merge};

#[test]
fn shards_deal_out_every_unit_once() {
    for (units, parts) in (0..30).flat_map(|units| (1..35).map(move |parts| (units, parts))) {
        let shards = (1..=parts).map(|index| Shard::new(index, parts).unwrap());
        let mut dealt: Vec<_> = shards
            .flat_map(|shard| (0..shard.share_of(units)).map(move |at| shard.unit_at(at)))
            .collect();
        dealt.sort_unstable();
        assert_eq!(dealt, Vec::from_iter(0..units));
    }
}

#[test]
#[ignore = "slow"]
fn slow_merged_shards_equal_the_total() {
    let sizes = |plan| TOTALS.into_iter().enumerate().map(move |case| (plan, case));
    for (plan, (size, total)) in Plan::ALL.iter().copied().flat_map(sizes) {
        let units = plan.divide(size).unwrap().units();
        let more_than_units = (size <= 9).then_some(units + 3);
        for parts in [1, 2, 3, 7, 16].into_iter().chain(more_than_units) {
            let folder = TempDir::new().unwrap();
            let path = |index: u64| folder.path().join(index.to_string());
            for index in 1..=parts {
                let shard = Shard::new(index, parts).unwrap();
                let journal = Journal::open(path(index), size, shard);
                let answer = journal.unwrap().run(&Counter::new().plan(plan)).unwrap();
                assert_eq!(answer, (parts == 1).then_some(total));
            }
            let merged = merge((1..=parts).rev().map(path)).unwrap();
            assert_eq!(merged.total(), Some(total), "{plan}: size {size} in {parts} shards");
        }
    }
}

#[test]
fn the_largest_shard_numbers_do_not_overflow() {
    let folder = TempDir::new().unwrap();
    for index in [1, u64::MAX] {
        let path = folder.path().join(index.to_string());
        let journal = Journal::open(&path, SIZE, Shard::new(index, u64::MAX).unwrap()).unwrap();
        assert_eq!(journal.run(&counter()).unwrap(), None);
        let first_missing = if index == 1 { 2 } else { 1 };
        assert_eq!(merge([path]).unwrap().missing(), [first_missing..=units()]);
    }
}

#[test]
fn runs_of_one_shard_check_each_other() {
    let folder = TempDir::new().unwrap();
    let good = write(&folder, "good", &finished());
    let agrees = |entries: &[String]| {
        let other = write(&folder, "other", &sealed(&[&[header()], entries].concat()));
        let verdicts = [[&good, &other], [&other, &good]].map(|paths| match merge(paths) {
            Ok(merged) => merged.total().is_some_and(|total| total == TOTAL),
            Err(JournalError::Disagreement { .. }) => false,
            Err(error) => panic!("{error}"),
        });
        assert_eq!(verdicts[0], verdicts[1]);
        verdicts[0]
    };
    assert!(agrees(&[entry(Some(0..7), 0)]));
    assert!(agrees(&[entry(Some(0..7), 0), entry(Some(7..units()), 0)]));
    assert!(!agrees(&[entry(Some(0..units()), 1)]));
    assert!(!agrees(&[entry([0..5, 6..8], 1)]));
    assert!(!agrees(&[entry(Some(0..7), TOTAL + 1)]));
}

#[test]
fn an_empty_file_holds_no_units_and_confirms_nothing() {
    let folder = TempDir::new().unwrap();
    let (empty, whole) = (write(&folder, "empty", b""), write(&folder, "whole", &finished()));
    let begun = write(&folder, "begun", &sealed(&[header()]));
    assert_eq!(merge([&empty, &begun]).unwrap().missing(), [1..=1]);
    for idle in [&empty, &begun] {
        assert!(
            matches!(merge([idle, &whole]), Err(JournalError::NotBegun(path)) if path == *idle)
        );
    }
    assert!(matches!(merge([&empty]), Err(JournalError::NothingToMerge)));
}

#[test]
fn an_unfinished_count_by_another_plan_confirms_nothing() {
    let folder = TempDir::new().unwrap();
    let first = write(&folder, "first", &finished());
    let second = write(&folder, "second", &sealed(&[header_of(SIZE, Plan::Colours8).to_string()]));
    for paths in [[&first, &second], [&second, &first]] {
        assert!(matches!(merge(paths),
            Err(JournalError::Unfinished { path, plan: Plan::Colours8 }) if path == second));
    }
    resume(&second).unwrap();
    assert_eq!(merge([first, second]).unwrap().confirmed_by(), [Plan::Colours8]);
}
