//! The slow way for an (R, C) whose stored count is too large for its 16 bits, which first happens
//! at N = 30.

use super::class::{Class, Colour};
use super::lister::Lister;
use crate::vector::{Simd, run};

/// dark × light × the columns' weight, pair by pair.
pub(super) fn weighted_product(simd: impl Simd, class: &Class, [a, b, c, d]: [u32; 4]) -> u128 {
    let mut product = u128::from(class.columns_weight(a, c, class.compare_odd(d, a)));
    if product == 0 {
        return 0;
    }
    let (mut first, mut second) = (Lister::<false>::default(), Lister::<false>::default());
    for (colour, [sliced, walked]) in [(Colour::Dark, [a, b]), (Colour::Light, [b, a])] {
        let (sliced, walked) = (class.sliced(colour, sliced), class.walked(colour, walked));
        first.start(&sliced);
        second.start(&walked);
        let sliced = first.signatures(simd, &sliced, class.sliced_columns(colour, c));
        let walked = second.signatures(simd, &walked, class.walked_columns(colour, d));
        product *= run!(simd, {
            let mut pairs = 0;
            for one in walked {
                pairs += sliced.iter().filter(|&other| one & other == 0).count() as u128;
            }
            pairs
        });
    }
    product
}
