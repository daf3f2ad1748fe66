//! Progress, cancellation and refusals.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};

use super::*;
use crate::count::CountError;
use crate::count::pool::Jobs;

#[test]
fn progress_reaches_the_end_on_any_number_of_threads() {
    for threads in [1, 2, 5] {
        let reports = Arc::new(Mutex::new(Vec::new()));
        let sink = reports.clone();
        let counter = Counter::new()
            .threads(NonZeroUsize::new(threads).unwrap())
            .on_progress(move |progress| sink.lock().unwrap().push(progress));
        assert_eq!(counter.total(13).unwrap(), TOTAL[13]);
        let reports = reports.lock().unwrap();
        assert_eq!(reports.iter().map(|progress| progress.done).max(), Some(reports[0].total));
    }
}

#[test]
fn a_cancelled_count_stops_inside_a_unit() {
    for kernel in kernels() {
        let cancel = Cancel::new();
        let counter = on(kernel).cancel_on(cancel.clone());
        let count = std::thread::spawn(move || counter.total(32));
        std::thread::sleep(std::time::Duration::from_millis(50));
        cancel.cancel();
        assert!(matches!(count.join().unwrap(), Err(CountError::Cancelled)));
    }
}

#[test]
fn a_flag_that_is_lowered_again_still_cancels() {
    let flag = Arc::new(AtomicBool::new(true));
    let cancel = Cancel::from(flag.clone());
    assert!(cancel.clone().is_cancelled());
    flag.store(false, Ordering::Relaxed);
    assert!(matches!(Counter::new().cancel_on(cancel).total(8), Err(CountError::Cancelled)));
}

#[test]
fn a_panic_on_one_thread_stops_the_others() {
    let counter = Counter::new().threads(NonZeroUsize::new(2).unwrap());
    let endless = Jobs { count: u64::MAX / 2, ..Jobs::light(0) };
    let count = || counter.pool().sum(endless, |_| |_| Ok(1), &|job, _| assert_ne!(job, 100));
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(count)).is_err());
}

#[test]
fn a_limit_on_memory_lowers_the_threads_and_says_so() {
    let (sender, reports) = mpsc::channel();
    let counter = Counter::new().threads(NonZeroUsize::new(64).unwrap()).memory(16 << 20);
    let counter = counter.on_fewer_threads(move |fewer| sender.send(fewer).unwrap());
    assert_eq!(counter.total(15).unwrap(), TOTAL[15]);
    let fewer = reports.try_recv().unwrap();
    assert!(fewer.threads < fewer.wanted && fewer.memory == 16 << 20, "{fewer}");
}

#[test]
fn sums_are_wide_enough_for_32() {
    // No count for 32 can exceed the 32! ways to give each row a column.
    let most: u128 = (1..=32).product();
    let jobs = Jobs::light(32);
    assert_eq!(Counter::new().pool().sum(jobs, |_| |_| Ok(most / 32), &|_, _| {}).unwrap(), most);
}

#[test]
fn what_cannot_be_counted_is_refused() {
    for &kernel in Kernel::ALL {
        assert!(matches!(on(kernel).unique(33), Err(CountError::TooLarge { size: 33, limit: 32 })));
        if !kernel.is_supported() {
            assert!(matches!(on(kernel).total(8), Err(CountError::UnsupportedKernel(_))));
        }
    }
}
