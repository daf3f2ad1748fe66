//! Phase 2 for short halves, whose tails have only a few hundred placements. Those change with
//! every unit, so they are not worth grouping by their rows.
//!
//! ```text
//! for each placement t on the tail:
//!     look up the span of the band's placements on the other rows       a *meeting*, unless empty
//! for each meeting:
//!     for each vector b of its span:
//!         keep b.signature | t.signature from the lanes where b and t fit
//! ```

use std::mem::swap;
use std::ops::Range;

use super::level::Span;
use super::levels::Levels;
use super::shape::{MAX_ROWS, Shape};
use super::words::{Placements, Words};
use crate::buffer::Buffer;
use crate::vector::{Lane, Simd};

/// A placement on the tail, and where the band has the placements on the other rows.
#[derive(Clone, Copy, Default)]
struct Meeting<L> {
    signature: L,
    inner: L,
    span: Span,
}

/// The placements on a short tail, in no order.
#[derive(Default)]
pub(crate) struct ShortTails<L> {
    placements: Placements<L>,
    spare: Placements<L>,
    meetings: Vec<Meeting<L>>,
}

impl<L: Lane> ShortTails<L> {
    /// Becomes the placements on `columns` of `shape` that have none of the `forbidden` diagonals.
    #[inline(always)]
    pub(crate) fn build(&mut self, simd: impl Simd, shape: &Shape, columns: &[u8], forbidden: u64) {
        let Self { placements, spare, .. } = self;
        placements.new_room_for(1).into_iter().for_each(|words| words[0] = L::default());
        placements.set_len(1);
        for &column in columns {
            let column = &shape.columns[usize::from(column)];
            let (signatures, inners) =
                (to_lanes::<L>(&column.signatures), to_lanes(&column.inners));
            let (open_rows, earlier) = (column.open_rows(forbidden), placements.words());
            let (mut out, mut len) = (spare.new_room_for(placements.len() * shape.rows), 0);
            for first_row in (0..shape.rows).step_by(simd.lanes::<L>()) {
                let queens = Words::load(simd, [&signatures, &inners], first_row);
                for (&signature, &inner) in earlier[0].iter().zip(earlier[1]) {
                    let tail = Words::splat(simd, signature, inner);
                    let chosen = tail.fitting::<L>(queens) & open_rows >> first_row;
                    tail.append_combined(queens, chosen, &mut out, &mut len);
                }
            }
            spare.set_len(len);
            swap(placements, spare);
        }
    }

    /// Fills `out` with the signatures of the halves that these placements make with those of the
    /// `band`: the tied ones if `mark` is [`Shape::tie_mark`], and the strict ones if it is 0.
    #[inline(always)]
    pub(crate) fn complete(
        &mut self,
        simd: impl Simd,
        shape: &Shape,
        band: &Levels<L>,
        mark: u32,
        out: &mut Buffer<L>,
    ) {
        let ([signatures, inners], meetings) = (self.placements.words(), &mut self.meetings);
        if meetings.len() < inners.len() {
            meetings.resize(inners.len(), Meeting::default());
        }
        let (meetings, spans, all_rows) = (&mut meetings[..], band.spans(), shape.all_rows());
        let (mut count, mut most) = (0, 0);
        for (&signature, &inner) in signatures.iter().zip(inners) {
            let span = spans[(all_rows & !(inner.into() as u32) | mark) as usize];
            meetings[count] = Meeting { signature, inner, span };
            let Range { start, end } = span.range();
            count += usize::from(start < end);
            most += end - start;
        }

        let (from, slots, mut len) = (band.words(), out.new_room_for(most), 0);
        for &Meeting { signature, inner, span } in &meetings[..count] {
            let tail = Words::splat(simd, signature, inner);
            let Range { start: mut at, end } = span.range();
            while at < end {
                Words::load(simd, from, at).append_halves(tail, slots, &mut len);
                at += simd.lanes::<L>();
            }
        }
        debug_assert!(len <= most);
        out.set_len(len);
    }
}

#[inline(always)]
fn to_lanes<L: Lane>(words: &[u64; MAX_ROWS]) -> [L; MAX_ROWS] {
    let mut lanes = [L::default(); MAX_ROWS];
    lanes.iter_mut().zip(words).for_each(|(lane, &word)| *lane = L::truncate(word));
    lanes
}
