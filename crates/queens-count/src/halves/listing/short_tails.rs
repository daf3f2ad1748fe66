//! Phase 2 for short halves: completing a band with *tails*, the placements on the last columns.
//!
//! There are only a few hundred tails, and they change with every unit, so they are not worth
//! grouping by their rows as a band would.

use std::mem::swap;
use std::ops::Range;

use super::band::Band;
use super::level::Span;
use super::shape::{MAX_ROWS, Shape};
use super::words::{Placements, Words};
use crate::buffer::Buffer;
use crate::vector::{Lane, Simd};

/// A tail, and where the band has the placements on the other rows.
#[derive(Clone, Copy, Default)]
struct Meeting<L> {
    signature: L,
    rest: L,
    span: Span,
}

#[derive(Default)]
pub(crate) struct Tails<L> {
    placements: Placements<L>,
    spare: Placements<L>,
    meetings: Vec<Meeting<L>>,
}

impl<L: Lane> Tails<L> {
    /// Becomes the placements on `columns` of `shape` that have none of the `closed` diagonals.
    #[inline(always)]
    pub(crate) fn build(&mut self, simd: impl Simd, shape: &Shape, columns: &[u8], closed: u64) {
        let Self { placements, spare, .. } = self;
        placements.new_room_for(1).into_iter().for_each(|words| words[0] = L::default());
        placements.set_len(1);
        for &column in columns {
            let column = &shape.columns[usize::from(column)];
            let (signatures, rests) = (to_lanes::<L>(&column.signatures), to_lanes(&column.rests));
            let (open_rows, earlier) = (column.open_rows(closed), placements.words());
            let (mut out, mut len) = (spare.new_room_for(placements.len() * shape.rows), 0);
            for first_row in (0..shape.rows).step_by(simd.lanes::<L>()) {
                let queens = Words::load(simd, [&signatures, &rests], first_row);
                for (&signature, &rest) in earlier[0].iter().zip(earlier[1]) {
                    let tail = Words::splat(simd, signature, rest);
                    let chosen = tail.fitting::<L>(queens) & open_rows >> first_row;
                    tail.append_combined(queens, chosen, &mut out, &mut len);
                }
            }
            spare.set_len(len);
            swap(placements, spare);
        }
    }

    /// Fills `out` with the signatures of the halves that the tails make with `band`: the tied ones
    /// if `tie` is [`Shape::tie`], and the strict ones if it is 0.
    #[inline(always)]
    pub(crate) fn complete(
        &mut self,
        simd: impl Simd,
        shape: &Shape,
        (band, tie): (&Band<L>, u32),
        out: &mut Buffer<L>,
    ) {
        let ([signatures, rests], meetings) = (self.placements.words(), &mut self.meetings);
        if meetings.len() < rests.len() {
            meetings.resize(rests.len(), Meeting::default());
        }
        let (meetings, spans, all_rows) = (&mut meetings[..], band.spans(), shape.all_rows());
        let (mut count, mut most) = (0, 0);
        for (&signature, &rest) in signatures.iter().zip(rests) {
            let span = spans[(all_rows & !(rest.into() as u32) | tie) as usize];
            meetings[count] = Meeting { signature, rest, span };
            let Range { start, end } = span.range();
            count += usize::from(start < end);
            most += end - start;
        }

        let (from, slots, mut len) = (band.words(), out.new_room_for(most), 0);
        for &Meeting { signature, rest, span } in &meetings[..count] {
            let tail = Words::splat(simd, signature, rest);
            let Range { start: mut at, end } = span.range();
            while at < end {
                Words::load(simd, from, at).append_halves(tail, slots, &mut len);
                at += simd.lanes::<L>();
            }
        }
        out.set_len(len);
    }
}

#[inline(always)]
fn to_lanes<L: Lane>(words: &[u64; MAX_ROWS]) -> [L; MAX_ROWS] {
    let mut lanes = [L::default(); MAX_ROWS];
    lanes.iter_mut().zip(words).for_each(|(lane, &word)| *lane = L::truncate(word));
    lanes
}
