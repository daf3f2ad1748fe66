//! The solutions with a given number of dark queens in the even rows.
//!
//! Of a solution's eight images, only one is counted, unless they tie. On an odd board, mirrors make
//! *a* and *c* the lesser of their twins, and a transposition makes *c* at most *a*. On an even
//! board, *b* is made the lesser of its twins, and no other set has a greater key.

use super::meeting::meet;
use super::quarter::{Quarter, SETS};
use super::sets::{Set, Sets, Twins, order};
use super::sliced::Sliced;

pub(super) struct Class {
    size: usize,
    dark_queens: usize,
    /// The sets *a* and *c*, and all of the even lines.
    even: (Sets, usize),
    /// The sets *b* and *d*, and all of the odd lines.
    odd: (Sets, usize),
}

/// The two quarters that depend on one *a*. All of them would be too large for one value, so each
/// has a frame of the stack.
pub(super) struct EvenRows<'a> {
    a: Set,
    dark: &'a Quarter,
    light: &'a Sliced,
    next: Option<&'a Self>,
}

impl Class {
    #[inline]
    pub(super) const fn new(size: usize, class: usize) -> Self {
        let (even, odd) = ((1 << size.div_ceil(2)) - 1, (1 << (size / 2)) - 1);
        let (even_twins, odd_twins) = match size % 2 {
            1 => (Twins::Reverses, Twins::None),
            _ if 4 * class == size => (Twins::Complements, Twins::Complements),
            _ => (Twins::None, Twins::None),
        };
        Self {
            size,
            dark_queens: 2 * class - size % 2,
            even: (Sets::new(even, class, even_twins), even),
            odd: (Sets::new(odd, class - size % 2, odd_twins), odd),
        }
    }

    /// Counts with the *a* that are `held`, the *a* at `index`, and every `stride`th after it.
    #[inline]
    pub(super) const fn count(&self, index: usize, stride: usize, held: Option<&EvenRows>) -> u64 {
        let Self { size, even: (ref sets, even), odd: (ref odd_sets, odd), .. } = *self;
        let Some((_, &[a, ..])) = sets.as_slice().split_at_checked(index) else {
            return self.count_held(held);
        };
        let dark = &Quarter::new(a.lines, even, true);
        let light = &Quarter::new(a.lines ^ even, odd, false);
        let light = &Sliced::new(light, odd_sets.as_slice(), odd, size);
        self.count(index + stride, stride, Some(&EvenRows { a, dark, light, next: held }))
    }

    #[inline]
    const fn count_held(&self, held: Option<&EvenRows>) -> u64 {
        let Self { size, even: (ref sets, even), odd: (ref odd_sets, odd), .. } = *self;
        let (sets, odd_sets, is_even) = (sets.as_slice(), odd_sets.as_slice(), size % 2 == 0);
        let (mut remaining, mut total) = (odd_sets, 0);
        while let [Set { lines: b, key, .. }, ref rest @ ..] = *remaining {
            remaining = rest;
            if b != key {
                continue;
            }
            let dark = &Quarter::new(b, odd, true);
            let dark = &Sliced::new(dark, odd_sets, if is_even { b } else { odd }, size);
            let (light, mut next) = (&Quarter::new(b ^ odd, even, false), held);
            while let Some(rows) = next {
                next = rows.next;
                // On an odd board *d* is not compared, so its ties are sets that do not exist.
                let (weight, last, ties) = match is_even {
                    true => (2 * order(rows.a.key, b), b, [b, b ^ odd]),
                    false => (rows.a.weight, rows.a.key, [SETS - 1; 2]),
                };
                if weight != 0 {
                    let (dark, light) = ((rows.dark, dark), (light, rows.light));
                    let (crowded, sparse) =
                        if 2 * self.dark_queens < size { (light, dark) } else { (dark, light) };
                    total += weight as u64 * meet(crowded, sparse, sets, last, ties);
                }
            }
        }
        total
    }
}
