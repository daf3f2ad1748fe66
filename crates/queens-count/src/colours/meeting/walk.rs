//! Step 2: arranging the placements of a walked quarter by their *prefix*, which is the queens in
//! their few innermost rows.
//!
//! A *batch* is up to eight placements with the same prefix and the same set of columns. It is
//! stored as the number of that set, in two bytes, and then each placement's other columns, two to
//! a byte. The batches of a prefix are sorted by length, so that each length has a loop of its own
//! with no branch to mispredict. A walk for a search has the placements alone, with no numbers.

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
/// A search tests this many placements at a time.
pub(super) const GROUP: usize = 4;

/// How a walk is arranged.
#[derive(Clone, Copy, Default)]
pub(in crate::colours) struct Shape {
    /// The number of rows in a prefix.
    pub(in crate::colours) depth: usize,
    pub(in crate::colours) is_searched: bool,
}

/// A quarter's placements on some sets of columns.
#[derive(Default)]
pub(in crate::colours) struct Walk {
    quarter: Quarter,
    pub(super) shape: Shape,
    /// For each set of columns, its number.
    numbers: Charged<u16>,
    /// For each list of each prefix, where it starts; then where the last one ends.
    starts: Charged<u32>,
    batches: Charged<u8>,
}

/// The batches of one prefix.
#[derive(Clone, Copy)]
pub(super) struct Batches<'a> {
    starts: &'a [u32; LONGEST_BATCH + 1],
    bytes: &'a [u8],
    pub(super) placement_bytes: usize,
}

impl<'a> Batches<'a> {
    #[inline(always)]
    pub(super) fn of_length(self, length: usize) -> &'a [u8] {
        &self.bytes[self.starts[length - 1] as usize..self.starts[length] as usize]
    }
}

/// The placements of one prefix, in a walk for a search.
#[derive(Clone, Copy)]
pub(super) struct Unbatched<'a> {
    /// The placements, which take `len` bytes, and then anything.
    bytes: &'a [u8],
    len: usize,
    pub(super) placement_bytes: usize,
    numbers: &'a [u16],
    /// The prefix's columns, less 1 for each unused half of a byte, which reads as column 0.
    columns: i32,
}

impl<'a> Unbatched<'a> {
    /// The placements, and the same in groups, of which the last is filled up with anything.
    #[inline(always)]
    pub(super) fn placements<const BYTES: usize>(
        self,
    ) -> (&'a [[u8; BYTES]], &'a [[[u8; BYTES]; GROUP]]) {
        let (all, len) = (self.bytes.as_chunks().0, self.len / BYTES);
        (&all[..len], &all.as_chunks().0[..len.div_ceil(GROUP)])
    }

    /// The number of the set that a placement is on.
    #[inline(always)]
    pub(super) fn set_of(self, placement: &[u8]) -> usize {
        let columns =
            placement.iter().map(|byte| (1 << (byte & 15)) + (1 << (byte >> COLUMN_BITS)));
        self.numbers[(self.columns + columns.sum::<i32>()) as usize].into()
    }
}

impl Walk {
    pub(super) fn width(&self) -> usize {
        self.quarter.width
    }

    /// The rows of the prefix, the innermost last.
    pub(super) fn prefix_rows(&self) -> &[QuarterRow] {
        &self.quarter.rows[self.quarter.rows.len() - self.shape.depth..]
    }

    /// The rows outside the prefix.
    pub(super) fn walked_rows(&self) -> &[QuarterRow] {
        &self.quarter.rows[..self.quarter.rows.len() - self.shape.depth]
    }

    /// The bytes that one placement takes.
    fn placement_bytes(&self) -> usize {
        self.walked_rows().len().div_ceil(2).max(1)
    }

    /// How many lists a prefix has: one for each length of batch, or for a search just one.
    #[inline(always)]
    fn lists(&self) -> usize {
        if self.shape.is_searched { 1 } else { LONGEST_BATCH }
    }

