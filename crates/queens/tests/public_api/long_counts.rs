//! Estimates, journals, shards and merging.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;
use std::fs;
use std::io::ErrorKind;
use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use queens::{
    Cancel, CountError, Counter, Estimate, EstimateError, Journal, JournalError, Kernel, Merged,
    Progress, Sampling, Shard, ShardError, merge,
};
use tempfile::TempDir;

type Outcome = Result<(), Box<dyn Error>>;

const _: () = {
    const fn value<T: Clone + Debug + PartialEq + Send + Sync>() {}
    const fn handle<T: Debug + Send + Sync>() {}
    const fn error<T: Error + Send + Sync + 'static>() {}
    value::<(Estimate, Merged, Sampling, Shard, ShardError)>();
    handle::<Journal>();
    error::<EstimateError>();
    error::<JournalError>();
    error::<ShardError>();
};

#[test]
fn estimating() -> Outcome {
    const FIVE: Sampling = Sampling::samples(NonZeroU64::new(5).unwrap()).seed(7);
    assert_eq!(Counter::new().estimate(12, FIVE)?.sampled().done, 5);
    assert!(Counter::new().estimate(12, Sampling::duration(Duration::ZERO))?.sampled().done > 0);

    let estimate: Estimate = Counter::new().estimate(8, Sampling::default())?;
    let (count, interval): (u128, RangeInclusive<u128>) = (estimate.count(), estimate.interval());
    assert_eq!((count, interval), (92, 92..=92));
    assert!(estimate.core_time() > Duration::ZERO && estimate.peak_bytes() > 0u64);

    assert!(
        matches!(Counter::new().estimate(99, FIVE), Err(EstimateError::TooLarge { size: 99, limit, .. }) if limit >= 28)
    );
    assert!(matches!(EstimateError::from(CountError::Cancelled), EstimateError::Count(_)));
    Ok(())
}

#[test]
fn naming_shards() -> Outcome {
    const SEVENTH: Result<Shard, ShardError> = Shard::new(7, 200);
    let shard = SEVENTH?;
    assert_eq!((shard.index(), shard.shards(), shard.to_string()), (7u64, 200u64, "7/200".into()));
    assert_eq!(HashSet::from([shard, "7/200".parse()?, Shard::WHOLE]).len(), 2);

    assert_eq!("seven".parse::<Shard>(), Err(ShardError::Malformed));
    assert_eq!(Shard::new(1, 0), Err(ShardError::NoShards));
    assert!(matches!(Shard::new(6, 5), Err(ShardError::OutOfRange { index: 6, shards: 5, .. })));
    Ok(())
}

#[test]
fn resuming_and_merging() -> Outcome {
    let folder = TempDir::new()?;
    let paths: [PathBuf; 3] = ["whole", "1", "2"].map(|name| folder.path().join(name));
    let open = || Journal::open(&paths[0], 10, Shard::WHOLE);

    let cancel = Cancel::new();
    cancel.cancel();
    let stopped = open()?.run(&Counter::new().cancel_on(cancel));
    assert!(matches!(stopped, Err(JournalError::Count(CountError::Cancelled))));
    assert_eq!(open()?.progress().done, 0);
    assert_eq!(open()?.run(&Counter::new())?, Some(724u128));

    assert_eq!(Journal::open(&paths[1], 10, Shard::new(1, 2)?)?.run(&Counter::new())?, None);
    let half: Merged = merge([&paths[1]])?;
    assert_eq!((half.size(), half.shards(), half.total()), (10usize, 2u64, None));
    assert_eq!(half.missing(), [2u64..=2]);
    let Progress { done, total, .. } = half.progress();
    assert!(0 < done && done < total);

    Journal::open(&paths[2], 10, Shard::new(2, 2)?)?.run(&Counter::new())?;
    assert_eq!(merge(&paths[1..])?.total(), Some(724u128));
    Ok(())
}

#[test]
fn telling_journal_errors_apart() -> Outcome {
    let folder = TempDir::new()?;
    let (eight, other) = (folder.path().join("eight"), folder.path().join("other"));
    let open = |path, size| Journal::open(path, size, Shard::WHOLE);

    assert!(matches!(merge([&other]),
        Err(JournalError::Io { path, cause, .. }) if path == other && cause.kind() == ErrorKind::NotFound));
    assert!(matches!(merge([""; 0]), Err(JournalError::NothingToMerge)));

    let first = open(&eight, 8)?;
    assert!(matches!(open(&eight, 8), Err(JournalError::InUse(path)) if path == eight));
    let backtrack = Counter::new().kernel(Kernel::Backtrack);
    assert!(matches!(first.run(&backtrack), Err(JournalError::Backtrack)));
    assert!(matches!(open(&eight, 9),
        Err(JournalError::OtherCount { path, size: 8, shard: Shard::WHOLE, .. }) if path == eight));

    drop(open(&other, 9)?);
    let Err(
        JournalError::Unrelated { first, second, .. }
        | JournalError::Disagreement { first, second, .. },
    ) = merge([&eight, &other])
    else {
        panic!("journals of two sizes were merged");
    };
    assert_eq!((&first, &second), (&eight, &other));
    assert!(!matches!(
        merge([&eight, &eight]),
        Err(JournalError::Disagreement { shard: Shard::WHOLE, .. })
    ));

    fs::write(&other, "a letter")?;
    assert!(matches!(open(&other, 8), Err(JournalError::NotAJournal(path)) if path == other));
    fs::write(&other, "queens journal 999\n")?;
    assert!(
        matches!(open(&other, 8), Err(JournalError::Unsupported { path, .. }) if path == other)
    );
    fs::write(&other, "queens journal 1\n")?;
    assert!(
        matches!(open(&other, 8), Err(JournalError::Damaged { path, line: 1, .. }) if path == other)
    );
    Ok(())
}
