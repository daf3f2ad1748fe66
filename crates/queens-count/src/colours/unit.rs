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

impl Unit<'_> {
    /// Those that have any weight.
    fn pieces(&self, limits: Limits) -> Vec<Piece<'_>> {
        let mut pieces = Vec::new();
        for even_rows in self.even_rows.chunks(limits.row_sets) {
            for odd_rows in self.odd_rows.chunks(limits.row_sets) {
                pieces.push(Piece::new(self.class, even_rows, odd_rows, limits));
            }
        }
        pieces.retain(|piece| !piece.weights.is_empty());
        pieces
    }
}

/// The item that the lowest digit of `choice` picks, and how many there are. It drops that digit.
fn one_of<I: ExactSizeIterator>(mut items: I, choice: &mut u64) -> Option<(I::Item, u32)> {
    let all = items.len() as u64;
    let item = items.nth(choice.checked_rem(all)? as usize)?;
    *choice /= all;
    Some((item, all as u32))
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
        self.cancel.check()?;
        let mut sum = 0;
        for piece in unit.pieces(limits) {
            let [even_columns, odd_columns] = piece.column_sets();
            for odd_columns in odd_columns.chunks(limits.walk_sets) {
                self.arrange(&piece, odd_columns)?;
                for block in piece.blocks(&even_columns) {
                    sum += self.count_block(&piece, [block, odd_columns])?;
                }
            }
        }
        Ok(sum)
    }

    /// How long `count` would take, judged by one turn of each of its loops. `choice` picks those.
    pub(super) fn time(
        &mut self,
        unit: &Unit,
        limits: Limits,
        mut choice: u64,
    ) -> Result<Duration, Cancelled> {
        self.cancel.check()?;
        let pieces = unit.pieces(limits);
        let Some((piece, pieces)) = one_of(pieces.iter(), &mut choice) else {
            return Ok(Duration::ZERO);
        };
        let [even_columns, odd_columns] = piece.column_sets();
        let walk = one_of(odd_columns.chunks(limits.walk_sets), &mut choice);
        let Some(((odd_columns, walks), (block, blocks))) =
            walk.zip(one_of(piece.blocks(&even_columns), &mut choice))
        else {
            return Ok(Duration::ZERO);
        };
        let start = Instant::now();
        self.arrange(piece, odd_columns)?;
        let arranging = start.elapsed();
        self.count_block(piece, [block, odd_columns])?;
        Ok((arranging + (start.elapsed() - arranging) * blocks) * walks * pieces)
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
