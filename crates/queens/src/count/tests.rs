//! Every kernel against a naive oracle and the OEIS. These tests reach the join's private limits.
//! `cargo xtask kernels` runs them again on emulated CPUs, apart from those named `slow_*`.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::jobs::Jobs;
use super::kernel::OnVectors;
use super::{CountError, Counter, Kernel, Plan};
use crate::Cancel;
use crate::join::Work;
use crate::join::limits::Limits;
use crate::join::list::List;
use crate::join::masked::Masked;
use crate::join::pairs::Splitter;
use crate::join::worker::{Unit, Worker};
use crate::vector::{Lane, Portable, Simd};

/// OEIS A000170.
const TOTAL: [u128; 19] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    95815104, 666090624,
];
/// OEIS A002562, after the one class of the empty board.
const UNIQUE: [u128; 19] = [
    1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591,
];

/// Every way to make halves, and from whole lists down to every list in pieces.
const LIMITS: [Limits; 5] = [
    Limits { short_tail_rows: 10, whole_band_rows: 14, list_len: 1 << 20 },
    Limits { short_tail_rows: 10, whole_band_rows: 14, list_len: 20 },
    Limits { short_tail_rows: 0, whole_band_rows: 14, list_len: 1 << 20 },
    Limits { short_tail_rows: 0, whole_band_rows: 0, list_len: 1 },
    Limits { short_tail_rows: 0, whole_band_rows: 14, list_len: 20 },
];

/// Set by `cargo xtask kernels`, so that an emulated run cannot quietly test something else.
const EMULATED_KERNEL: &str = "QUEENS_EMULATED_KERNEL";

fn kernels() -> impl Iterator<Item = Kernel> {
    // An emulator is slow, so there only the kernel that it is for gets tested.
    let is_emulated = std::env::var_os(EMULATED_KERNEL).is_some();
    let supported = Kernel::ALL.iter().copied().filter(|kernel| kernel.is_supported());
    supported.take(if is_emulated { 1 } else { usize::MAX })
}

fn join_kernels() -> impl Iterator<Item = Kernel> {
    kernels().filter(|&kernel| kernel != Kernel::Backtrack)
}

fn on(kernel: Kernel) -> Counter {
    Counter::new().kernel(kernel)
}

/// Calls `found` with each solution, comparing every queen with every other.
fn naive(allowed: &[u32], queens: &mut Vec<usize>, found: &mut impl FnMut(&[usize])) {
    let row = queens.len();
    if row == allowed.len() {
        return found(queens);
    }
    for column in (0..allowed.len()).filter(|column| allowed[row] >> column & 1 == 1) {
        let attacks = |(r, &c): (usize, &usize)| c == column || c.abs_diff(column) == row - r;
        if !queens.iter().enumerate().any(attacks) {
            queens.push(column);
            naive(allowed, queens, found);
            queens.pop();
        }
    }
}

fn naive_count(allowed: &[u32]) -> u128 {
    let mut count = 0;
    naive(allowed, &mut Vec::new(), &mut |_| count += 1);
    count
}

#[test]
fn the_fastest_kernel_is_the_expected_one() {
    match std::env::var(EMULATED_KERNEL) {
        Ok(expected) => assert_eq!(Kernel::fastest().name(), expected),
        Err(_) => assert_eq!(Some(Kernel::fastest()), join_kernels().next()),
    }
}

#[test]
fn every_kernel_matches_oeis_to_13() {
    for kernel in kernels() {
        for size in 0..=13 {
            assert_eq!(on(kernel).total(size).unwrap(), TOTAL[size], "{kernel} {size}");
            assert_eq!(on(kernel).unique(size).unwrap(), UNIQUE[size], "{kernel} {size}");
        }
    }
}

#[test]
fn the_fastest_kernel_matches_oeis_where_lists_first_outgrow_a_leaf() {
    assert_eq!(Counter::new().total(16).unwrap(), TOTAL[16]);
}

