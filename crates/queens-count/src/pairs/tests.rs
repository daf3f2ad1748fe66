//! Joining lists of signatures, against a double loop, and the width of the sums.

use proptest::prelude::*;

use super::list::List;
use super::split::Splitter;
use crate::cancel::{Cancel, Cancelled};
use crate::testing::{kernels, seeded};
use crate::vector::{Lane, OnVectors, Portable, Simd};

/// The weight of the disjoint pairs of two lists, of which the first `strict` are strict.
#[derive(Clone, Copy)]
struct Join<'a>([(&'a [u64], usize); 2]);

impl OnVectors for Join<'_> {
    type Output = u128;

    fn run<S: Simd>(self, simd: S) -> u128 {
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
        Splitter::new(simd, Cancel::new()).join(&mut a, &mut b).unwrap()
    }
}

#[test]
fn a_weight_can_pass_32_bits() {
    let (a, b) = (vec![0b01; 1 << 17], vec![0b10; 1 << 17]);
    for vectors in kernels() {
        assert_eq!(vectors.dispatch(Join([(&a, a.len()), (&b, b.len())])), 2 << 34);
    }
}

#[test]
fn a_cancelled_join_has_no_weight() {
    let (cancel, mut lists) = (Cancel::new(), <[List<u64>; 2]>::default());
    cancel.cancel();
    let [a, b] = &mut lists;
    assert_eq!(Splitter::new(Portable::<4>, cancel).join(a, b), Err(Cancelled));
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
        for vectors in kernels() {
            prop_assert_eq!(vectors.dispatch(Join([(&a.0, a.1), (&b.0, b.1)])), expected, "{:?}", vectors);
        }
    }
}
