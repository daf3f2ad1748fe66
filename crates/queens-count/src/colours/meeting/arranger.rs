//! Step 2: making a [`Walk`].
//!
//! The tails are listed once, on every set of columns. Sifting them by each queen of a prefix leaves
//! those that complete it, still in the order of their sets.

use super::tables::place;
use super::walk::{LONGEST_BATCH, MAX_DEPTH, MAX_TAIL, Walk};
use crate::bits::{low_bits, positions, subsets};
use crate::buffer::Buffer;
use crate::cancel::{Cancel, Cancelled};
use crate::colours::lister::{COLUMN_BITS, Lister};
use crate::colours::quarter::{MAX_LINES, Quarter, QuarterRow};
use crate::vector::{Simd, run};

/// A tail's word has its place in each table, 16 bits apiece, and from this bit its set of columns.
const SET: usize = 48;
/// The number of a set that is no part of the walk.
const LEFT_OUT: u16 = u16::MAX;

#[derive(Default)]
struct Tails {
    signatures: Buffer<u64>,
    words: Buffer<u64>,
}

impl Tails {
    /// Fills `out` with the tails that leave this `column` free, and the diagonals of `square`.
    #[inline(always)]
    fn sift(&self, simd: impl Simd, column: usize, square: u64, out: &mut Self) {
        let (len, mut kept) = (self.words.len(), 0);
        let (column, square) = (simd.splat(1u64 << (SET + column)), simd.splat(square));
        let (signatures, words) = (out.signatures.new_room_for(len), out.words.new_room_for(len));
        for at in (0..len).step_by(simd.lanes::<u64>()) {
            let signature = simd.load_at(self.signatures.padded(), at);
            let word = simd.load_at(self.words.padded(), at);
            let clashes = simd.or(simd.and(signature, square), simd.and(word, column));
            let free = simd.disjoint::<u64>(clashes, clashes) & simd.first_lanes::<u64>(len - at);
            // A copy of `kept`, since the second append is to move it.
            simd.append(signature, free, signatures, &mut { kept });
            simd.append(word, free, words, &mut kept);
        }
        out.words.set_len(kept);
    }
}

/// The first queens of a prefix, from the innermost row outward.
#[derive(Clone, Copy, Default)]
struct Queens {
    rows: usize,
    columns: [u16; MAX_DEPTH],
    set: u32,
    diagonals: u64,
}

impl Queens {
    /// Which of the `width` columns have a free square in `row`.
    #[inline(always)]
    fn open(self, simd: impl Simd, row: &QuarterRow, width: usize) -> u16 {
        let mut open = 0;
        for at in (0..MAX_LINES).step_by(simd.lanes::<u64>()) {
            let squares = simd.load(&row.squares[at..]);
            open |= simd.disjoint::<u64>(squares, simd.splat(self.diagonals)) << at;
        }
        (open & !self.set & low_bits(width) as u32) as u16
    }

    #[inline(always)]
    fn with(mut self, column: usize, square: u64) -> Self {
        self.columns[self.rows] = column as u16;
        let (set, diagonals) = (self.set | 1 << column, self.diagonals | square);
        Self { rows: self.rows + 1, set, diagonals, ..self }
    }
}

/// Room for making walks.
#[derive(Default)]
pub(in crate::colours) struct Arranger {
    lister: Lister<true>,
    /// For each set of columns, its number.
    numbers: Buffer<u16>,
    /// All the tails, and then what is left of them after each queen of a prefix.
    tails: [Tails; MAX_DEPTH + 1],
    /// Where the tails of each set end.
    ends: Buffer<u32>,
    /// For each length, the first tail of each batch and the number of its set.
    batches: [Vec<(u32, u16)>; LONGEST_BATCH],
}