#[test]
fn slow_join_kernels_match_oeis_to_16() {
    for kernel in join_kernels() {
        for size in 14..=16 {
            assert_eq!(on(kernel).total(size).unwrap(), TOTAL[size], "{kernel} {size}");
            assert_eq!(on(kernel).unique(size).unwrap(), UNIQUE[size], "{kernel} {size}");
        }
    }
}

#[test]
fn slow_backtracking_matches_oeis_to_16_and_the_fastest_kernel_to_18() {
    for (kernel, sizes) in [(Kernel::Backtrack, 14..=16), (Kernel::fastest(), 17..=18)] {
        for size in sizes {
            assert_eq!(on(kernel).total(size).unwrap(), TOTAL[size], "{kernel} {size}");
            assert_eq!(on(kernel).unique(size).unwrap(), UNIQUE[size], "{kernel} {size}");
        }
    }
}

#[test]
fn slow_symmetric_search_matches_oeis() {
    // A032522 (half turn) and A033148 (quarter turn).
    for (size, half, quarter) in [(19, 44_184, 0), (20, 144_620, 480), (21, 375_664, 704)] {
        assert_eq!(Counter::new().fixed_by_turns(size).unwrap(), half + 2 * quarter, "{size}");
    }
}

#[test]
fn memory_limits_never_change_a_total() {
    for kernel in join_kernels() {
        for limits in LIMITS {
            let largest = if limits.list_len > 1 { 12 } else { 10 };
            for (size, &total) in TOTAL[..=largest].iter().enumerate() {
                let plan = Plan::with_limits(size, limits);
                assert_eq!(on(kernel).sum_all_units(&plan).unwrap(), total, "{kernel} {limits:?}");
            }
        }
    }
}

#[test]
fn slow_kernels_and_limits_agree_on_units_of_large_boards() {
    for (size, unit) in [(19, 150_000), (20, 31_000), (21, 400_000), (22, 70_000)] {
        let value = |kernel, limits| {
            on(kernel)
                .sum_units(&Plan::with_limits(size, limits), 1, &|_| unit, &|_, _| {})
                .unwrap()
        };
        let expected = value(Kernel::Portable, LIMITS[2]);
        assert!(expected > 0);
        for kernel in join_kernels() {
            assert_eq!(value(kernel, LIMITS[2]), expected, "{kernel} {size}");
            assert_eq!(
                value(kernel, Limits { list_len: 20_000, ..LIMITS[3] }),
                expected,
                "{kernel} {size}"
            );
        }
    }
}

#[test]
fn slow_halves_of_14_to_16_rows_match_the_oracle() {
    for size in [29, 31] {
        let (solution, half) = (queens_core::tables::first(size).unwrap(), size / 2);
        let set = |queens: &[u8]| queens.iter().fold(0, |set, column| set | 1u32 << column);
        let columns = [set(&solution[..half]), set(&solution[half..])];
        let mut rng = fastrand::Rng::with_seed(29);
        let open = |row: usize| {
            (rng.u32(..) & (rng.u32(..) | rng.u32(..)) | 1 << solution[row])
                & columns[usize::from(row >= half)]
        };
        let rows: Vec<u32> = (0..size).map(open).collect();
        let masked = Masked::new(&rows, Limits::for_masks(size)).unwrap();
        assert_eq!(masked.open_columns(), size);
        let mut worker = Worker::new(Portable::<8>, Limits::for_masks(size), &Cancel::new());
        assert_eq!(worker.count(&Unit { columns, ..masked.unit(0) }), naive_count(&rows), "{size}");
    }
}

/// A worker keeps its bands from one unit to the next, which must not show in any order of units,
/// or when the board changes.
#[test]
fn a_unit_is_worth_the_same_whatever_came_before() {
    let mut rng = fastrand::Rng::with_seed(5);
    for limits in LIMITS {
        let plans = [9, 10, 11].map(|size| Plan::with_limits(size, limits));
        let new_worker = || Worker::new(Portable::<4>, limits, &Cancel::new());
        let mut worker = new_worker();
        for _ in 0..60 {
            let plan = &plans[rng.usize(..plans.len())];
            let near = rng.u64(..plan.units());
            for _ in 0..4 {
                let unit = plan.unit((near + rng.u64(..6)) % plan.units());
                assert_eq!(worker.count(&unit), new_worker().count(&unit), "{limits:?}");
            }
        }
    }
}

