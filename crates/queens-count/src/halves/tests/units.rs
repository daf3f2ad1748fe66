//! The value of each unit, by its definition and however it is counted.

use super::LIMITS;
use crate::backtrack::Halves;
use crate::cancel::Cancel;
use crate::halves::EmptyBoard;
use crate::halves::limits::Limits;
use crate::halves::unit::UnitCounter;
use crate::halves::worker::Board;
use crate::testing::{self, TOTAL, fastest, kernels};
use crate::units::{Unfinished, Units};
use crate::vector::Portable;

fn all_values(board: &dyn Units) -> Vec<u128> {
    testing::values(board, fastest(), 0..board.units())
}

#[test]
fn each_unit_has_the_value_that_the_manual_defines() {
    for (size, &total) in TOTAL[..=12].iter().enumerate() {
        let defined = all_values(&Halves::new(size));
        assert_eq!(all_values(&EmptyBoard::new(size)), defined, "{size}");
        assert_eq!(defined.iter().sum::<u128>(), total);
    }
}

/// Keys are cut short only from N = 28, so this cuts them on boards that brute force can reach.
#[test]
fn each_unit_has_the_value_that_the_manual_defines_with_short_keys() {
    for size in [8, 9, 10, 11] {
        let whole_keys = all_values(&EmptyBoard::new(size));
        for key_rows in 1..size / 2 - 1 {
            let values = all_values(&EmptyBoard::new(size).with_key_rows(key_rows));
            let mut defined = Halves::new(size);
            defined.key_rows = key_rows;
            assert_eq!(values, all_values(&defined), "{size} {key_rows}");
            assert!(size < 10 || values != whole_keys, "{size} {key_rows}");
        }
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
        assert_eq!(Halves::new(size).units(), board.units());
    }
}

#[test]
#[ignore = "slow"]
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
#[ignore = "slow"]
fn slow_vectors_of_512_bits_give_the_same_values() {
    let mut counter = UnitCounter::new(Portable::<8>, LIMITS[0], &Cancel::new());
    for (size, step) in [(9, 1), (16, 7), (18, 501), (20, 20_001), (22, 100_001)] {
        let board = EmptyBoard::new(size);
        let units = (0..board.units()).step_by(step);
        let wide = units.clone().map(|unit| counter.count(&board.unit(unit)).unwrap());
        assert_eq!(Vec::from_iter(wide), testing::values(&board, fastest(), units));
    }
}

#[test]
#[ignore = "slow"]
fn slow_a_bound_on_memory_changes_no_value_until_nothing_fits() {
    let (board, unit) = (EmptyBoard::new(22), 70_000);
    let value = |bytes| board.worker(fastest(), &Cancel::new(), bytes).value(unit);
    let expected = value(u64::MAX).unwrap();
    for bytes in [board.memory().least, 4 << 20, 2 << 20] {
        assert_eq!(value(bytes), Ok(expected), "{bytes}");
    }
    assert_eq!(value(10_000), Err(Unfinished::OutOfMemory));
}

#[test]
fn a_cancelled_unit_has_no_value() {
    let (board, cancel) = (EmptyBoard::new(12), Cancel::new());
    cancel.cancel();
    assert_eq!(board.worker(fastest(), &cancel, u64::MAX).value(99), Err(Unfinished::Cancelled));
}
