//! Phase 2, continued: which of a half's placements go into its list.

use super::shape::Shape;
use crate::join::bits::low_bits;
use crate::join::list::List;
use crate::vector::Simd;

/// Pads a batch to whole vectors.
const BEYOND_ANY_KEY: u64 = 1 << 63;

/// Picks the placements of one half that a piece of a unit needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sieve {
    width: usize,
    /// Signatures below this have a key smaller than the unit's.
    strict_below: u64,
    /// Signatures from here up have a larger key, and are counted in their transposed form.
    tied_below: u64,
    /// Seen from the bottom edge, the diagonals going left and right change places.
    is_bottom: bool,
    /// The diagonals that a placement must have or must lack.
    decided: u64,
    /// Those of them that it must have.
    required: u64,
    /// There is no key, and nothing is decided.
    passes_all: bool,
}

impl Sieve {
    /// The sieves for the top and the bottom of a unit with this key.
    pub(crate) fn pair(shape: &Shape, key: u64) -> [Self; 2] {
        [false, true].map(|is_bottom| Self {
            width: shape.width(),
            strict_below: key << shape.key_shift(),
            tied_below: (key + 1) << shape.key_shift(),
            is_bottom,
            decided: 0,
            required: 0,
            passes_all: shape.key_rows == 0 && key > 0,
        })
    }

    pub(crate) fn bound(&self) -> u64 {
        self.tied_below
    }

    pub(crate) fn lacking(self, diagonal: u64) -> Self {
        Self { decided: self.decided | diagonal, passes_all: false, ..self }
    }

    pub(crate) fn having(self, diagonal: u64) -> Self {
        Self { required: self.required | diagonal, ..self.lacking(diagonal) }
    }

    /// Appends the diagonals of those among `batch[..len]` that pass to `strict` or to `tied`.
    #[inline(always)]
    pub(crate) fn sift<S: Simd>(
        self,
        simd: S,
        (batch, len): (&mut [u64], usize),
        strict: &mut List<u64>,
        tied: &mut List<u64>,
    ) {
        let lanes = simd.lanes::<u64>();
        if self.passes_all {
            return self.copy_all(simd, &batch[..len.next_multiple_of(lanes)], len, strict);
        }
        simd.store(simd.splat(BEYOND_ANY_KEY), &mut batch[len..]);
        let (mut strict_len, mut tied_len) = (strict.len(), tied.len());
        let (strict_out, tied_out) =
            (strict.room_for(strict_len + len), tied.room_for(tied_len + len));
        for vector in batch[..len.next_multiple_of(lanes)].chunks_exact(lanes) {
            let signatures = simd.load(vector);
            let diagonals = self.diagonals(simd, signatures);
            let mut wanted = below(simd, signatures, self.tied_below);
            if self.decided != 0 {
                let differences = simd.xor(diagonals, simd.splat(self.required));
                wanted &= simd.disjoint::<u64>(differences, simd.splat(self.decided));
            }
            let is_strict = wanted & below(simd, signatures, self.strict_below);
            simd.append(diagonals, is_strict, strict_out, &mut strict_len);
            if wanted != is_strict {
                simd.append(diagonals, wanted ^ is_strict, tied_out, &mut tied_len);
            }
        }
        strict.set_lengths(strict_len, strict_len);
        tied.set_lengths(0, tied_len);
    }

    /// Appends the diagonals of `batch[..len]`, which is padded to whole vectors, to `list`.
    #[inline(always)]
    fn copy_all<S: Simd>(self, simd: S, batch: &[u64], len: usize, list: &mut List<u64>) {
        let (lanes, start, end) = (simd.lanes::<u64>(), list.len(), list.len() + len);
        let slots = list.room_for(end)[start..].chunks_exact_mut(lanes);
        for (slots, vector) in slots.zip(batch.chunks_exact(lanes)) {
            simd.store(self.diagonals(simd, simd.load(vector)), slots);
        }
        list.set_lengths(end, end);
    }

    /// Drops the key, and turns a bottom's diagonals to match a top's.
    #[inline(always)]
    fn diagonals<S: Simd>(&self, simd: S, signatures: S::Vector) -> S::Vector {
        if !self.is_bottom {
            return simd.and(signatures, simd.splat(low_bits(2 * self.width)));
        }
        let (one_way, width) = (simd.splat(low_bits(self.width)), self.width as u32);
        let going_right = simd.and(signatures, one_way);
        let going_left = simd.and(simd.shift_right(signatures, width), one_way);
        simd.or(going_left, simd.shift_left(going_right, width))
    }
}

/// A bit for each lane below `bound`. No signature has the top bit, so that bit shows the borrow.
#[inline(always)]
fn below<S: Simd>(simd: S, signatures: S::Vector, bound: u64) -> u32 {
    let differences = simd.add(signatures, simd.splat(bound.wrapping_neg()));
    simd.disjoint::<u64>(differences, simd.splat(1 << 63)) ^ simd.first_lanes::<u64>(usize::MAX)
}