/// One roomy half and one tight one have few diagonals in common, and so the most of their own.
#[test]
fn the_words_of_two_squares_clash_just_when_their_queens_would() {
    let mut rng = fastrand::Rng::with_seed(32);
    for tight in [0..0, 0..16, 16..32, 8..32] {
        let mut open = |row: usize| match tight.contains(&row) {
            true => 3 << rng.u32(row as u32 / 2..row as u32 / 2 + 2),
            false => !0u32,
        };
        let rows: Vec<u32> = (0..32).map(&mut open).collect();
        let masked = Masked::new(&rows, Limits::for_masks(32)).unwrap();
        let shapes = masked.unit(0).shapes;
        let squares = (0..32 * 32usize).map(|at| (at / 32, at % 32));
        let squares: Vec<_> = squares.filter(|&(r, c)| rows[r] >> c & 1 == 1).collect();
        let words = |(row, column): (usize, usize)| {
            let column = &shapes[row / 16].columns[column];
            (column.signatures[row % 16], column.rests[row % 16])
        };
        for &a in &squares {
            for &b in squares.iter().filter(|b| b.1 != a.1) {
                let attacks = a.0 == b.0 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1);
                let rests_clash = a.0 / 16 == b.0 / 16 && words(a).1 & words(b).1 != 0;
                assert_eq!(words(a).0 & words(b).0 != 0 || rests_clash, attacks, "{a:?} {b:?}");
            }
        }
    }
}

#[test]
fn short_keys_never_change_a_total() {
    for size in [12, 13] {
        for key_rows in 1..=6 {
            let plan = Plan::new(size).unwrap().with_key_rows(key_rows);
            assert_eq!(Counter::new().sum_all_units(&plan).unwrap(), TOTAL[size], "{key_rows}");
        }
    }
}

#[test]
fn slow_vectors_of_512_bits_give_the_same_values() {
    let mut worker = Worker::new(Portable::<8>, LIMITS[0], &Cancel::new());
    for (size, step) in [(9, 1), (16, 7), (18, 501), (20, 20_001), (22, 100_001)] {
        let plan = Plan::new(size).unwrap();
        let jobs = plan.units().div_ceil(step);
        let sum: u128 = (0..jobs).map(|job| worker.count(&plan.unit(job * step))).sum();
        assert_eq!(
            sum,
            Counter::new().sum_units(&plan, jobs, &|job| job * step, &|_, _| {}).unwrap()
        );
    }
}

