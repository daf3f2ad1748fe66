//! Counting one unit.
//!
//! ```text
//! arrange the walked quarters of both colours, on every d
//! for each block of c:
//!     for each sliced quarter of the sparser colour:
//!         meet its walked quarters, and store their counts
//!     for each sliced quarter of the other colour:
//!         weigh the counts that go with it
//!         meet its walked quarters, and add up their counts times the stored ones
//! ```
//!
//! One colour's sliced quarters have the even rows and the other's have the odd rows, so all of a
//! block's counts are stored before any is used.

use std::cmp::Ordering;
use std::slice::Chunks;
use std::time::{Duration, Instant};

use super::class::Class;
use super::counts::{Counts, MAX_BLOCK};
use super::limits::Limits;
use super::meeting::{Arranger, Meeting, Partner, Purpose, Walk};
use super::piece::Piece;
use super::recount::weighted_product;
use crate::buffer::Buffer;
use crate::cancel::{Cancel, Cancelled};
use crate::vector::{Simd, run};

/// The solutions of a class whose *a* and *b* are among these, both in increasing order.
pub(super) struct Unit<'a> {
    pub(super) class: &'a Class,
    pub(super) even_rows: Vec<u32>,
    pub(super) odd_rows: Vec<u32>,
}

/// Counts units, and keeps its buffers from one to the next.
pub(super) struct UnitCounter<S: Simd> {
    simd: S,
    cancel: Cancel,
    arranger: Arranger,
    meeting: Meeting<S>,
    /// The walked quarters of the sparser colour, and of the other.
    walks: [Vec<Walk>; 2],
    /// The [`Counts`] of each pair of *a* and *b*.
    stored: Buffer<u16>,
}

impl<S: Simd> UnitCounter<S> {
    pub(super) fn new(simd: S, cancel: &Cancel) -> Self {
        Self {
            simd,
            cancel: cancel.clone(),
            arranger: Arranger::default(),
            meeting: Meeting::new(simd, cancel),
            walks: Default::default(),
            stored: Buffer::default(),
        }
    }

    pub(super) fn count(&mut self, unit: &Unit, limits: Limits) -> Result<u128, Cancelled> {
        let mut sum = 0;
        self.for_each_walk(unit, limits, |counter, piece, blocks, odd_columns| {
            for block in blocks {
                sum += counter.count_block(piece, [block, odd_columns])?;
            }
            Ok(())
        })?;
        Ok(sum)
    }

    /// How long `count` would take, if each block took as long as the one that `choice` picks.
    pub(super) fn time(
        &mut self,
        unit: &Unit,
        limits: Limits,
        choice: usize,
    ) -> Result<Duration, Cancelled> {
        let (start, mut skipped) = (Instant::now(), Duration::ZERO);
        self.for_each_walk(unit, limits, |counter, piece, mut blocks, odd_columns| {
            let (start, all) = (Instant::now(), blocks.len());
            if let Some(block) = blocks.nth(choice % all.max(1)) {
                counter.count_block(piece, [block, odd_columns])?;
                skipped += start.elapsed() * (all as u32 - 1);
            }
            Ok(())
        })?;
        Ok(start.elapsed() + skipped)
    }

    /// Arranges as much as the limits allow at a time, and gives `visit` the blocks and *d* for it.
    fn for_each_walk(
        &mut self,
        unit: &Unit,
        limits: Limits,
        mut visit: impl FnMut(&mut Self, &Piece, Chunks<u32>, &[u32]) -> Result<(), Cancelled>,
    ) -> Result<(), Cancelled> {
        self.cancel.check()?;
        for even_rows in unit.even_rows.chunks(limits.row_sets) {
            for odd_rows in unit.odd_rows.chunks(limits.row_sets) {
                let piece = Piece::new(unit.class, even_rows, odd_rows, limits);
                if piece.weights.is_empty() {
                    continue;
                }
                let [even_columns, odd_columns] = piece.column_sets();
                let blocks = even_columns.chunks(piece.block_sets(even_columns.len()));
                for odd_columns in odd_columns.chunks(limits.walk_sets) {
                    self.arrange(&piece, odd_columns)?;
                    visit(self, &piece, blocks.clone(), odd_columns)?;
                }
            }
        }
        Ok(())
    }

