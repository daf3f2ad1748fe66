//! Step 2: arranging the placements of a walked quarter by their *prefix*, which is the queens in
//! their few innermost rows.
//!
//! A *batch* is up to eight placements with the same prefix and the same set of columns. It is
//! stored as the number of that set, in two bytes, and then each placement's other columns, two to
//! a byte. The batches of a prefix are sorted by length, so that each length has a loop of its own
//! with no branch to mispredict.

use crate::bits::low_bits;
use crate::buffer::Buffer;
use crate::cancel::{Cancel, Cancelled};
use crate::colours::lister::{COLUMN_BITS, Lister};
use crate::colours::quarter::{Quarter, QuarterRow};
use crate::memory::Charged;
use crate::vector::Simd;

/// The most rows outside a prefix.
pub(in crate::colours) const MAX_WALKED_ROWS: usize = u32::BITS as usize / COLUMN_BITS;
pub(super) const LONGEST_BATCH: usize = 8;
/// The bytes that begin a batch.
pub(super) const HEADER: usize = size_of::<u16>();

/// A quarter's placements on some sets of columns.
#[derive(Default)]
pub(in crate::colours) struct Walk {
    quarter: Quarter,
    /// The number of rows in a prefix.
    depth: usize,
    /// For each prefix and each length, where those batches start; then where the last ones end.
    starts: Charged<u32>,
    batches: Charged<u8>,
}

/// The batches of one prefix.
#[derive(Clone, Copy)]
pub(super) struct Batches<'a> {
    starts: &'a [u32; LONGEST_BATCH + 1],
    bytes: &'a [u8],
}

impl<'a> Batches<'a> {
    #[inline(always)]
    pub(super) fn of_length(self, length: usize) -> &'a [u8] {
        &self.bytes[self.starts[length - 1] as usize..self.starts[length] as usize]
    }

    #[inline(always)]
    pub(super) fn all(self) -> &'a [u8] {
        &self.bytes[self.starts[0] as usize..self.starts[LONGEST_BATCH] as usize]
    }
}

impl Walk {
    pub(super) fn width(&self) -> usize {
        self.quarter.width
    }

    /// The rows of the prefix, the innermost last.
    pub(super) fn prefix_rows(&self) -> &[QuarterRow] {
        &self.quarter.rows[self.quarter.rows.len() - self.depth..]
    }

    /// The rows outside the prefix.
    pub(super) fn walked_rows(&self) -> &[QuarterRow] {
        &self.quarter.rows[..self.quarter.rows.len() - self.depth]
    }

    /// The bytes that one placement takes.
    pub(super) fn placement_bytes(&self) -> usize {
        self.walked_rows().len().div_ceil(2).max(1)
    }

    /// The batches of the prefix with these columns, the innermost row's in the highest bits.
    #[inline(always)]
    pub(super) fn batches(&self, prefix: usize) -> Batches<'_> {
        let starts = self.starts[prefix * LONGEST_BATCH..].first_chunk().expect("a prefix");
        Batches { starts, bytes: &self.batches }
    }
}

/// Room for making walks.
#[derive(Default)]
pub(in crate::colours) struct Arranger {
    lister: Lister<true>,
    /// The columns outside the prefix of each placement, in the order of listing.
    placements: Buffer<u32>,
    /// For each batch in that order, its index in `Walk::starts` times 2¹⁶, plus its set's number.
    batches: Buffer<u64>,
}

impl Arranger {
    /// Fills `walk` with the placements on `sets`, by prefixes of `depth` rows.
    pub(in crate::colours) fn arrange(
        &mut self,
        simd: impl Simd,
        quarter: Quarter,
        depth: usize,
        sets: impl Iterator<Item = u32>,
        cancel: &Cancel,
        walk: &mut Walk,
    ) -> Result<(), Cancelled> {
        (walk.quarter, walk.depth) = (quarter, depth);
        assert!(walk.walked_rows().len() <= MAX_WALKED_ROWS);
        self.lister.start(&walk.quarter);
        self.placements.set_len(0);
        self.batches.set_len(0);
        for (number, set) in sets.enumerate() {
            cancel.check()?;
            self.list(simd, walk, u16::try_from(number).expect("16 lines have fewer sets"), set);
        }
        self.sort_into(walk);
        Ok(())
    }

