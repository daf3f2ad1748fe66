//! A few (R, C) of boards that are too large to count, against plain backtracking.

use fastrand::Rng;

use crate::backtrack::Colours;
use crate::cancel::Cancel;
use crate::colours::class::Class;
use crate::colours::limits::Limits;
use crate::colours::unit::{Unit, UnitCounter};
use crate::testing::kernels;
use crate::vector::{OnVectors, Simd};

/// The dark and the light placements of (a, b, c, d).
fn by_colour(plan: &Colours, [a, b, c, d]: [u32; 4]) -> [u128; 2] {
    let (rows, dark) = (plan.mask([a, b]), plan.mask([c, d]));
    [(0, dark), (1, !dark)].map(|(colour, columns)| {
        let mut placements = 0;
        plan.place(colour, [rows, columns], &Cancel::new(), |_| placements += 1).unwrap();
        placements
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
    let plan = Colours::new(size);
    let (mut class, mut rng) = (Class::new(size, queens), Rng::with_seed(9663));
    let ([a, b, c, d], expected) = loop {
        let sets = [&class.even_sets, &class.odd_sets, &class.even_sets, &class.odd_sets];
        let sets = sets.map(|sets| sets[rng.usize(..sets.len())]);
        let [dark, light] = if plan.weight(sets) > 0 { by_colour(&plan, sets) } else { continue };
        if dark > 0 && light >= least {
            break (sets, plan.weight(sets) * dark * light);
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

/// So no prefix is too long.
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