impl Arranger {
    /// Fills `walk` with the placements on `sets`, under prefixes of `depth` rows.
    pub(in crate::colours) fn arrange<S: Simd>(
        &mut self,
        simd: S,
        (quarter, depth): (Quarter, usize),
        sets: impl Iterator<Item = u32>,
        cancel: &Cancel,
        walk: &mut Walk,
    ) -> Result<(), Cancelled> {
        let numbers = &mut self.numbers.new_room_for(1 << quarter.width)[..1 << quarter.width];
        numbers.fill(LEFT_OUT);
        (0..).zip(sets).for_each(|(number, set)| numbers[set as usize] = number);
        (walk.quarter, walk.depth) = (quarter, depth);
        walk.prefixes.set_len(0);

        let Tails { signatures, words } = &mut self.tails[0];
        signatures.set_len(0);
        words.set_len(0);
        self.lister.start(&walk.quarter);
        for set in subsets(low_bits(walk.quarter.width) as u32, walk.rows().0.len()) {
            let listed = self.lister.placements(simd, &walk.quarter, set);
            signatures.extend(listed.0).copy_from_slice(listed.0);
            for (word, &columns) in words.extend(listed.1).iter_mut().zip(listed.1) {
                let field = |table| {
                    let entry = (columns >> (2 * COLUMN_BITS * table)) as u8;
                    (place::<S>(table, entry.into()) as u64) << (16 * table)
                };
                *word = u64::from(set) << SET | field(0) | field(1) | field(2);
            }
        }
        self.descend(simd, Queens::default(), cancel, walk)
    }

    /// Adds the prefixes that begin with these `queens`.
    fn descend(
        &mut self,
        simd: impl Simd,
        queens: Queens,
        cancel: &Cancel,
        walk: &mut Walk,
    ) -> Result<(), Cancelled> {
        cancel.check()?;
        run!(simd, {
            let Some(row) = walk.rows().1.iter().nth_back(queens.rows) else {
                self.add_prefix(simd, queens, walk);
                return Ok(());
            };
            let squares = row.squares;
            for column in positions(queens.open(simd, row, walk.quarter.width).into()) {
                let (shorter, longer) = self.tails.split_at_mut(queens.rows + 1);
                shorter[queens.rows].sift(simd, column, squares[column], &mut longer[0]);
                self.descend(simd, queens.with(column, squares[column]), cancel, walk)?;
            }
            Ok(())
        })
    }

    #[inline(always)]
    fn add_prefix(&mut self, simd: impl Simd, queens: Queens, walk: &mut Walk) {
        let words = self.tails[queens.rows].words.values();
        // An end is always written, and kept only if the next set differs, so that nothing branches.
        let (ends, mut sets) = (self.ends.new_room_for(words.len()), 0);
        for (end, pair) in (1..).zip(words.windows(2)) {
            ends[sets] = end;
            sets += usize::from((pair[0] ^ pair[1]) >> SET != 0);
        }
        ends[sets] = words.len() as u32;
        self.batches.iter_mut().for_each(Vec::clear);
        let mut first = 0;
        for &end in &ends[..sets + usize::from(!words.is_empty())] {
            let set = (words[first as usize] >> SET) as usize | queens.set as usize;
            let number = self.numbers.padded()[set];
            while first < end && number != LEFT_OUT {
                let length = (end - first).min(LONGEST_BATCH as u32);
                self.batches[length as usize - 1].push((first, number));
                first += length;
            }
            first = end;
        }

        let mut open = [0; MAX_TAIL];
        for (open, row) in open.iter_mut().zip(walk.rows().0) {
            *open = queens.open(simd, row, walk.quarter.width);
        }
        let counts = self.batches.each_ref().map(|batches| batches.len() as u16);
        for fields in [&queens.columns[..], &open, &counts] {
            walk.prefixes.extend(fields).copy_from_slice(fields);
        }
        let (tables, mut len) = (walk.tables(), walk.prefixes.len());
        let out = walk.prefixes.room_for(len + (1 + tables) * words.len());
        for (length, batches) in (1..).zip(&self.batches) {
            for &(first, number) in batches {
                out[len] = number;
                len += 1;
                for word in &words[first as usize..][..length] {
                    // All four fields are one store. What follows overwrites the spare ones.
                    out[len..len + 4]
                        .copy_from_slice(&[0, 16, 32, 48].map(|at| (word >> at) as u16));
                    len += tables;
                }
            }
        }
        walk.prefixes.set_len(len);
    }
}
