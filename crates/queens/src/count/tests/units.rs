//! The value of each unit, by its definition and however it is counted.

use super::*;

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
