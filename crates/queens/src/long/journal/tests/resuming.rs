//! Stopping a count and taking it up again.

use std::fs;

use tempfile::TempDir;

use super::{SIZE, TOTAL, counter, finished, sealed, write};
use crate::cancel::Cancel;
use crate::count::{CountError, Kernel, Plan};
use crate::long::journal::format::Header;
use crate::long::journal::{Journal, JournalError, Shard};

#[test]
fn a_finished_journal_answers_without_counting_or_writing() {
    let folder = TempDir::new().unwrap();
    let path = write(&folder, "journal", &finished());
    let idle = counter().on_progress(|_| panic!("a unit was counted again"));
    assert_eq!(Journal::open(&path, SIZE, Shard::WHOLE).unwrap().run(&idle).unwrap(), Some(TOTAL));
    assert_eq!(fs::read(&path).unwrap(), finished());
}

#[test]
fn cancelling_saves_every_finished_unit() {
    let folder = TempDir::new().unwrap();
    for &plan in Plan::ALL.iter().chain(Plan::ALL) {
        let path = folder.path().join(plan.name());
        let open = || Journal::open(&path, 20, Shard::WHOLE).unwrap();
        let (journal, cancel) = (open(), Cancel::new());
        let enough = journal.progress().done + 5;
        let counter = counter().plan(plan).cancel_on(cancel.clone()).on_progress(move |progress| {
            if progress.done >= enough {
                cancel.cancel();
            }
        });
        let stopped = journal.run(&counter);
        assert!(matches!(stopped, Err(JournalError::Count(CountError::Cancelled))));
        assert!(open().progress().done >= enough);
    }
}

#[test]
fn backtracking_keeps_no_journal() {
    let folder = TempDir::new().unwrap();
    let journal = Journal::open(folder.path().join("journal"), SIZE, Shard::WHOLE).unwrap();
    let refused = journal.run(&counter().kernel(Kernel::Backtrack));
    assert!(matches!(refused, Err(JournalError::Count(CountError::NoUnits))));
}

#[test]
fn a_journal_keeps_its_plan() {
    for (&first, &second) in Plan::ALL.iter().flat_map(|a| Plan::ALL.iter().map(move |b| (a, b))) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("journal");
        let open = || Journal::open(&path, SIZE, Shard::WHOLE).unwrap();
        assert_eq!(open().run(&counter().plan(first)).unwrap(), Some(TOTAL));
        assert_eq!(open().plan(), first);
        match open().run(&counter().plan(second)) {
            Err(JournalError::OtherPlan { plan, .. }) => assert!(plan == first && first != second),
            outcome => assert_eq!((outcome.unwrap(), first), (Some(TOTAL), second)),
        }
        assert_eq!(open().run(&counter()).unwrap(), Some(TOTAL));
    }
}

#[test]
fn a_new_shard_takes_the_plan_of_its_counts_other_shards_or_else_the_fastest() {
    let folder = TempDir::new().unwrap();
    let begin = |name, size, plan, shards| {
        let header = Header::new(size, plan, Shard::new(1, shards).unwrap()).unwrap();
        write(&folder, name, &sealed(&[header.to_string()]));
    };
    let open = || Journal::open(folder.path().join("new"), 20, Shard::new(2, 9).unwrap()).unwrap();
    write(&folder, "log", b"no journal");
    begin("another size", 19, Plan::Halves8, 9);
    begin("another cut", 20, Plan::Halves8, 8);
    assert_eq!(open().plan(), Plan::Colours8);
    begin("first", 20, Plan::Halves8, 9);
    assert_eq!(open().plan(), Plan::Halves8);
    begin("to confirm it", 20, Plan::Colours8, 9);
    assert!(matches!(open().run(&counter()), Err(JournalError::WhichPlan(_))));
}
