//! Phase 2: pairing the placements of two bands into halves.
//!
//! A *deal* is one way to share a half's columns between its bands. For each deal, each outer
//! placement gets a mask of the inner ones that it fits. Those masks have about four bits, but
//! vary widely, so a loop over each would mispredict. They wait in a queue instead, and each visit
//! takes the same number of bits off one, whether it has that many or not.

use std::ops::ControlFlow;

use super::bands::{Bands, Outer, SHEET, Sheet};
use crate::vector::{MAX_LANES, Simd, run};

/// A `u8` indexes the queue, and its entries stay in the first-level cache.
const QUEUE: usize = 256;
/// The most outer placements in a meeting, and so the room that the queue needs for one.
const MEETING: usize = 64;
const BITS_PER_VISIT: usize = 4;
const BATCH: usize = QUEUE * BITS_PER_VISIT;

/// Takes a batch of signatures: a padded slice, and the length that counts.
pub(crate) type Sink<'a> = dyn FnMut(&mut [u64], usize) -> ControlFlow<()> + 'a;

/// An outer placement is of use only if the `settled` bits of its signature are below `bound`.
#[derive(Clone, Copy)]
pub(crate) struct KeyTest {
    pub(crate) settled: u64,
    pub(crate) bound: u64,
}

/// Room for the signatures that one pass over the queue finds.
pub(crate) type Batch = [u64; BATCH + MAX_LANES];

/// Some outer placements of a deal, and one sheet of its inner ones.
struct Meeting<'a> {
    outers: &'a [Outer],
    sheet: Sheet<'a>,
}

/// An outer placement, and the placements of a sheet that are still to be paired with it.
#[derive(Clone, Copy)]
struct Matches<'a> {
    fitting: u64,
    signature: u64,
    sheet: &'a [u64; SHEET + 1],
}

struct Queue<'a> {
    entries: [Matches<'a>; QUEUE],
    len: usize,
    /// Most sheets hold so few placements that their later cache lines are not worth asking for.
    short_sheets: bool,
}

/// Hands `sink` each half on `columns` whose outer band stands on one of `outer_sets`.
#[inline(always)]
pub(crate) fn pair<S: Simd>(
    simd: S,
    bands: &Bands,
    (columns, outer_sets): (u32, impl Iterator<Item = u32>),
    key: KeyTest,
    batch: &mut Batch,
    sink: &mut Sink<'_>,
) -> ControlFlow<()> {
    // All deals are looked up first, so that their cache misses overlap.
    let mut meetings = Vec::with_capacity(QUEUE);
    for set in outer_sets {
        let outers = &bands.outer.placements[bands.outer.sets.entries(set)];
        for sheet in bands.inner.sets.entries(columns ^ set) {
            for outers in outers.chunks(MEETING) {
                meetings.push(Meeting { outers, sheet: bands.inner.sheet(sheet) });
            }
        }
    }

    let nothing = Matches { fitting: 0, signature: 0, sheet: &[0; SHEET + 1] };
    let short_sheets = bands.inner.mean_sheet_len() < 28;
    let mut queue = Queue { entries: [nothing; QUEUE], len: 0, short_sheets };
    let mut meetings = &meetings[..];
    while !meetings.is_empty() || queue.len > 0 {
        meetings = match bands.outer.rows {
            0..=3 => run!(simd, queue.fill::<3>(simd, meetings, key)),
            4 => run!(simd, queue.fill::<4>(simd, meetings, key)),
            5 => run!(simd, queue.fill::<5>(simd, meetings, key)),
            _ => run!(simd, queue.fill::<8>(simd, meetings, key)),
        };
        let len = run!(simd, queue.visit_each(batch));
        sink(batch, len)?;
    }
    ControlFlow::Continue(())
}

impl<'a> Queue<'a> {
    /// Queues the matches of `meetings` while there is room, and returns those that are left.
    /// An outer placement has at most `ROWS` queens.
    #[inline(always)]
    fn fill<'m, const ROWS: usize>(
        &mut self,
        simd: impl Simd,
        mut meetings: &'m [Meeting<'a>],
        key: KeyTest,
    ) -> &'m [Meeting<'a>] {
        let mut len = self.len as u8;
        while let [Meeting { outers, sheet }, later @ ..] = meetings
            && usize::from(len) + MEETING < QUEUE
        {
            prefetch::<ROWS>(simd, later, self.short_sheets);
            let Sheet { safe, signatures: sheet } = *sheet;
            for &Outer { signature, ref squares } in *outers {
                if signature & key.settled >= key.bound {
                    break;
                }
                let fitting = squares[..ROWS]
                    .iter()
                    .fold(!0, |mask, &square| mask & safe[usize::from(square)]);
                self.entries[usize::from(len)] = Matches { fitting, signature, sheet };
                len = len.wrapping_add(u8::from(fitting != 0));
            }
            meetings = later;
        }
        self.len = len.into();
        meetings
    }

    /// Takes the lowest bits off each mask, and returns how many halves that puts in `batch`.
    #[inline(always)]
    fn visit_each(&mut self, batch: &mut Batch) -> usize {
        let (mut waiting, mut found) = (0u8, 0);
        for index in 0..self.len.min(QUEUE) {
            let Matches { mut fitting, signature, sheet } = self.entries[index];
            // `found` stays below `BATCH`; the remainder only spares a bounds check.
            let slots = &mut batch[found % BATCH..][..BITS_PER_VISIT];
            found += BITS_PER_VISIT.min(fitting.count_ones() as usize);
            for slot in slots {
                *slot = signature ^ sheet[fitting.trailing_zeros() as usize];
                fitting &= fitting.wrapping_sub(1);
            }
            self.entries[usize::from(waiting)] = Matches { fitting, signature, sheet };
            waiting = waiting.wrapping_add(u8::from(fitting != 0));
        }
        self.len = waiting.into();
        found
    }
}

/// Asks for what the meetings to come will read: first their outer placements, which then show
/// which masks are needed.
#[inline(always)]
fn prefetch<const ROWS: usize>(simd: impl Simd, later: &[Meeting<'_>], short_sheets: bool) {
    let [_, _, soon, _, _, far, ..] = later else { return };
    for line in 0..ROWS - 1 {
        simd.prefetch(far.outers, 4 * line);
    }
    for &square in &soon.outers[0].squares[..ROWS] {
        simd.prefetch(soon.sheet.safe, square.into());
    }
    // The line after the sheet is where an empty mask points.
    for line in [0, 1, 2, SHEET / 8] {
        simd.prefetch(soon.sheet.signatures, 8 * line);
    }
    if !short_sheets {
        for line in 3..SHEET / 8 {
            simd.prefetch(soon.sheet.signatures, 8 * line);
        }
    }
}
