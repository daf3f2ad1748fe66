//! Saved searches.

use core::mem::MaybeUninit;

use super::bytes::Reader;
use super::position;
use super::record::{self, Fit, Kind};
use crate::base::frame::Frame;
use crate::base::slice::prefix;
use crate::error::Error;
use crate::search::engine::Cursor;
use crate::search::{DynSearch, Search};

impl<const N: usize> Search<N> {
    /// The number of bytes that [`save`](Self::save) writes.
    pub const SAVED_LEN: usize = DynSearch::<N>::SAVED_LEN;

    /// Writes this search to the start of `bytes`, and says how many it took. They need no board
    /// beside them, and last as those of [`Board::save`](crate::Board::save) do.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooShort`], and then nothing is written.
    ///
    /// ```
    /// use queens_core::{Board, Search};
    ///
    /// let mut search = Search::new(Board::<8>::new());
    /// search.nth(49);
    /// let mut bytes = [0; Search::<8>::SAVED_LEN];
    /// search.save(&mut bytes)?;
    /// assert_eq!(Search::<8>::restore(&bytes)?.count(), 92 - 50);
    /// # Ok::<(), queens_core::Error>(())
    /// ```
    pub const fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        self.0.save(bytes)
    }

    /// The search that was saved at the start of `bytes`, which goes on from the very same step.
    ///
    /// # Errors
    ///
    /// Those of [`Board::restore`](crate::Board::restore).
    pub const fn restore(bytes: &[u8]) -> Result<Self, Error> {
        let (size, body) = attempt!(open(bytes, Fit::Exactly(N)));
        let mut search = Self(DynSearch::blank());
        search.0.read(size, body);
        Ok(search)
    }
}

impl<const CAPACITY: usize> DynSearch<CAPACITY> {
    /// The most bytes that [`save`](Self::save) writes.
    pub const SAVED_LEN: usize = Kind::Search.most::<CAPACITY>();

    /// Writes the same bytes as [`Search::save`], and says how many.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooShort`], and then nothing is written.
    pub const fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        write(&self.cursor, prefix(&self.frames, self.size), bytes)
    }

    /// The search, of any size up to `CAPACITY`, that was saved at the start of `bytes`.
    ///
    /// # Errors
    ///
    /// Those of [`DynBoard::restore`](crate::DynBoard::restore).
    pub const fn restore(bytes: &[u8]) -> Result<Self, Error> {
        let (size, body) = attempt!(open(bytes, Fit::UpTo(CAPACITY)));
        let mut search = Self::blank();
        search.read(size, body);
        Ok(search)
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
        let search = place.write(Self::blank());
        search.read(size, body);
        Ok(search)
    }

    const fn read(&mut self, size: u8, body: Reader<'_>) {
        self.size = size;
        position::read(size, body, &mut self.cursor, &mut self.frames);
    }
}

const fn write(cursor: &Cursor, frames: &[Frame], bytes: &mut [u8]) -> Result<usize, Error> {
    let mut writer = attempt!(record::begin(bytes, Kind::Search, frames.len() as u8));
    position::write(cursor, frames, &mut writer);
    Ok(record::end(writer))
}

const fn open(bytes: &[u8], fit: Fit) -> Result<(u8, Reader<'_>), Error> {
    let (size, body) = attempt!(record::open(bytes, Kind::Search, fit));
    let mut cursor = Cursor::DONE;
    let possible = position::read(size, body, &mut cursor, &mut []);
    if possible { Ok((size, body)) } else { Err(Error::Impossible) }
}
