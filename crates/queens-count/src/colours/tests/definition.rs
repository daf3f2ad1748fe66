//! The units against their definition in the manual.

use crate::backtrack::Colours;
use crate::colours::EmptyBoard;
use crate::testing::{TOTAL, fastest, kernels, values};
use crate::units::Units;

#[test]
fn each_unit_has_the_value_that_the_manual_defines() {
    for (size, &total) in TOTAL[..=12].iter().enumerate() {
        let (board, defined) = (EmptyBoard::new(size), Colours::new(size));
        let expected = values(&defined, fastest(), 0..defined.units());
        assert_eq!(expected.iter().sum::<u128>(), total);
        for vectors in kernels() {
            assert_eq!(values(&board, vectors, 0..board.units()), expected, "N = {size}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn slow_each_unit_has_the_rows_that_the_manual_defines() {
    for size in [13, 16, 17, 20, 21, 24, 25, 28, 29, 30] {
        let (board, defined) = (EmptyBoard::new(size), Colours::new(size));
        assert_eq!(board.units(), defined.units());
        for number in (0..board.units()).step_by(7 + board.units() as usize / 2000) {
            let (_, unit) = board.unit(number);
            assert_eq!([unit.even_rows, unit.odd_rows], defined.unit(number), "{number} of {size}");
        }
    }
}

/// "A worked unit" in `docs/colours.md`.
#[test]
fn the_worked_unit_is_as_the_manual_shows() {
    let (board, defined) = (EmptyBoard::new(8), Colours::new(8));
    let (_, unit) = board.unit(8);
    let sets @ [a, b, c, d] = [unit.even_rows[0], unit.odd_rows[1], 0b0011, 0b0011];
    assert_eq!([defined.mask([a, b]), defined.mask([c, d])], [0b0110_1100, 0b1100_0011]);
    assert_eq!(defined.weight(sets), 8);
    assert_eq!(values(&board, fastest(), [8]), [24]);
}
