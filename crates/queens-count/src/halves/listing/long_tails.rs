//! Phase 2 for long halves: completing a band with a second one, on the last columns.

use super::band::Band;
use super::words::Words;
use crate::buffer::Buffer;
use crate::vector::{Lane, Simd};

/// Adds to `out` the signatures of the halves that two bands make, each on a given set of rows.
#[inline(always)]
pub(crate) fn complete<L: Lane>(
    simd: impl Simd,
    (band, band_set): (&Band<L>, u32),
    (tails, tail_set): (&Band<L>, u32),
    out: &mut Buffer<L>,
) {
    let (from, range) = (band.words(), band.spans()[band_set as usize].range());
    let in_tails = tails.spans()[tail_set as usize];
    let [signatures, rests] = tails.words().map(|words| &words[in_tails.range()]);
    for at in range.step_by(simd.lanes::<L>()) {
        let (words, mut len) = (Words::load(simd, from, at), out.len());
        let slots = out.room_for(len + rests.len() * simd.lanes::<L>());
        for (&signature, &rest) in signatures.iter().zip(rests) {
            words.append_halves(Words::splat(simd, signature, rest), slots, &mut len);
        }
        out.set_len(len);
    }
}
