//! Joining lists of signatures, against a double loop, and the width of the sums.

use proptest::prelude::*;

use super::*;
use crate::count::jobs::Jobs;
use crate::count::kernel::OnVectors;
use crate::join::list::List;
use crate::join::pairs::Splitter;
use crate::vector::{Lane, Simd};

/// The weight of the disjoint pairs of two lists, of which the first `strict` are strict.
#[derive(Clone, Copy)]
struct Join<'a>([(&'a [u64], usize); 2]);

impl OnVectors for Join<'_> {
    type Output = u128;

    fn run(self, simd: impl Simd) -> u128 {
        let wide = self.in_words::<u64>(simd);
        if self.0.iter().all(|(signatures, _)| signatures.iter().all(|word| word >> 32 == 0)) {
            assert_eq!(self.in_words::<u32>(simd), wide);
        }
        wide
    }
}

impl Join<'_> {
    fn in_words<L: Lane>(self, simd: impl Simd) -> u128 {
        let [mut a, mut b] = self.0.map(|(signatures, strict)| {
            let mut list = List::<L>::default();
            let (strict, tied) = signatures.split_at(strict);
            for (part, signatures) in list.parts_mut().into_iter().zip([strict, tied]) {
                let slots = part.new_room_for(signatures.len()).iter_mut();
                slots.zip(signatures).for_each(|(slot, &word)| *slot = L::truncate(word));
                part.set_len(signatures.len());
            }
            list
        });
        Splitter::new(simd, Cancel::new()).join(&mut a, &mut b)
    }
}

#[test]
fn sums_are_wide_enough_for_32() {
    // A list's length fits a `usize` of 32 bits.
    assert!(Limits::for_size(32).list_len < 1 << 32);
    let (a, b) = (vec![0b01; 1 << 17], vec![0b10; 1 << 17]);
    for kernel in join_kernels() {
        assert_eq!(kernel.dispatch(Join([(&a, a.len()), (&b, b.len())])), Some(2 << 34));
    }
    // No count for 32 can exceed the 32! ways to give each row a column.
    let most: u128 = (1..=32).product();
    let jobs = Jobs { count: 32, batch: 1 };
    assert_eq!(Counter::new().sum_jobs(jobs, || |_| most / 32, &|_, _| {}).unwrap(), most);
    // The largest plans number their units without overflow.
    for size in [31, 32] {
        let plan = Plan::new(size).unwrap();
        for number in [0, plan.units() / 2, plan.units() - 65, plan.units() - 1] {
            let [top, bottom] = plan.unit(number).columns;
            assert_eq!(
                (top.count_ones(), (top | bottom).count_ones()),
                (size as u32 / 2, size as u32 / 2 * 2)
            );
        }
    }
}

/// Signatures of some width and density, and how many of them are strict.
fn signatures(width: u32, draws: usize) -> impl Strategy<Value = (Vec<u64>, usize)> {
    let signature = any::<[u64; 4]>().prop_map(move |words| {
        words[..draws].iter().fold(!0, |all, word| all & word) >> (64 - width)
    });
    (proptest::collection::vec(signature, 0..1500), 0..1700usize)
        .prop_map(|(list, strict)| (list.clone(), strict.min(list.len())))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn joins_match_a_double_loop(
        (a, b) in (1..=62u32, 1..=4usize).prop_flat_map(|(width, draws)| (signatures(width, draws), signatures(width, draws)))
    ) {
        let mut expected = 0;
        for (i, x) in a.0.iter().enumerate() {
            for (j, y) in b.0.iter().enumerate() {
                expected += u128::from(x & y == 0) << u32::from(i < a.1 && j < b.1);
            }
        }
        prop_assert_eq!(Join([(&a.0, a.1), (&b.0, b.1)]).run(Portable::<8>), expected);
        for kernel in join_kernels() {
            prop_assert_eq!(kernel.dispatch(Join([(&a.0, a.1), (&b.0, b.1)])), Some(expected), "{}", kernel);
        }
    }
}
