//! Plans and memory, as a user's program sees them.

use std::collections::HashSet;
use std::num::{NonZeroU64, NonZeroUsize};
use std::sync::mpsc;

use queens::{CountError, Counter, FewerThreads, Plan, Sampling};

#[test]
fn a_plan_can_be_named_and_chosen() {
    assert_eq!(Plan::Halves8.name(), "halves-8");
    assert_eq!(Plan::Halves8.to_string(), "halves-8");
    let all: HashSet<Plan> = Plan::ALL.iter().copied().collect();
    assert!(all.contains(&Plan::fastest(20)));
    assert_eq!(Counter::new().plan_for(20), Plan::fastest(20));

    let counter = Counter::new().plan(Plan::Halves8);
    assert_eq!(counter.plan_for(20), Plan::Halves8);
    let estimate = counter.estimate(8, Sampling::samples(NonZeroU64::MIN)).unwrap();
    assert_eq!(estimate.plan(), Plan::Halves8);
}

#[test]
fn memory_lowers_the_threads_or_refuses_the_count() {
    let (sender, notes) = mpsc::channel();
    let counter = Counter::new()
        .threads(NonZeroUsize::new(30).unwrap())
        .on_fewer_threads(move |note: FewerThreads| sender.send(note).unwrap());
    assert_eq!(counter.clone().plan(Plan::Halves8).memory(32 << 20).total(15).unwrap(), 2_279_184);
    let note = notes.try_recv().unwrap();
    let FewerThreads { threads, wanted, memory, .. } = note;
    assert!(threads < wanted && (wanted, memory) == (30, 32 << 20), "{note}");

    match counter.memory(1000).total(27) {
        Err(CountError::OutOfMemory { needed, available, .. }) => assert!(needed > available),
        other => panic!("{other:?}"),
    }
}
