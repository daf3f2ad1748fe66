//! The phases of the join on one unit, for each vector kernel. Each checks its answer against
//! plain backtracking.

use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use queens_count::{Vectors, halves};

const SIZE: usize = 18;
/// So few tops are not worth a sort.
const FEW_TOPS: usize = 128;
/// A unit whose lists are of about the mean length.
const UNIT: u64 = 20_000;

/// The ways to fill each row from its mask.
fn backtrack(rows: &[u32], columns: u32, right: u32, left: u32) -> usize {
    let Some((allowed, below)) = rows.split_first() else { return 1 };
    let free = allowed & !(columns | right | left);
    let queens = (0..SIZE).map(|column| free & 1 << column).filter(|&queen| queen != 0);
    queens
        .map(|queen| backtrack(below, columns | queen, (right | queen) << 1, (left | queen) >> 1))
        .sum()
}

fn phases(criterion: &mut Criterion, vectors: Vectors) {
    let mut group = criterion.benchmark_group(format!("phase/{}", vectors.name()));
    let mut unit = halves::phases(vectors, SIZE, UNIT);
    let half_rows = unit.columns().map(|columns| [columns; SIZE / 2]);
    let lengths = half_rows.map(|rows| backtrack(&rows, 0, 0, 0));

    group.bench_function("1-2 bands and halves", |bencher| {
        bencher.iter(|| {
            unit.forget_bands();
            assert_eq!(unit.list().map(<[u64]>::len), lengths);
        });
    });
    group.bench_function("2 halves", |bencher| {
        bencher.iter(|| assert_eq!(unit.list().map(<[u64]>::len), lengths));
    });

    let [tops, bottoms] = unit.list();
    let fitting = |top: &u64| bottoms.iter().filter(|&bottom| top & bottom == 0).count();
    let joins = [
        ("3-5 split, sort and tiles", tops.len(), backtrack(half_rows.as_flattened(), 0, 0, 0)),
        ("5 tiles", FEW_TOPS, tops[..FEW_TOPS].iter().map(fitting).sum()),
    ];
    for (name, tops, solutions) in joins {
        let mut join_once = || {
            unit.list();
            let start = Instant::now();
            assert_eq!(unit.join(tops), solutions as u128);
            start.elapsed()
        };
        group.bench_function(name, |bencher| {
            bencher.iter_custom(|runs| (0..runs).map(|_| join_once()).sum::<Duration>());
        });
    }
}

fn kernels(criterion: &mut Criterion) {
    Vectors::available().for_each(|vectors| phases(criterion, vectors));
}

criterion_group!(benches, kernels);
criterion_main!(benches);
