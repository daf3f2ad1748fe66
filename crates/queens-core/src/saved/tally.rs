//! Saved counts.

use core::mem::MaybeUninit;

use super::bytes::Reader;
use super::position;
use super::record::{self, Fit, Kind};
use crate::base::frame::Frame;
use crate::base::slice::prefix;
use crate::count::counting::Counting;
use crate::count::edge_opening::Opening;
use crate::count::tally::{DynTally, Tally};
use crate::error::Error;

/// In place of the number of openings begun, for a board that is not empty and so has none.
const NO_OPENINGS: u8 = 0xFF;

impl<const N: usize> Tally<N> {
    /// The number of bytes that [`save`](Self::save) writes.
    pub const SAVED_LEN: usize = DynTally::<N>::SAVED_LEN;

    /// Writes this count to the start of `bytes`, and says how many it took. They need no board
    /// beside them, and last as those of [`Board::save`](crate::Board::save) do.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooShort`], and then nothing is written.
    ///
    /// ```
    /// use queens_core::{Board, Tally};
    ///
    /// let mut tally = Tally::new(Board::<8>::new());
    /// assert_eq!(tally.advance(500), None);
    /// let mut bytes = [0; Tally::<8>::SAVED_LEN];
    /// tally.save(&mut bytes)?;
    /// assert_eq!(Tally::<8>::restore(&bytes)?.advance(1000), Some(92));
    /// # Ok::<(), queens_core::Error>(())
    /// ```
    pub const fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        self.0.save(bytes)
    }

    /// The count that was saved at the start of `bytes`, which goes on from the very same step.
    ///
    /// # Errors
    ///
    /// Those of [`Board::restore`](crate::Board::restore).
    pub const fn restore(bytes: &[u8]) -> Result<Self, Error> {
        let (size, body) = attempt!(open(bytes, Fit::Exactly(N)));
        let mut tally = Self(DynTally::blank());
        tally.0.read(size, body);
        Ok(tally)
    }

    /// [`restore`](Self::restore), built in `place` with no copy on the stack.
    ///
    /// # Errors
    ///
    /// The same, and then `place` is as it was.
    pub const fn restore_in<'a>(
        place: &'a mut MaybeUninit<Self>,
        bytes: &[u8],
    ) -> Result<&'a mut Self, Error> {
        let (size, body) = attempt!(open(bytes, Fit::Exactly(N)));
        let tally = place.write(Self(DynTally::blank()));
        tally.0.read(size, body);
        Ok(tally)
    }
}

impl<const CAPACITY: usize> DynTally<CAPACITY> {
    /// The most bytes that [`save`](Self::save) writes.
    pub const SAVED_LEN: usize = Kind::Tally.most::<CAPACITY>();

    /// Writes the same bytes as [`Tally::save`], and says how many.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooShort`], and then nothing is written.
    pub const fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        write(&self.counting, prefix(&self.frames, self.size), bytes)
    }

    /// The count, of any size up to `CAPACITY`, that was saved at the start of `bytes`.
    ///
    /// # Errors
    ///
    /// Those of [`DynBoard::restore`](crate::DynBoard::restore).
    pub const fn restore(bytes: &[u8]) -> Result<Self, Error> {
        let (size, body) = attempt!(open(bytes, Fit::UpTo(CAPACITY)));
        let mut tally = Self::blank();
        tally.read(size, body);
        Ok(tally)
    }

    /// [`restore`](Self::restore), built in `place` with no copy on the stack.
    ///
    /// # Errors
    ///
    /// The same, and then `place` is as it was.
    pub const fn restore_in<'a>(
        place: &'a mut MaybeUninit<Self>,
        bytes: &[u8],
    ) -> Result<&'a mut Self, Error> {
        let (size, body) = attempt!(open(bytes, Fit::UpTo(CAPACITY)));
        let tally = place.write(Self::blank());
        tally.read(size, body);
        Ok(tally)
    }

    const fn read(&mut self, size: u8, body: Reader<'_>) {
        self.size = size;
        read(size, body, &mut self.counting, &mut self.frames);
    }
}

const fn write(counting: &Counting, frames: &[Frame], bytes: &mut [u8]) -> Result<usize, Error> {
    let mut writer = attempt!(record::begin(bytes, Kind::Tally, frames.len() as u8));
    writer.put(4, counting.sum as u32);
    writer.put(4, (counting.sum >> 32) as u32);
    writer.put(1, if counting.end == 0 { NO_OPENINGS } else { counting.next } as u32);
    position::write(&counting.cursor, frames, &mut writer);
    Ok(record::end(writer))
}

const fn open(bytes: &[u8], fit: Fit) -> Result<(u8, Reader<'_>), Error> {
    let (size, body) = attempt!(record::open(bytes, Kind::Tally, fit));
    let possible = read(size, body, &mut Counting::openings(0, 0), &mut []);
    if possible { Ok((size, body)) } else { Err(Error::Impossible) }
}

/// Fills `counting` and as many `frames` as there are, and says whether the count is possible.
const fn read(
    size: u8,
    mut body: Reader<'_>,
    counting: &mut Counting,
    frames: &mut [Frame],
) -> bool {
    let sum = body.take(4) as u64 | (body.take(4) as u64) << 32;
    match body.take(1) as u8 {
        NO_OPENINGS => *counting = Counting::openings(0, 0),
        // Before the first opening, nothing is counted and there is no search.
        0 if sum == 0 && matches!(body.0, [0, ..]) => *counting = Counting::openings(0, u8::MAX),
        0 => return false,
        begun => {
            let Some(opening) = Opening::nth(size, begun - 1) else { return false };
            *counting = Counting { opening, ..Counting::openings(begun, u8::MAX) };
        }
    }
    counting.sum = sum;
    position::read(size, body, &mut counting.cursor, frames)
}