    fn count_block(&mut self, piece: &Piece, columns: [&[u32]; 2]) -> Result<u128, Cancelled> {
        self.store(piece, columns)?;
        self.multiply(piece, columns)
    }

    fn arrange(&mut self, piece: &Piece, odd_columns: &[u32]) -> Result<(), Cancelled> {
        let class = piece.class;
        for (turn, walks) in self.walks.iter_mut().enumerate() {
            let (colour, rows) = (piece.colours[turn], &piece.rows[1 - turn]);
            walks.resize_with(walks.len().max(rows.len()), Walk::default);
            for (walk, &rows) in walks.iter_mut().zip(rows) {
                let quarter = class.walked(colour, rows);
                let depth = piece.limits.depth(class.size, quarter.rows.len());
                let sets = odd_columns.iter().map(|&d| class.walked_columns(colour, d));
                self.arranger.arrange(self.simd, (quarter, depth), sets, &self.cancel, walk)?;
            }
        }
        Ok(())
    }

    /// Stores the sparser colour's counts.
    fn store(&mut self, piece: &Piece, [block, odd_columns]: [&[u32]; 2]) -> Result<(), Cancelled> {
        let (class, colour) = (piece.class, piece.colours[0]);
        let len = Counts::rows(odd_columns.len());
        let entries = self.stored.new_room_for(MAX_BLOCK * len * piece.weights.len());
        let mut stored = entries.as_chunks_mut().0.chunks_mut(len);
        for (&rows, weights) in piece.rows[0].iter().zip(piece.weights.chunks(piece.rows[1].len()))
        {
            let mut partners = Vec::new();
            for ((&weight, walk), entries) in weights.iter().zip(&self.walks[0]).zip(&mut stored) {
                if weight > 0 {
                    entries.as_flattened_mut().fill(0);
                    partners.push(Partner { walk, purpose: Purpose::Store(Counts(entries)) });
                }
            }
            let sets = block.iter().map(|&c| class.sliced_columns(colour, c));
            self.meeting.meet(&class.sliced(colour, rows), sets, &mut partners)?;
        }
        Ok(())
    }

    /// The weighted sum of the other colour's counts times the stored ones.
    fn multiply(&mut self, piece: &Piece, columns: [&[u32]; 2]) -> Result<u128, Cancelled> {
        let (simd, class, colour) = (self.simd, piece.class, piece.colours[1]);
        let [block, odd_columns] = columns;
        let len = Counts::rows(odd_columns.len());
        let mut sum = 0;
        for (second, &rows) in piece.rows[1].iter().enumerate() {
            let stored =
                self.stored.room_for(0).as_chunks_mut().0.chunks_mut(len).zip(&piece.weights);
            let stored = stored.skip(second).step_by(piece.rows[1].len());
            let mut partners = Vec::new();
            for (first, ((entries, &weight), walk)) in stored.zip(&self.walks[1]).enumerate() {
                if weight == 0 {
                    continue;
                }
                let [a, b] = piece.dark_rows([first, second]);
                let mut weights = [[0; MAX_BLOCK]; 3];
                for (weights, d) in weights.iter_mut().zip([Ordering::Less, Ordering::Equal]) {
                    for (weight, &c) in weights.iter_mut().zip(block) {
                        *weight = class.columns_weight(a, c, d);
                    }
                }
                let weights_of =
                    |&d: &u32| &weights[(class.compare_odd(d, a) as isize + 1) as usize];
                let (weights, mut large) = (odd_columns.iter().map(weights_of), Vec::new());
                let factors =
                    run!(simd, Counts(entries).weigh(weights, piece.limits.count_bits, &mut large));
                for [c, d] in large {
                    self.cancel.check()?;
                    let sets = [a, b, block[c], odd_columns[d]];
                    sum += u128::from(weight) * weighted_product(simd, class, sets);
                }
                partners.push(Partner { walk, purpose: Purpose::Multiply(factors, weight) });
            }
            let sets = block.iter().map(|&c| class.sliced_columns(colour, c));
            sum += self.meeting.meet(&class.sliced(colour, rows), sets, &mut partners)?;
        }
        Ok(sum)
    }
}
