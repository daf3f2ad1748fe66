//! A few (R, C) of boards that are too large to count, against plain backtracking.

use fastrand::Rng;

use super::definition::{lines, weight};
use crate::cancel::Cancel;
use crate::colours::class::Class;
use crate::colours::limits::Limits;
use crate::colours::unit::{Unit, UnitCounter};
use crate::testing::kernels;
use crate::vector::{OnVectors, Simd};

/// The ways to fill `rows` with queens on `columns`, all on squares of one colour.
fn placements(rows: &[usize], columns: u64, colour: usize, [rising, falling]: [u64; 2]) -> u128 {
    let Some((&row, rows)) = rows.split_first() else { return 1 };
    let of_colour = 0x5555_5555 << ((row + colour) % 2);
    let free = columns & of_colour & !(rising >> row) & !(falling >> (31 - row));
    let place = |column: usize| {
        let taken = [rising | 1 << (row + column), falling | 1 << (31 - row + column)];
        placements(rows, columns ^ 1 << column, colour, taken)
    };
    crate::bits::positions(free).map(place).sum()
}

/// The dark and the light placements of (a, b, c, d).
fn by_colour(size: usize, [a, b, c, d]: [u32; 4]) -> [u128; 2] {
    [0, 1].map(|colour| {
        let members = |sets: [u32; 2]| -> Vec<usize> {
            let bits = [0, 1].map(|parity| lines(size, parity).into_iter().enumerate());
            let bits = bits.into_iter().flatten();
            bits.filter(|&(bit, line)| (sets[line % 2] >> bit & 1) as usize != colour)
                .map(|(_, line)| line)
                .collect()
        };
        let columns = members([c, d]).iter().map(|column| 1 << column).sum();
        placements(&members([a, b]), columns, colour, [0, 0])
    })
}

struct Count<'a>(&'a Unit<'a>);

impl OnVectors for Count<'_> {
    type Output = u128;

    fn run<S: Simd>(self, simd: S) -> u128 {
        UnitCounter::new(simd, &Cancel::new()).count(self.0, Limits::WIDEST).unwrap()
    }
}

/// Checks the first random (R, C) with weight that has a solution, and `least` light placements.
fn check(size: usize, queens: usize, least: u128) {
    let (mut class, mut rng) = (Class::new(size, queens), Rng::with_seed(9663));
    let ([a, b, c, d], expected) = loop {
        let sets = [&class.even_sets, &class.odd_sets, &class.even_sets, &class.odd_sets];
        let sets = sets.map(|sets| sets[rng.usize(..sets.len())]);
        let [dark, light] = if weight(size, sets) > 0 { by_colour(size, sets) } else { continue };
        if dark > 0 && light >= least {
            break (sets, weight(size, sets) * dark * light);
        }
    };
    (class.even_sets, class.odd_sets) = (vec![c], vec![d]);
    let unit = Unit { class: &class, even_rows: vec![a], odd_rows: vec![b] };
    for vectors in kernels() {
        assert_eq!(vectors.dispatch(Count(&unit)), expected, "N = {size}, {}", vectors.name());
    }
}

#[test]
#[ignore = "slow"]
fn slow_random_lines_of_every_large_size() {
    for size in 19..=32 {
        check(size, size / 4 + 1, 1);
    }
    check(27, 6, 1);
}

#[test]
#[ignore = "slow"]
fn slow_a_count_that_is_too_large_to_store_is_made_again() {
    check(32, 8, 1 << Limits::WIDEST.count_bits);
}

/// So a prefix never has more than four rows, and its table stays small.
#[test]
#[ignore = "slow"]
fn slow_no_quarter_with_room_has_more_than_12_rows() {
    for size in 24..=32 {
        for queens in
            Class::all(size).filter(|&queens| queens > 12 || size.div_ceil(2) - queens > 12)
        {
            let class = Class::new(size, queens);
            assert!(
                !class
                    .even_sets
                    .iter()
                    .any(|&a| class.odd_sets.iter().any(|&b| class.has_room(a, b)))
            );
        }
    }
}
