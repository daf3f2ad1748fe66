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

/// Checks one a and b on these c and d, and returns the largest count of either colour.
fn check(size: usize, [a, b]: [u32; 2], even_sets: &[u32], odd_sets: &[u32]) -> u128 {
    let mut class = Class::new(size, a.count_ones() as usize);
    (class.even_sets, class.odd_sets) = (even_sets.to_vec(), odd_sets.to_vec());
    let (mut expected, mut largest) = (0, 0);
    for sets in even_sets.iter().flat_map(|&c| odd_sets.iter().map(move |&d| [a, b, c, d])) {
        let [dark, light] = by_colour(size, sets);
        expected += weight(size, sets) * dark * light;
        largest = largest.max(dark.min(light));
    }
    assert!(expected > 0, "N = {size}");
    let unit = Unit { class: &class, even_rows: vec![a], odd_rows: vec![b] };
    for vectors in kernels() {
        assert_eq!(vectors.dispatch(Count(&unit)), expected, "N = {size}, {}", vectors.name());
    }
    largest
}

#[test]
fn slow_random_lines_of_every_large_size() {
    let mut rng = Rng::with_seed(9663);
    for size in 19..=32 {
        let class = Class::new(size, size / 4 + 1);
        let leading: Vec<_> =
            class.even_sets.iter().copied().filter(|&set| class.leads(set)).collect();
        // The largest of three is a, so that all have weight. Small sets are the spread-out ones.
        let a = leading[leading.len() / 4];
        let mut below = |sets: &[u32]| {
            sets[rng.usize(..sets.partition_point(|&set| set < a).min(sets.len() / 4))]
        };
        let (b, c, d) = (below(&class.odd_sets), below(&leading), below(&class.odd_sets));
        let largest = check(size, [a, b], &[c], &[d]);
        assert!(largest > 0);
    }
}

#[test]
fn slow_a_count_that_is_too_large_to_store_is_made_again() {
    let every_other = 0x5555;
    let largest = check(32, [every_other; 2], &[every_other, 0x5553], &[every_other]);
    assert!(largest >> Limits::WIDEST.count_bits > 0, "{largest}");
}

/// So a prefix never has more than five rows, and its table stays small.
#[test]
fn slow_no_quarter_with_room_has_more_than_13_rows() {
    for size in 28..=32 {
        for queens in
            Class::all(size).filter(|&queens| queens > 13 || size.div_ceil(2) - queens > 13)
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