/// Journals depend on this: each unit is worth what "The plan" in `docs/counting.md` says.
#[test]
fn each_unit_has_the_value_that_the_manual_defines() {
    for size in 2..=11usize {
        let (half, all) = (size / 2, (1u32 << (size / 2)) - 1);
        let key = |pattern: u32| pattern.min(all ^ pattern);
        let read =
            |bit: &dyn Fn(usize) -> bool| (0..half).fold(0, |p, i| 2 * p + u32::from(bit(i)));
        let mut centred = Vec::new();
        for a in 0..1 << (half - 1) {
            let peers = (0..=all).filter(|c| c.count_ones() == u32::count_ones(a) && key(*c) <= a);
            let mut peers: Vec<_> = peers.collect();
            peers.sort_by_key(|&c| (key(c), c));
            centred.extend(peers.into_iter().map(|c| (a, c)));
        }
        let mut off_centre = Vec::new();
        for m in 0..(half - 1) * (size % 2) {
            let is_top =
                |s: &u32| s.count_ones() as usize == half && s >> half & 1 == 1 && s >> m & 1 == 0;
            off_centre.extend((0..1 << size).filter(is_top).map(|s| (m, s)));
        }

        let mut values = vec![0; centred.len() + off_centre.len()];
        naive(&vec![!0; size], &mut Vec::new(), &mut |queens| {
            let top = queens[..half].iter().fold(0u32, |set, column| set | 1 << column);
            if size % 2 == 0 || queens[half] == half {
                let a = read(&|i| top >> i & 1 == 1);
                let c = read(&|i| top >> (size - 1 - i) & 1 == 0);
                let rows = key(read(&|i| queens[i] < half))
                    .max(key(read(&|i| queens[size - 1 - i] < half)));
                if let Some(index) = centred.iter().position(|&unit| unit == (a, c)) {
                    let images = if key(c) == a { 2 } else { 4 };
                    values[index] += images * (u128::from(rows < a) + u128::from(rows <= a));
                }
            } else if let Some(index) =
                off_centre.iter().position(|&unit| unit == (queens[half], top))
            {
                values[centred.len() + index] +=
                    8 * u128::from(queens[queens[half] + 1..half].contains(&half));
            }
        });

        let plan = Plan::new(size).unwrap();
        assert_eq!(plan.units(), values.len() as u64);
        let runs = values.len() / 64;
        let is_coprime =
            |t: &usize| (2..=runs).all(|d| !t.is_multiple_of(d) || !runs.is_multiple_of(d));
        let stride = (runs * 618 / 1000..).find(is_coprime).unwrap();
        let check = |unit: u64, value| {
            let unit = unit as usize;
            let index =
                if unit < 64 * runs { unit / 64 * stride % runs * 64 + unit % 64 } else { unit };
            assert_eq!(value, values[index], "unit {unit} of {size}");
        };
        assert_eq!(
            Counter::new().sum_units(&plan, plan.units(), &|unit| unit, &check).unwrap(),
            TOTAL[size]
        );
    }
}

/// The weight of the disjoint pairs of two lists, of which the first `strict` are strict.
#[derive(Clone, Copy)]
struct Join<'a>([(&'a [u64], usize); 2]);

impl OnVectors for Join<'_> {
    type Output = u128;

    fn run(self, simd: impl Simd) -> u128 {
        let wide = self.in_words::<u64>(simd);
        if self.0.iter().all(|(signatures, _)| signatures.iter().all(|word| word >> 32 == 0)) {
            assert_eq!(self.in_words::<u32>(simd), wide);
        }
        wide
    }
}

impl Join<'_> {
    fn in_words<L: Lane>(self, simd: impl Simd) -> u128 {
        let [mut a, mut b] = self.0.map(|(signatures, strict)| {
            let mut list = List::<L>::default();
            let (strict, tied) = signatures.split_at(strict);
            for (part, signatures) in list.parts_mut().into_iter().zip([strict, tied]) {
                let slots = part.new_room_for(signatures.len()).iter_mut();
                slots.zip(signatures).for_each(|(slot, &word)| *slot = L::truncate(word));
                part.set_len(signatures.len());
            }
            list
        });
        Splitter::new(simd, Cancel::new()).join(&mut a, &mut b)
    }
}

#[test]
fn sums_are_wide_enough_for_32() {
    let (a, b) = (vec![0b01; 1 << 17], vec![0b10; 1 << 17]);
    for kernel in join_kernels() {
        assert_eq!(kernel.dispatch(Join([(&a, a.len()), (&b, b.len())])), Some(2 << 34));
    }
    // No count for 32 can exceed the 32! ways to give each row a column.
    let most: u128 = (1..=32).product();
    let jobs = Jobs { count: 32, batch: 1 };
    assert_eq!(Counter::new().sum_jobs(jobs, || |_| most / 32, &|_, _| {}).unwrap(), most);
    // The largest plans number their units without overflow.
    for size in [31, 32] {
        let plan = Plan::new(size).unwrap();
        for number in [0, plan.units() / 2, plan.units() - 65, plan.units() - 1] {
            let [top, bottom] = plan.unit(number).columns;
            assert_eq!(
                (top.count_ones(), (top | bottom).count_ones()),
                (size as u32 / 2, size as u32 / 2 * 2)
            );
        }
    }
}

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
    let endless = Jobs { count: u64::MAX / 2, batch: 1 };
    let count = || counter.sum_jobs(endless, || |_| 1, &|job, _| assert_ne!(job, 100));
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(count)).is_err());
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

