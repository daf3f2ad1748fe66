//! Solutions gathered into `heapless` vectors. Unlike `collect`, these never panic on a full one.

use heapless::Vec;

use super::searches::{DynSearch, Search};
use crate::error::Error;
use crate::solution::{DynSolution, Solution};

impl<const N: usize> Search<N> {
    /// Collects all the remaining solutions. Needs the `heapless` feature.
    ///
    /// # Errors
    ///
    /// [`Error::TooManySolutions`] if there are over `LEN`.
    ///
    /// ```
    /// use queens_core::Board;
    ///
    /// assert_eq!(Board::<6>::new().solutions().into_vec::<10>()?.len(), 4);
    /// assert!(Board::<6>::new().solutions().into_vec::<3>().is_err());
    /// # Ok::<(), queens_core::Error>(())
    /// ```
    pub fn into_vec<const LEN: usize>(self) -> Result<Vec<Solution<N>, LEN>, Error> {
        into_vec(self)
    }

    /// Appends solutions to `batch` until it is full or none is left, and says how many it added.
    /// The next call goes on from there. Needs the `heapless` feature.
    ///
    /// ```
    /// use queens_core::Board;
    ///
    /// let mut search = Board::<8>::new().solutions();
    /// let mut batch = heapless::Vec::<_, 64>::new();
    /// assert_eq!(search.fill(&mut batch), 64);
    /// batch.clear();
    /// assert_eq!(search.fill(&mut batch), 28);
    /// ```
    pub fn fill<const LEN: usize>(&mut self, batch: &mut Vec<Solution<N>, LEN>) -> usize {
        fill(self, batch)
    }
}

impl<const CAPACITY: usize> DynSearch<CAPACITY> {
    /// Collects all the remaining solutions. Needs the `heapless` feature.
    ///
    /// # Errors
    ///
    /// [`Error::TooManySolutions`] if there are over `LEN`.
    pub fn into_vec<const LEN: usize>(self) -> Result<Vec<DynSolution<CAPACITY>, LEN>, Error> {
        into_vec(self)
    }

    /// Appends solutions to `batch` until it is full or none is left, and says how many it added.
    /// The next call goes on from there. Needs the `heapless` feature.
    pub fn fill<const LEN: usize>(&mut self, batch: &mut Vec<DynSolution<CAPACITY>, LEN>) -> usize {
        fill(self, batch)
    }
}

fn into_vec<S, const LEN: usize>(search: impl Iterator<Item = S>) -> Result<Vec<S, LEN>, Error> {
    let mut all = Vec::new();
    for solution in search {
        all.push(solution).map_err(|_| Error::TooManySolutions { capacity: LEN })?;
    }
    Ok(all)
}

fn fill<S, const LEN: usize>(search: impl Iterator<Item = S>, batch: &mut Vec<S, LEN>) -> usize {
    let before = batch.len();
    for solution in search.take(LEN.saturating_sub(before)) {
        // There is room for all that is taken.
        let _ = batch.push(solution);
    }
    batch.len().saturating_sub(before)
}
