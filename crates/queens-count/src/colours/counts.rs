//! One colour's counts for one set of rows: an entry for each *c* of a block and each
//! *d* of a walk.
//!
//! An entry has 16 bits, and saturates. A *chunk* is as many *c* as a vector has entries. There
//! is a vector for each *d* of the first chunk, then for each *d* of the next, and so on.

use std::cmp::Ordering;

use super::class::MAX_COLUMNS_WEIGHT;
use crate::vector::{MAX_BYTES, Simd};

/// A 1 in each 16-bit lane.
pub(super) const EACH_LANE: u64 = 0x0001_0001_0001_0001;

/// How many sets of even columns make a chunk.
pub(super) const fn chunk_sets<S: Simd>() -> usize {
    S::BITS / 16
}

pub(super) struct Counts<'a> {
    words: &'a mut [u64],
    /// The words of one chunk.
    chunk_words: usize,
}

impl<'a> Counts<'a> {
    /// The words that the entries take, which are at least the two chunks of a window.
    pub(super) fn words<S: Simd>(block_sets: usize, walk_sets: usize) -> usize {
        block_sets.div_ceil(chunk_sets::<S>()).max(2) * walk_sets * S::BITS / 64
    }

    pub(super) fn new<S: Simd>(words: &'a mut [u64], walk_sets: usize) -> Self {
        Self { words, chunk_words: walk_sets * S::BITS / 64 }
    }

    pub(super) fn clear(&mut self) {
        self.words.fill(0);
    }

    /// The chunk with this number, and the next.
    #[inline(always)]
    pub(super) fn window(&mut self, chunk: usize) -> [&mut [u64]; 2] {
        let (low, high) = self.words[chunk * self.chunk_words..].split_at_mut(self.chunk_words);
        [low, &mut high[..self.chunk_words]]
    }

    /// Whether any entry has more than so many `bits`, as one that has saturated does.
    #[inline(always)]
    pub(super) fn has_large(&self, bits: u32) -> bool {
        assert!(bits < u16::BITS);
        let any = self.words.iter().fold(0, |any, word| any | word);
        any & (u64::from(u16::MAX << bits) * EACH_LANE) != 0
    }

    /// Sets each of those entries to 0 in turn, and gives its place in the block and in the walk.
    pub(super) fn take_large<S: Simd>(&mut self, bits: u32) -> impl Iterator<Item = [usize; 2]> {
        let (chunk_entries, sets) = (4 * self.chunk_words, chunk_sets::<S>());
        (0..4 * self.words.len()).filter_map(move |entry| {
            let (word, place) = (&mut self.words[entry / 4], 16 * (entry % 4));
            ((*word >> place) as u16 >> bits != 0).then(|| {
                *word &= !(0xffff << place);
                [entry / chunk_entries * sets + entry % sets, entry % chunk_entries / sets]
            })
        })
    }

    /// Multiplies each entry by the `weight` of its place in the block and of the order of its *d*.
    /// No product may pass 16 bits.
    #[inline(always)]
    pub(super) fn weigh<S: Simd>(
        &mut self,
        simd: S,
        orders: &[Ordering],
        weight: impl Fn(usize, Ordering) -> u16,
    ) {
        const PLACES: usize = MAX_COLUMNS_WEIGHT.ilog2() as usize + 1;
        for (chunk, words) in self.words.chunks_exact_mut(self.chunk_words).enumerate() {
            // For each order and each binary digit, the entries whose weight has it.
            let mut having = [[simd.splat(0u64); PLACES]; 3];
            for order in [Ordering::Less, Ordering::Equal, Ordering::Greater] {
                let mut weights = [0; MAX_BYTES / 2];
                for (lane, slot) in weights[..chunk_sets::<S>()].iter_mut().enumerate() {
                    *slot = weight(chunk * chunk_sets::<S>() + lane, order);
                }
                for (place, having) in having[index_of(order)].iter_mut().enumerate() {
                    *having = simd.load_halfwords(&weights.map(|w| (w >> place & 1) * u16::MAX));
                }
            }
            for (words, &order) in words.chunks_exact_mut(simd.lanes::<u64>()).zip(orders) {
                let (counts, mut product) = (simd.load(words), simd.splat(0u64));
                for (place, &having) in having[index_of(order)].iter().enumerate() {
                    product =
                        simd.add(product, simd.shift_left(simd.and(counts, having), place as u32));
                }
                simd.store(product, words);
            }
        }
    }
}

#[inline(always)]
fn index_of(order: Ordering) -> usize {
    (order as isize + 1) as usize
}
