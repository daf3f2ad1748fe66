//! The `no_std` core on the host. Each benchmark checks its answer.

mod plain;

use std::hint::black_box;
use std::iter::repeat_with;

use criterion::{Criterion, criterion_group, criterion_main};
use queens_core::{
    Board, ClosedForm, DynBoard, PackedTable, Search, Solver, Tally, check, count, packed_table,
    tables,
};

/// Times `work`, which must give `expected`.
fn bench(criterion: &mut Criterion, name: &str, expected: u64, work: impl Fn() -> u64) {
    let name = format!("core/{name}");
    criterion.bench_function(&name, |bencher| bencher.iter(|| assert_eq!(work(), expected)));
}

fn counting(criterion: &mut Criterion) {
    bench(criterion, "count/8", 92, black_box(count::<8>));
    bench(criterion, "count/12", 14_200, black_box(count::<12>));
    bench(criterion, "count by hand/8", 92, black_box(plain::count::<8>));
    bench(criterion, "count by hand/12", 14_200, black_box(plain::count::<12>));
    bench(criterion, "tally in slices of 100/12", 14_200, || {
        let mut tally = Tally::new(black_box(Board::<12>::new()));
        repeat_with(|| tally.advance(100)).flatten().next().unwrap()
    });
}

fn listing(criterion: &mut Criterion) {
    let solutions = || black_box(Board::<10>::new()).solutions();
    bench(criterion, "list/10", 724, || solutions().map(black_box).count() as u64);
    bench(criterion, "list unique/10", 92, || {
        solutions().filter(|solution| solution.is_canonical()).count() as u64
    });
    bench(criterion, "complete b4 d5/8", 2, || {
        let mut board = DynBoard::<32>::new(black_box(8)).unwrap();
        board.place(4, 1).unwrap();
        board.place(3, 3).unwrap();
        board.solutions().count() as u64
    });
}

fn one_solution(criterion: &mut Criterion) {
    let columns = tables::first(32).unwrap();
    bench(criterion, "check/32", 1, || check(black_box(columns)).is_ok().into());
    bench(criterion, "solve with 100 seeds/32", 100, || {
        let solve = |seed| Solver::with_seed(black_box(Board::<32>::new()), seed).finish();
        (0..100).filter_map(solve).map(black_box).count() as u64
    });
    bench(criterion, "closed form/1000000", 499_999_500_000, || {
        ClosedForm::new(black_box(1_000_000)).unwrap().columns().map(u64::from).sum()
    });
}

fn storage(criterion: &mut Criterion) {
    static TEN: PackedTable<10> = packed_table!(10);
    bench(criterion, "unpack/10", 724, || black_box(&TEN).iter().map(black_box).count() as u64);
    bench(criterion, "save and restore a search/32", 1, || {
        let mut bytes = [0; Search::<32>::SAVED_LEN];
        black_box(Board::<32>::new()).solutions().save(&mut bytes).unwrap();
        Search::<32>::restore(black_box(&bytes)).is_ok().into()
    });
}

criterion_group!(benches, counting, listing, one_solution, storage);
criterion_main!(benches);
