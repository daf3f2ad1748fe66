//! Whole counts on each kernel that this CPU has, on one thread. Each checks its answer.

use std::num::NonZeroUsize;

use criterion::{Criterion, criterion_group, criterion_main};
use queens::{Counter, Kernel};
use queens_core::tables;

fn kernels(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("kernel");
    group.sample_size(10);
    for &kernel in Kernel::ALL.iter().filter(|kernel| kernel.is_supported()) {
        let counter = Counter::new().kernel(kernel).threads(NonZeroUsize::MIN);
        let sizes: &[usize] = if kernel == Kernel::Backtrack { &[13] } else { &[13, 15, 16] };
        for &size in sizes {
            let expected = u128::from(tables::total(size).unwrap());
            group.bench_function(format!("{kernel}/{size}"), |bencher| {
                bencher.iter(|| assert_eq!(counter.total(size).unwrap(), expected));
            });
        }
    }
}

criterion_group!(benches, kernels);
criterion_main!(benches);
