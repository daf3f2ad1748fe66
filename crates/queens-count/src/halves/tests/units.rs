//! The value of each unit, by its definition and however it is counted.

use super::LIMITS;
use crate::cancel::Cancel;
use crate::halves::EmptyBoard;
use crate::halves::limits::Limits;
use crate::halves::unit::UnitCounter;
use crate::halves::worker::Board;
use crate::testing::{self, TOTAL, fastest, kernels, naive};
use crate::units::Units;
use crate::vector::Portable;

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

        let plan = EmptyBoard::new(size);
        assert_eq!(plan.units(), values.len() as u64);
        let runs = values.len() / 64;
        let is_coprime =
            |t: &usize| (2..=runs).all(|d| !t.is_multiple_of(d) || !runs.is_multiple_of(d));
        let stride = (runs * 618 / 1000..).find(is_coprime).unwrap();
        let counted = testing::values(&plan, fastest(), 0..plan.units());
        for (unit, &value) in counted.iter().enumerate() {
            let index =
                if unit < 64 * runs { unit / 64 * stride % runs * 64 + unit % 64 } else { unit };
            assert_eq!(value, values[index], "unit {unit} of {size}");
        }
        assert_eq!(counted.iter().sum::<u128>(), TOTAL[size]);
    }
}

/// A worker keeps its bands from one unit to the next, which must not show in any order of units,
/// or when the board changes.
#[test]
fn a_unit_is_worth_the_same_whatever_came_before() {
    let mut rng = fastrand::Rng::with_seed(5);
    for limits in LIMITS {
        let plans = [9, 10, 11].map(|size| EmptyBoard::new(size).with_limits(limits));
        let new_worker = || UnitCounter::new(Portable::<4>, limits, &Cancel::new());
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
fn the_largest_boards_number_their_units_without_overflow() {
    for size in [31, 32] {
        let board = EmptyBoard::new(size);
        for number in [0, board.units() / 2, board.units() - 65, board.units() - 1] {
            let [top, bottom] = board.unit(number).columns;
            let rows = size as u32 / 2;
            assert_eq!((top.count_ones(), (top | bottom).count_ones()), (rows, 2 * rows));
        }
    }
}

#[test]
fn slow_kernels_and_limits_agree_on_units_of_large_boards() {
    for (size, unit) in [(19, 150_000), (20, 31_000), (21, 400_000), (22, 70_000)] {
        let value = |vectors, limits| {
            testing::values(&EmptyBoard::new(size).with_limits(limits), vectors, [unit])[0]
        };
        let expected = value(kernels().last().unwrap(), LIMITS[2]);
        assert!(expected > 0);
        for vectors in kernels() {
            for limits in [LIMITS[2], Limits { list_len: 20_000, ..LIMITS[3] }] {
                assert_eq!(value(vectors, limits), expected, "{vectors:?} {size}");
            }
        }
    }
}

#[test]
fn slow_vectors_of_512_bits_give_the_same_values() {
    let mut counter = UnitCounter::new(Portable::<8>, LIMITS[0], &Cancel::new());
    for (size, step) in [(9, 1), (16, 7), (18, 501), (20, 20_001), (22, 100_001)] {
        let board = EmptyBoard::new(size);
        let units = (0..board.units()).step_by(step);
        let wide = units.clone().map(|unit| counter.count(&board.unit(unit)).unwrap());
        assert_eq!(Vec::from_iter(wide), testing::values(&board, fastest(), units));
    }
}
