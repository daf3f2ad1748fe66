//! The phases of the join on one unit, for each vector kernel. Each checks its answer against
//! plain backtracking.
//!
//! The phases are private to `queens`, so their modules are compiled into this crate.

#[allow(dead_code, reason = "only the phases are used")]
#[path = "../crates/queens/src/join/mod.rs"]
mod join;
#[allow(dead_code, reason = "only the phases are used")]
#[path = "../crates/queens/src/vector/mod.rs"]
mod vector;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use join::Work;
use join::limits::Limits;
use join::list::List;
use join::masked::Masked;
use join::pairs::Splitter;
use join::worker::WordWorker;
use queens::Cancel;
use vector::Simd;

const SIZE: usize = 18;
const ROWS: [u32; SIZE] = [(1 << SIZE) - 1; SIZE];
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

fn board() -> Masked {
    Masked::new(&ROWS, Limits::for_size(SIZE)).unwrap()
}

/// A copy of the first `len` signatures of `list`.
fn first(list: &List<u64>, len: usize) -> List<u64> {
    let mut copy = List::default();
    copy.strict.new_room_for(len)[..len].copy_from_slice(&list.strict.values()[..len]);
    copy.strict.set_len(len);
    copy
}

fn phases<S: Simd>(criterion: &mut Criterion, kernel: &str, simd: S) {
    let mut group = criterion.benchmark_group(format!("phase/{kernel}"));
    let mut worker = WordWorker::<S, u64>::new(simd, Limits::for_size(SIZE), &Cancel::new());
    let boards = [board(), board()];
    let units = boards.each_ref().map(|board| board.unit(UNIT));
    let half_rows = units[0].columns.map(|columns| [columns; SIZE / 2]);
    let lengths = half_rows.map(|rows| backtrack(&rows, 0, 0, 0));

    // Bands are kept while the board stays the same.
    let mut turns = units.iter().cycle();
    group.bench_function("1-2 bands and halves", |bencher| {
        bencher.iter(|| {
            assert_eq!(worker.lists(turns.next().unwrap()).each_ref().map(List::len), lengths)
        });
    });
    group.bench_function("2 halves", |bencher| {
        bencher.iter(|| assert_eq!(worker.lists(&units[0]).each_ref().map(List::len), lengths));
    });

    let [top, bottom] = worker.lists(&units[0]);
    // So few tops are not worth a sort.
    let few = first(top, 128);
    let fitting =
        |half: &u64| bottom.strict.values().iter().filter(|&other| half & other == 0).count();
    let joins = [
        ("3-5 split, sort and tiles", top, backtrack(half_rows.as_flattened(), 0, 0, 0)),
        ("5 tiles", &few, few.strict.values().iter().map(fitting).sum()),
    ];
    let mut splitter = Splitter::new(simd, Cancel::new());
    for (name, top, solutions) in joins {
        group.bench_function(name, |bencher| {
            bencher.iter_batched_ref(
                || (first(top, top.len()), first(bottom, bottom.len())),
                |(top, bottom)| assert_eq!(splitter.join(top, bottom), 2 * solutions as u128),
                BatchSize::LargeInput,
            );
        });
    }
}

fn kernels(criterion: &mut Criterion) {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = vector::Avx512::detect() {
        phases(criterion, "avx512", simd);
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = vector::Avx2::detect() {
        phases(criterion, "avx2", simd);
    }
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    if let Some(simd) = vector::Neon::detect() {
        phases(criterion, "neon", simd);
    }
    phases(criterion, "portable", vector::Portable::<4>);
}

criterion_group!(benches, kernels);
criterion_main!(benches);
