//! Phase 2 for long halves, whose tails have so many placements that they too are grouped by rows.
//!
//! ```text
//! for each set of rows that the tail can use:           (in the lister)
//!     for each vector b of the band's placements on the other rows:
//!         for each placement t of the tail on that set:
//!             keep b.signature | t.signature from the lanes where b and t fit
//! ```

use super::levels::OnRows;
use super::words::Words;
use crate::buffer::Buffer;
use crate::vector::{Lane, Simd};

/// Adds to `out` the signatures of the halves that these placements make.
#[inline(always)]
pub(crate) fn complete<L: Lane>(
    simd: impl Simd,
    band: OnRows<'_, L>,
    tails: OnRows<'_, L>,
    out: &mut Buffer<L>,
) {
    let [signatures, inners] = tails.words.map(|words| &words[tails.span.range()]);
    for at in band.span.range().step_by(simd.lanes::<L>()) {
        let (words, mut len) = (Words::load(simd, band.words, at), out.len());
        let slots = out.room_for(len + inners.len() * simd.lanes::<L>());
        for (&signature, &inner) in signatures.iter().zip(inners) {
            words.append_halves(Words::splat(simd, signature, inner), slots, &mut len);
        }
        out.set_len(len);
    }
}
