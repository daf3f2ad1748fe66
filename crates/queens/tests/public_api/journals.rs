//! The plans of journals, wrong sums and rechecks.

use std::error::Error;
use std::path::PathBuf;
use std::{fs, io};

use queens::{Counter, Journal, JournalError, Plan, Progress, Shard, WrongLine, merge, recheck};
use tempfile::TempDir;

type Outcome = Result<(), Box<dyn Error>>;

#[test]
fn choosing_a_plan_for_a_journal() -> Outcome {
    let folder = TempDir::new()?;
    let path = folder.path().join("journal");
    let journal = Journal::open_with_plan(&path, 10, Shard::new(2, 4)?, Plan::Halves8)?;
    let lock_failure: Option<&io::Error> = journal.lock_failure();
    assert!(journal.plan() == Plan::Halves8 && lock_failure.is_none());
    journal.run(&Counter::new())?;

    let merged = merge([&path])?;
    assert_eq!((merged.plan(), merged.confirmed_by()), (Plan::Halves8, &[][..]));
    assert_eq!(merged.missing_list(), String::from("1,3-4"));
    let Progress { done, total, .. } = recheck([&path], u64::MAX, 7u64, &Counter::new())?;
    assert!(0 < done && done == total);
    Ok(())
}

#[test]
fn telling_plans_apart() -> Outcome {
    let folder = TempDir::new()?;
    let file = folder.path().join("journal");
    let journal = Journal::open_with_plan(&file, 10, Shard::WHOLE, Plan::Colours8)?;
    let refused = journal.run(&Counter::new().plan(Plan::Halves8));
    assert!(matches!(refused,
        Err(JournalError::OtherPlan { path, plan: Plan::Colours8, .. }) if path == file));
    assert!(!matches!(
        merge([&file, &file]),
        Err(JournalError::PlansDisagree { plans: [Plan::Halves8, _], totals: [0u128, _], .. })
    ));
    Ok(())
}

#[test]
fn finding_a_wrong_sum() -> Outcome {
    let folder = TempDir::new()?;
    let file: PathBuf = folder.path().join("journal");
    fs::write(
        &file,
        "queens journal 1 size 8 plan halves-8 units 23 shard 1/1 crc 1aa62527\n\
         done 0-22 sum 96 crc 243f5c23\n",
    )?;
    assert!(matches!(
        merge([&file]),
        Err(JournalError::WrongTotal { size: 8usize, total: 96u128, .. })
    ));
    let Err(JournalError::WrongLines(lines)) = recheck([&file], 1, 0, &Counter::new()) else {
        panic!("the wrong line was not found");
    };
    assert!(matches!(&lines[..],
        [WrongLine { path, line: 2u64, stated: 96u128, found: 92u128, .. }] if *path == file));
    Ok(())
}