    /// Lists the placements on one set, and cuts them into batches without a branch.
    fn list(&mut self, simd: impl Simd, walk: &Walk, number: u16, set: u32) {
        let walked_bits = COLUMN_BITS * walk.walked_rows().len();
        let listed = self.lister.columns(simd, &walk.quarter, set);
        let (first, mut batch_count) = (self.placements.len(), self.batches.len());
        let placements = &mut self.placements.room_for(first + listed.len())[first..];
        let batches = self.batches.room_for(batch_count + listed.len());
        // The index of the last batch as it would be with one more placement.
        let mut longer = 0;
        for (&columns, placement) in listed.iter().zip(placements) {
            *placement = (columns & low_bits(walked_bits)) as u32;
            let shortest = (columns >> walked_bits) * LONGEST_BATCH as u64;
            let goes_on = (shortest + 1..shortest + LONGEST_BATCH as u64).contains(&longer);
            let index = std::hint::select_unpredictable(goes_on, longer, shortest);
            batch_count += usize::from(!goes_on);
            batches[batch_count - 1] = index << 16 | u64::from(number);
            longer = index + 1;
        }
        self.placements.set_len(first + listed.len());
        self.batches.set_len(batch_count);
    }

    /// A counting sort of the batches.
    fn sort_into(&self, walk: &mut Walk) {
        let width = walk.placement_bytes();
        let length = |index: usize| index % LONGEST_BATCH + 1;
        let all = HEADER * self.batches.len() + width * self.placements.len();
        assert!(u32::try_from(all).is_ok(), "a worker has memory for far fewer placements");
        // Entry `index + 1` is first a size, then where the next batch goes, and so ends as the
        // start of the next index.
        let entries = (LONGEST_BATCH << (COLUMN_BITS * walk.depth)) + 1;
        make_room(&mut walk.starts, entries);
        let next = &mut walk.starts[1..entries];
        next.fill(0);
        for &batch in self.batches.values() {
            let index = (batch >> 16) as usize;
            next[index] += (HEADER + length(index) * width) as u32;
        }
        let mut bytes = 0;
        for next in &mut *next {
            bytes += std::mem::replace(next, bytes);
        }
        make_room(&mut walk.batches, bytes as usize);

        let mut placements = self.placements.values();
        for &batch in self.batches.values() {
            let (index, number) = ((batch >> 16) as usize, batch as u16);
            let members;
            (members, placements) = placements.split_at(length(index));
            let out = &mut walk.batches[next[index] as usize..][..HEADER + members.len() * width];
            next[index] += out.len() as u32;
            out[..HEADER].copy_from_slice(&number.to_le_bytes());
            match width {
                1 => write::<1>(members, &mut out[HEADER..]),
                2 => write::<2>(members, &mut out[HEADER..]),
                3 => write::<3>(members, &mut out[HEADER..]),
                _ => write::<4>(members, &mut out[HEADER..]),
            }
        }
    }
}

#[inline(always)]
fn write<const WIDTH: usize>(placements: &[u32], out: &mut [u8]) {
    for (placement, out) in placements.iter().zip(out.as_chunks_mut::<WIDTH>().0) {
        out.copy_from_slice(&placement.to_le_bytes()[..WIDTH]);
    }
}

/// Makes `slots` at least `len` long. It may lose its contents.
fn make_room<T: bytemuck::Zeroable + Default>(slots: &mut Charged<T>, len: usize) {
    if slots.len() < len {
        *slots = Charged::default();
        *slots = Charged::zeroed(len + len / 8);
    }
}
