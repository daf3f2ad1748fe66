//! The phases of the join one at a time, for the benchmarks.

use super::limits::Limits;
use super::masked::MaskedBoard;
use super::unit::WordCounter;
use super::worker::Board;
use crate::bits::low_bits;
use crate::cancel::Cancel;
use crate::pairs::List;
use crate::vector::{OnVectors, Simd, Vectors};

/// One unit of an empty board, with no symmetry taken out.
pub trait Phases {
    /// The columns of the top and of the bottom.
    fn columns(&self) -> [u32; 2];

    /// Makes the next listing build its bands anew.
    fn forget_bands(&mut self);

    /// Runs phases 1 and 2, and gives the signatures of the tops and of the bottoms.
    fn list(&mut self) -> [&[u64]; 2];

    /// Runs phases 3 to 5 on the first `tops` tops and all the bottoms, and gives the number of
    /// pairs that fit. It uses up the lists.
    fn join(&mut self, tops: usize) -> u128;
}

/// The phases of unit number `unit`, on the empty board of `size` rows.
///
/// # Panics
///
/// If `size` is over 32.
#[must_use]
pub fn phases(vectors: Vectors, size: usize, unit: u64) -> Box<dyn Phases> {
    let board = || MaskedBoard::new(&vec![low_bits(size) as u32; size]).expect("no row is full");
    vectors.dispatch(OneUnit { boards: [board(), board()], unit, limits: Limits::for_size(size) })
}

struct OneUnit {
    /// Two copies, since bands are kept only while the board stays the same.
    boards: [MaskedBoard; 2],
    unit: u64,
    limits: Limits,
}

impl OnVectors for OneUnit {
    type Output = Box<dyn Phases>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        Box::new(InPhases {
            counter: WordCounter::new(simd, self.limits, &Cancel::new()),
            of: self,
        })
    }
}

struct InPhases<S: Simd> {
    counter: WordCounter<S, u64>,
    of: OneUnit,
}

impl<S: Simd> Phases for InPhases<S> {
    fn columns(&self) -> [u32; 2] {
        self.of.boards[0].unit(self.of.unit).columns
    }

    fn forget_bands(&mut self) {
        self.of.boards.reverse();
    }

    fn list(&mut self) -> [&[u64]; 2] {
        let lists = self.counter.list_whole(&self.of.boards[0].unit(self.of.unit));
        lists.each_ref().map(|list: &List<u64>| list.strict.values())
    }

    fn join(&mut self, tops: usize) -> u128 {
        let WordCounter { lists: [top, bottom], splitter, .. } = &mut self.counter;
        top.strict.set_len(tops.min(top.strict.len()));
        splitter.join(top, bottom).expect("nothing cancels it") / 2
    }
}
