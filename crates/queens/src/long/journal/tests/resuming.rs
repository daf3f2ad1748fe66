//! Stopping a count and taking it up again.

use std::fs;

use tempfile::TempDir;

use super::{SIZE, TOTAL, counter, finished, write};
use crate::cancel::Cancel;
use crate::count::{CountError, Kernel, Plan};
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
        let open = || Journal::open_with_plan(&path, 20, Shard::WHOLE, plan).unwrap();
        let (journal, cancel) = (open(), Cancel::new());
        let enough = journal.progress().done + 5;
        let counter = counter().cancel_on(cancel.clone()).on_progress(move |progress| {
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
    assert!(matches!(refused, Err(JournalError::Backtrack)));
}

#[test]
fn a_journal_keeps_its_plan() {
    for (&first, &second) in Plan::ALL.iter().flat_map(|a| Plan::ALL.iter().map(move |b| (a, b))) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("journal");
        let open = |plan| Journal::open_with_plan(&path, SIZE, Shard::WHOLE, plan).unwrap();
        assert_eq!(open(first).plan(), first);
        assert_eq!(open(second).plan(), first);
        match open(second).run(&counter().plan(second)) {
            Err(JournalError::OtherPlan { plan, .. }) => assert!(plan == first && first != second),
            outcome => assert_eq!((outcome.unwrap(), first), (Some(TOTAL), second)),
        }
        assert_eq!(open(second).run(&counter()).unwrap(), Some(TOTAL));
    }
}

#[test]
fn only_a_whole_count_gets_the_fastest_plan_unasked() {
    let folder = TempDir::new().unwrap();
    let plan_of = |name, shard| Journal::open(folder.path().join(name), 24, shard).unwrap().plan();
    assert_eq!(plan_of("whole", Shard::WHOLE), Plan::fastest(24));
    assert_eq!(plan_of("part", Shard::new(1, 2).unwrap()), Plan::Halves8);
}