    /// All the lists of the prefix with these columns, the innermost row's in the highest bits.
    #[inline(always)]
    pub(super) fn bytes(&self, prefix: usize) -> &[u8] {
        let starts = &self.starts[prefix * self.lists()..];
        &self.batches[starts[0] as usize..starts[self.lists()] as usize]
    }

    #[inline(always)]
    pub(super) fn batches(&self, prefix: usize) -> Batches<'_> {
        let starts = self.starts[prefix * LONGEST_BATCH..].first_chunk().expect("a prefix");
        Batches { starts, bytes: &self.batches, placement_bytes: self.placement_bytes() }
    }

    /// The same for a search, given the set of the prefix's `columns`.
    #[inline(always)]
    pub(super) fn unbatched(&self, prefix: usize, columns: u32) -> Unbatched<'_> {
        let placement_bytes = self.placement_bytes();
        Unbatched {
            bytes: &self.batches[self.starts[prefix] as usize..],
            len: self.bytes(prefix).len(),
            placement_bytes,
            numbers: &self.numbers,
            columns: columns as i32 - (2 * placement_bytes - self.walked_rows().len()) as i32,
        }
    }
}

/// Room for making walks.
#[derive(Default)]
pub(in crate::colours) struct Arranger {
    lister: Lister<true>,
    /// The columns outside the prefix of each placement, in the order of listing.
    placements: Buffer<u32>,
    /// For each batch in that order, 8 × its prefix + its length − 1, times 2¹⁶, plus its set's number.
    batches: Buffer<u64>,
}

impl Arranger {
    /// Fills `walk` with the placements on `sets`.
    pub(in crate::colours) fn arrange(
        &mut self,
        simd: impl Simd,
        quarter: Quarter,
        shape: Shape,
        sets: impl Iterator<Item = u32>,
        cancel: &Cancel,
        walk: &mut Walk,
    ) -> Result<(), Cancelled> {
        (walk.quarter, walk.shape) = (quarter, shape);
        make_room(&mut walk.numbers, 1 << walk.quarter.width);
        assert!(walk.walked_rows().len() <= MAX_WALKED_ROWS);
        self.lister.start(&walk.quarter);
        self.placements.set_len(0);
        self.batches.set_len(0);
        for (number, set) in sets.enumerate() {
            cancel.check()?;
            let number = u16::try_from(number).expect("16 lines have fewer sets");
            walk.numbers[set as usize] = number;
            self.list(simd, walk, number, set);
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
        let header = if walk.shape.is_searched { 0 } else { HEADER };
        let merged = (LONGEST_BATCH / walk.lists()).ilog2();
        let all = HEADER * self.batches.len() + width * self.placements.len();
        assert!(u32::try_from(all).is_ok(), "a worker has memory for far fewer placements");
        // Entry `list + 1` is first a size, then where the next batch goes, and so ends as the
        // start of the next list.
        let entries = (walk.lists() << (COLUMN_BITS * walk.shape.depth)) + 1;
        make_room(&mut walk.starts, entries);
        let next = &mut walk.starts[1..entries];
        next.fill(0);
        for &batch in self.batches.values() {
            let index = (batch >> 16) as usize;
            next[index >> merged] += (header + length(index) * width) as u32;
        }
        let mut bytes = 0;
        for next in &mut *next {
            bytes += std::mem::replace(next, bytes);
        }
        make_room(&mut walk.batches, bytes as usize + GROUP * width);

        let mut placements = self.placements.values();
        for &batch in self.batches.values() {
            let (index, number) = ((batch >> 16) as usize, batch as u16);
            let members;
            (members, placements) = placements.split_at(length(index));
            let next = &mut next[index >> merged];
            let out = &mut walk.batches[*next as usize..][..header + members.len() * width];
            *next += out.len() as u32;
            if header > 0 {
                out[..HEADER].copy_from_slice(&number.to_le_bytes());
            }
            match width {
                1 => write::<1>(members, &mut out[header..]),
                2 => write::<2>(members, &mut out[header..]),
                3 => write::<3>(members, &mut out[header..]),
                _ => write::<4>(members, &mut out[header..]),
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
