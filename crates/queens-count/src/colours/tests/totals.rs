//! Whole counts against the OEIS, under every limit.

use crate::cancel::Cancel;
use crate::colours::EmptyBoard;
use crate::colours::limits::Limits;
use crate::colours::unit::UnitCounter;
use crate::testing::{TOTAL, fastest, kernels, total, values};
use crate::units::{Unfinished, Units};
use crate::vector::Portable;

#[test]
fn totals_match_the_oeis() {
    for vectors in kernels() {
        for (size, &expected) in TOTAL[..=14].iter().enumerate() {
            assert_eq!(total(&EmptyBoard::new(size), vectors), expected, "N = {size}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn slow_larger_totals_match_the_oeis() {
    for vectors in kernels() {
        assert_eq!(total(&EmptyBoard::new(17), vectors), TOTAL[17], "{}", vectors.name());
    }
    for size in [15, 16, 18] {
        assert_eq!(total(&EmptyBoard::new(size), fastest()), TOTAL[size]);
    }
}

/// This covers AVX-512's widths on a CPU that lacks it.
#[test]
#[ignore = "slow"]
fn slow_the_widest_vectors_give_the_same_total() {
    let (board, mut counter) =
        (EmptyBoard::new(16), UnitCounter::new(Portable::<8>, &Cancel::new()));
    let value = |number| counter.count(&board.unit(number).1, Limits::WIDEST).unwrap();
    assert_eq!((0..board.units()).map(value).sum::<u128>(), TOTAL[16]);
}

#[test]
fn no_limit_changes_a_value() {
    let widest = Limits::WIDEST;
    let narrow = [
        Limits { row_sets: 1, ..widest },
        Limits { block_sets: 3, walk_sets: 5, ..widest },
        Limits { tail_rows: 0, ..widest },
        Limits { tail_rows: 8, ..widest },
        Limits { count_bits: 1, ..widest },
    ];
    for (vectors, size) in kernels().flat_map(|vectors| [(vectors, 11), (vectors, 12)]) {
        let board = EmptyBoard::new(size);
        let expected = values(&board, vectors, 0..board.units());
        for limits in narrow {
            let board = EmptyBoard::new(size).with_limits(limits);
            assert_eq!(values(&board, vectors, 0..board.units()), expected, "{limits:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn slow_no_bound_on_memory_changes_a_value() {
    let (board, units) = (EmptyBoard::new(20), [1, 2, 3, 5]);
    let expected = values(&board, fastest(), units);
    assert!(expected.iter().any(|&value| value > 0));
    for bytes in [board.memory().least, 3 * board.memory().least] {
        let mut worker = board.worker(fastest(), &Cancel::new(), bytes);
        assert_eq!(units.map(|unit| worker.value(unit).unwrap()), *expected);
    }
    let mut starved = board.worker(fastest(), &Cancel::new(), 1000);
    assert!(units.map(|unit| starved.value(unit)).contains(&Err(Unfinished::OutOfMemory)));
}

#[test]
fn a_cancelled_unit_has_no_value() {
    let (board, cancel) = (EmptyBoard::new(12), Cancel::new());
    let mut worker = board.worker(fastest(), &cancel, u64::MAX);
    cancel.cancel();
    assert!((0..board.units()).all(|unit| worker.value(unit) == Err(Unfinished::Cancelled)));
}

#[test]
fn in_natural_order_each_class_is_a_stratum() {
    let board = EmptyBoard::new(13).in_natural_order();
    let classes: Vec<_> = (0..board.units()).map(|number| board.unit(number).0).collect();
    let strata = board.strata().into_iter().enumerate();
    assert_eq!(
        classes,
        strata.flat_map(|(class, units)| units.map(move |_| class)).collect::<Vec<_>>()
    );
}
