//! What stored journals depend on: the units of `halves-8` as version 0.1.0 has them. Never change
//! a number here. With that version, this writes the value of unit `U` to a journal:
//!
//! ```text
//! queens count N --journal FILE --shard $((U + 1))/1000000000000
//! ```

use crate::cancel::Cancel;
use crate::halves::EmptyBoard;
use crate::testing::{fastest, values};
use crate::units::Units;

/// The number of units, by size.
const UNITS: [u64; 33] = [
    1,
    1,
    1,
    1,
    3,
    6,
    7,
    27,
    23,
    128,
    71,
    575,
    252,
    2_562,
    890,
    11_186,
    3_299,
    48_344,
    12_283,
    206_763,
    46_508,
    877_910,
    176_870,
    3_704_030,
    677_294,
    15_550_152,
    2_602_198,
    65_005_798,
    10_034_104,
    270_792_004,
    38_787_572,
    1_124_610_212,
    150_289_699,
];

/// A size, the number of one of its cheaper units, and that unit's value.
type Pin = (usize, u64, u128);

/// For each size, one unit that stands for eight images, and one that stands for four.
const CENTRED: &[Pin] = &[
    (18, 5_195, 232),
    (18, 5_213, 336),
    (19, 194_827, 72),
    (19, 194_845, 328),
    (20, 10_578, 15_704),
    (20, 10_618, 4_096),
    (21, 742_034, 5_104),
    (21, 742_074, 5_308),
    (22, 37_390, 15_316),
    (22, 127_605, 12_864),
    (23, 1_439_630, 8_000),
    (23, 3_178_165, 9_176),
    (24, 28_993, 1_501_560),
    (24, 29_047, 460_400),
    (25, 11_071_489, 566_644),
    (25, 11_071_543, 297_588),
    (26, 1_087_001, 755_832),
    (26, 1_087_034, 627_132),
    (27, 41_984_601, 726_488),
    (27, 41_984_634, 372_316),
    (28, 2_160_584, 53_799_498),
    (28, 6_014_466, 155_219_888),
    (29, 39_937_224, 29_290_960),
    (29, 111_735_746, 86_802_724),
    (30, 19_016_159, 37_475_836),
    (30, 33_199_157, 33_124_164),
    (31, 372_811_445, 33_240_796),
    (31, 560_241_119, 22_751_960),
];

const OFF_CENTRE: &[Pin] = &[
    (19, 112_450, 13_192),
    (19, 122_244, 1_056),
    (21, 494_133, 3_344),
    (21, 752_213, 34_024),
    (23, 1_224_137, 78_928),
    (23, 3_249_682, 6_184),
    (25, 4_913_271, 10_725_632),
    (25, 9_753_472, 2_408_664),
    (27, 3_885_712, 33_685_192),
    (27, 48_273_693, 10_341_408),
    (29, 236_403_209, 35_815_112),
    (31, 489_391_483, 114_417_248),
];

/// Units whose lists are long.
const COSTLY: &[Pin] = &[
    (24, 454_411, 1_366_442_872),
    (26, 2_104_565, 21_592_576_788),
    (27, 11_300_463, 10_884_009_288),
    (28, 4_216_311, 84_205_657_388),
];

fn assert_pinned(is_wanted: impl Fn(usize) -> bool) {
    for &(size, unit, value) in CENTRED.iter().chain(OFF_CENTRE).filter(|pin| is_wanted(pin.0)) {
        assert_eq!(values(&EmptyBoard::new(size), fastest(), [unit]), [value], "{unit} of {size}");
    }
}

#[test]
fn each_size_has_its_number_of_units() {
    assert_eq!(std::array::from_fn(|size| EmptyBoard::new(size).units()), UNITS);
}

#[test]
fn units_up_to_24_keep_their_values() {
    assert_pinned(|size| size <= 24);
}

#[test]
#[ignore = "slow"]
fn slow_units_from_25_to_31_keep_their_values() {
    assert_pinned(|size| size > 24);
}

#[test]
#[ignore = "takes minutes: cargo test -p queens-count --release -- --ignored"]
fn costly_units_keep_their_values_with_ample_memory_and_with_little() {
    for &(size, unit, value) in COSTLY {
        let board = EmptyBoard::new(size);
        for bytes in [u64::MAX, board.memory().wanted / 8] {
            let counted = board.worker(fastest(), &Cancel::new(), bytes).value(unit);
            assert_eq!(counted, Ok(value), "{unit} of {size} in {bytes}");
        }
    }
}

/// No cheap unit of 32 is known to hold a solution. These values are from the code of version 0.1.0,
/// with the same squares blocked.
#[test]
#[ignore = "slow"]
fn slow_units_of_32_keep_their_values_on_half_of_the_squares() {
    let mut board = EmptyBoard::new(32);
    board.open_columns = |row| 0x9e35_49a9_u32.rotate_left(7 * row as u32);
    assert_eq!(values(&board, fastest(), [21_449_596, 30_189_565]), [1_013_884, 870_048]);
}
