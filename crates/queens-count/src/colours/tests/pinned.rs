//! What stored journals depend on: the units of `colours-8`. Never change a number here.

use crate::colours::EmptyBoard;
use crate::testing::{fastest, values};
use crate::units::Units;

/// The number of units, by size.
const UNITS: [u64; 33] = [
    1, 1, 1, 2, 2, 3, 4, 8, 9, 22, 22, 74, 73, 255, 248, 879, 863, 228, 221, 794, 795, 2961, 2877,
    10879, 10780, 164940, 163197, 631855, 628696, 9760982, 9703040, 37694601, 37580543,
];

/// A size, the number of a unit, and its value. From 25 these are among the cheapest units.
const VALUES: &[(usize, u64, u128)] = &[
    (17, 155, 143_662),
    (17, 122, 812_124),
    (18, 181, 3_874_076),
    (18, 56, 237_120),
    (19, 172, 6_861_388),
    (19, 787, 4_563_644),
    (20, 120, 68_857_124),
    (20, 778, 28_119_360),
    (21, 1_629, 26_750_184),
    (21, 1_555, 119_892_974),
    (22, 2_118, 1_317_859_488),
    (22, 2_237, 91_820_576),
    (23, 10_310, 3_046_936_352),
    (23, 2_540, 1_788_378_232),
    (24, 10_620, 31_380_770_048),
    (24, 4_924, 13_237_930_836),
    (25, 56_285, 18_744),
    (25, 106_787, 2_651_148),
    (26, 129_933, 92),
    (26, 39_108, 2_616),
    (27, 296_648, 3_385_624),
    (27, 582_974, 14_986_344),
    (28, 209_095, 17_744_424),
    (28, 348_545, 368),
    (29, 1_027_709, 30_184),
    (30, 4_159_160, 93_648),
    (31, 22_091_441, 3_584_108),
    (32, 11_115_393, 122_630_216),
];

#[test]
#[ignore = "slow"]
fn slow_each_size_has_its_number_of_units() {
    assert_eq!(std::array::from_fn(|size| EmptyBoard::new(size).units()), UNITS);
}

#[test]
#[ignore = "slow"]
fn slow_units_keep_their_values() {
    for &(size, unit, value) in VALUES {
        assert_eq!(values(&EmptyBoard::new(size), fastest(), [unit]), [value], "{unit} of {size}");
    }
}

/// These are from a separate program, which follows the plan's definition by plain backtracking.
#[test]
#[ignore = "slow"]
fn slow_large_units_have_their_independent_values() {
    for (size, unit, value) in [
        (26, 2, 210_099_155_900),
        (27, 39, 2_671_310_896),
        (28, 5, 5_688_753_666_448),
        (29, 10, 3_061_240_308),
        (30, 34, 799_311_282_340),
    ] {
        assert_eq!(values(&EmptyBoard::new(size), fastest(), [unit]), [value], "{unit} of {size}");
    }
}
