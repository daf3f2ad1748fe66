//! A rectangle of bits.

use std::iter::from_fn;

use bytemuck::{Zeroable, try_zeroed_vec};

/// The system refused a large buffer.
#[derive(Debug)]
pub(crate) struct OutOfMemory;

/// Zeros, which cost no resident memory until they are written.
pub(crate) fn zeros<T: Zeroable>(len: usize) -> Result<Vec<T>, OutOfMemory> {
    if len < 1 << 12 {
        return Ok(bytemuck::zeroed_vec(len));
    }
    // Asking for more, and giving it back, leaves room for the small buffers that follow unchecked.
    let mut items = try_zeroed_vec(len + len / 4).map_err(|()| OutOfMemory)?;
    items.truncate(len);
    items.shrink_to_fit();
    Ok(items)
}

/// A set of (row, column) pairs, one bit each. Untouched rows cost no resident memory.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct BitMatrix {
    words: Vec<u64>,
    height: usize,
    row_words: usize,
}

impl BitMatrix {
    /// For a few hundred rows at most.
    pub(crate) fn small(height: usize, width: usize) -> Self {
        let row_words = width.div_ceil(64);
        Self { words: vec![0; height * row_words], height, row_words }
    }

    pub(crate) fn new(height: usize, width: usize) -> Result<Self, OutOfMemory> {
        let row_words = width.div_ceil(64);
        Ok(Self { words: zeros(height * row_words)?, height, row_words })
    }

    pub(crate) fn height(&self) -> usize {
        self.height
    }

    #[inline]
    pub(crate) fn contains(&self, row: usize, column: usize) -> bool {
        self.words[row * self.row_words + column / 64] >> (column % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn insert(&mut self, row: usize, column: usize) {
        self.insert_if(true, row, column);
    }

    /// Inserts without a branch, for loops in which `wanted` is unpredictable.
    #[inline]
    pub(crate) fn insert_if(&mut self, wanted: bool, row: usize, column: usize) {
        self.words[row * self.row_words + column / 64] |= u64::from(wanted) << (column % 64);
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.row_words..][..self.row_words]
    }

    /// The columns of `row`, in ascending order.
    pub(crate) fn columns(&self, row: usize) -> impl Iterator<Item = usize> + Clone {
        self.row(row).iter().enumerate().flat_map(|(index, &word)| ones(word, index * 64))
    }

    /// Every pair, row by row.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (0..self.height).flat_map(|row| self.columns(row).map(move |column| (row, column)))
    }

    pub(crate) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Adds the columns of the row `source` to the row `target`.
    pub(crate) fn merge_row(&mut self, source: usize, target: usize) {
        for word in 0..self.row_words {
            self.words[target * self.row_words + word] |=
                self.words[source * self.row_words + word];
        }
    }
}

/// The positions of the ones in `word`, counted from `offset`.
#[inline]
pub(crate) fn ones(mut word: u64, offset: usize) -> impl Iterator<Item = usize> + Clone {
    from_fn(move || {
        let lowest = word.trailing_zeros() as usize;
        word &= word.checked_sub(1)?;
        Some(offset + lowest)
    })
}
