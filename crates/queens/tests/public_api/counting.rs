use std::collections::HashSet;
use std::error::Error;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use queens::{Cancel, CountError, Counter, Kernel, Progress};

fn is_shareable<T: Send + Sync + std::fmt::Debug + 'static>(_: &T) {}

#[test]
fn a_counter_counts() -> Result<(), CountError> {
    let left = Arc::new(AtomicU64::new(u64::MAX));
    let sink = Arc::clone(&left);
    let counter = Counter::new()
        .kernel(Kernel::fastest())
        .threads(NonZeroUsize::MIN)
        .cancel_on(Cancel::default())
        .on_progress(move |Progress { done, total, .. }| {
            sink.store(total - done, Ordering::Relaxed)
        });
    is_shareable(&counter);
    let total: u128 = counter.clone().total(10)?;
    assert_eq!((total, left.load(Ordering::Relaxed)), (724, 0));
    assert_eq!(Counter::default().unique(10)?, 92);
    Ok(())
}

#[test]
fn kernels_have_names() {
    let kernels = [Kernel::Avx512, Kernel::Avx2, Kernel::Neon, Kernel::Portable, Kernel::Backtrack];
    assert_eq!(kernels.map(Kernel::name), ["avx512", "avx2", "neon", "portable", "backtrack"]);
    let all: HashSet<Kernel> = Kernel::ALL.iter().copied().collect();
    assert!(kernels.iter().all(|kernel| all.contains(kernel)));
    assert!(Kernel::Portable.is_supported());
    assert_eq!(Kernel::Neon.to_string(), "neon");
}

#[test]
fn a_count_can_be_cancelled() {
    let flag = Arc::new(AtomicBool::new(false));
    let (shared, own) = (Cancel::from(Arc::clone(&flag)), Cancel::new());
    assert!(!shared.is_cancelled());
    flag.store(true, Ordering::Relaxed);
    own.clone().cancel();
    for cancel in [shared, own] {
        is_shareable(&cancel);
        assert!(matches!(Counter::new().cancel_on(cancel).total(20), Err(CountError::Cancelled)));
    }
}

#[test]
fn errors_name_their_cause() {
    let describe = |error: &CountError| match error {
        CountError::TooLarge { size, limit, .. } if *limit >= 32 => format!("size {size}"),
        CountError::UnsupportedKernel(kernel) => kernel.to_string(),
        CountError::Threads(cause) => cause.kind().to_string(),
        _ => error.to_string(),
    };
    let error = Counter::new().total(99).unwrap_err();
    assert_eq!(describe(&error), "size 99");
    let error: Box<dyn Error + Send + Sync> = error.into();
    assert!(!error.to_string().is_empty());
}