/// A small board with a quarter of its squares blocked, and now and then a placed queen.
fn small_board() -> impl Strategy<Value = Vec<u32>> {
    (0..=11usize).prop_flat_map(|size| {
        let blocked = any::<(u32, u32)>().prop_map(move |(a, b)| (a | b) & ((1 << size) - 1));
        let placed = (0..size.max(1)).prop_map(|column| 1 << column);
        proptest::collection::vec(prop_oneof![9 => blocked, 1 => placed], size)
    })
}

/// A solution of a large board, with up to twelve of its rows set free.
fn large_board() -> impl Strategy<Value = Vec<u32>> {
    let sizes = proptest::sample::select(vec![22, 23, 28, 29, 30, 31, 32]);
    (sizes, proptest::collection::vec(0..32usize, 0..=12)).prop_map(|(size, open)| {
        let solution = queens_core::tables::first(size).unwrap();
        let placed = solution.iter().fold(0, |all, column| all | 1u32 << column);
        let mut rows: Vec<u32> = solution.iter().map(|column| 1 << column).collect();
        open.into_iter().for_each(|row| rows[row % size] = placed);
        rows
    })
}

/// The naive oracle would thrash on open rows above placed queens, so take their attacks out.
fn without_attacked(rows: &[u32]) -> Vec<u32> {
    let attacked = |row: usize| {
        let placed =
            rows.iter().enumerate().filter(|&(r, queen)| r != row && queen.count_ones() == 1);
        placed.fold(0, |all, (r, queen)| {
            all | queen | queen << r.abs_diff(row) | queen >> r.abs_diff(row)
        })
    };
    (0..rows.len()).map(|row| rows[row] & !attacked(row)).collect()
}

/// Signatures of some width and density, and how many of them are strict.
fn signatures(width: u32, draws: usize) -> impl Strategy<Value = (Vec<u64>, usize)> {
    let signature = any::<[u64; 4]>().prop_map(move |words| {
        words[..draws].iter().fold(!0, |all, word| all & word) >> (64 - width)
    });
    (proptest::collection::vec(signature, 0..1500), 0..1700usize)
        .prop_map(|(list, strict)| (list.clone(), strict.min(list.len())))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(9663),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn masked_boards_match_the_oracle(rows in prop_oneof![3 => small_board(), 1 => large_board()]) {
        let expected = naive_count(&without_attacked(&rows));
        prop_assert_eq!(on(Kernel::Backtrack).count_masks(&without_attacked(&rows)).unwrap(), expected);
        for kernel in join_kernels() {
            prop_assert_eq!(on(kernel).count_masks(&rows).unwrap(), expected, "{}", kernel);
            if let Some(masked) = Masked::new(&rows, LIMITS[3]).filter(|_| rows.len() < 12) {
                prop_assert_eq!(on(kernel).sum_all_units(&masked).unwrap(), expected, "{}", kernel);
            }
        }
    }

    #[test]
    fn joins_match_a_double_loop(
        (a, b) in (1..=62u32, 1..=4usize).prop_flat_map(|(width, draws)| (signatures(width, draws), signatures(width, draws)))
    ) {
        let mut expected = 0;
        for (i, x) in a.0.iter().enumerate() {
            for (j, y) in b.0.iter().enumerate() {
                expected += u128::from(x & y == 0) << u32::from(i < a.1 && j < b.1);
            }
        }
        prop_assert_eq!(Join([(&a.0, a.1), (&b.0, b.1)]).run(Portable::<8>), expected);
        for kernel in join_kernels() {
            prop_assert_eq!(kernel.dispatch(Join([(&a.0, a.1), (&b.0, b.1)])), Some(expected), "{}", kernel);
        }
    }
}
