//! Boards with blocked squares, against the oracle.

use proptest::prelude::*;

use super::LIMITS;
use crate::cancel::Cancel;
use crate::halves::MaskedBoard;
use crate::halves::limits::Limits;
use crate::halves::unit::{Unit, UnitCounter};
use crate::halves::worker::Board;
use crate::testing::{kernels, naive_count, seeded, total};
use crate::vector::Portable;

#[test]
#[ignore = "slow"]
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
        let masked = MaskedBoard::new(&rows).unwrap();
        assert_eq!(masked.open_columns(), size);
        let mut counter = UnitCounter::new(Portable::<8>, Limits::for_masks(size), &Cancel::new());
        assert_eq!(
            counter.count(&Unit { columns, ..masked.unit(0) }),
            Ok(naive_count(&rows)),
            "{size}"
        );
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
        let masked = MaskedBoard::new(&rows).unwrap();
        let shapes = masked.unit(0).shapes;
        let squares = (0..32 * 32usize).map(|at| (at / 32, at % 32));
        let squares: Vec<_> = squares.filter(|&(r, c)| rows[r] >> c & 1 == 1).collect();
        let words = |(row, column): (usize, usize)| {
            let column = &shapes[row / 16].columns[column];
            (column.signatures[row % 16], column.inners[row % 16])
        };
        for &a in &squares {
            for &b in squares.iter().filter(|b| b.1 != a.1) {
                let attacks = a.0 == b.0 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1);
                let inners_clash = a.0 / 16 == b.0 / 16 && words(a).1 & words(b).1 != 0;
                assert_eq!(words(a).0 & words(b).0 != 0 || inners_clash, attacks, "{a:?} {b:?}");
            }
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

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn masked_boards_match_the_oracle(rows in prop_oneof![3 => small_board(), 1 => large_board()]) {
        let expected = naive_count(&without_attacked(&rows));
        for vectors in kernels() {
            let count = |board: Option<MaskedBoard>| board.map_or(0, |board| total(&board, vectors));
            prop_assert_eq!(count(MaskedBoard::new(&rows)), expected, "{:?}", vectors);
            if rows.len() < 12 {
                let in_pieces = MaskedBoard::new(&rows).map(|board| board.with_limits(LIMITS[3]));
                prop_assert_eq!(count(in_pieces), expected, "{:?}", vectors);
            }
        }
    }
}
