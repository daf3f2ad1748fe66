//! Saved boards.

use core::mem::MaybeUninit;

use super::bytes::{Reader, mask_width};
use super::record::{self, Fit, Kind};
use crate::base::masks::first_columns;
use crate::board::row::Row;
use crate::board::{Board, DynBoard};
use crate::error::Error;

impl<const N: usize> Board<N> {
    /// The number of bytes that [`save`](Self::save) writes.
    pub const SAVED_LEN: usize = DynBoard::<N>::SAVED_LEN;

    /// Writes this board to the start of `bytes`, and says how many it took.
    ///
    /// The bytes have a version and a checksum. They are the same on every target, and every later
    /// version of this crate restores them.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooShort`], and then nothing is written.
    ///
    /// ```
    /// use queens_core::{Board, Error};
    ///
    /// let mut board = Board::<8>::new();
    /// board.place(3, 3)?;
    /// let mut bytes = [0; Board::<8>::SAVED_LEN];
    /// board.save(&mut bytes)?;
    /// assert_eq!(Board::restore(&bytes), Ok(board));
    ///
    /// bytes[9] ^= 1;
    /// assert_eq!(Board::<8>::restore(&bytes), Err(Error::Corrupted));
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        self.0.save(bytes)
    }

    /// The board that was saved at the start of `bytes`. Whatever follows it is ignored.
    ///
    /// # Errors
    ///
    /// [`Error::Erased`], [`Error::Truncated`], [`Error::Corrupted`], [`Error::LaterVersion`],
    /// [`Error::WrongKind`], [`Error::SavedSize`] or [`Error::Impossible`].
    pub const fn restore(bytes: &[u8]) -> Result<Self, Error> {
        let (size, body) = attempt!(open(bytes, Fit::Exactly(N)));
        let mut board = Self::new();
        read(size, body, &mut board.0.rows);
        Ok(board)
    }
}

impl<const CAPACITY: usize> DynBoard<CAPACITY> {
    /// The most bytes that [`save`](Self::save) writes.
    pub const SAVED_LEN: usize = Kind::Board.most::<CAPACITY>();

    /// Writes the same bytes as [`Board::save`], and says how many.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooShort`], and then nothing is written.
    pub const fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        write(self.rows(), bytes)
    }

    /// The board, of any size up to `CAPACITY`, that was saved at the start of `bytes`.
    ///
    /// # Errors
    ///
    /// Those of [`Board::restore`], with [`Error::TooLarge`] for a size that does not fit.
    pub const fn restore(bytes: &[u8]) -> Result<Self, Error> {
        let (size, body) = attempt!(open(bytes, Fit::UpTo(CAPACITY)));
        let mut board = Self::BLANK;
        board.size = size;
        read(size, body, &mut board.rows);
        Ok(board)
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
        let board = place.write(Self::BLANK);
        board.size = size;
        read(size, body, &mut board.rows);
        Ok(board)
    }
}

const fn write(mut rows: &[Row], bytes: &mut [u8]) -> Result<usize, Error> {
    let size = rows.len() as u8;
    let mut writer = attempt!(record::begin(bytes, Kind::Board, size));
    while let [row, rest @ ..] = rows {
        writer.put(mask_width(size), row.queens);
        writer.put(mask_width(size), row.blocked);
        rows = rest;
    }
    Ok(record::end(writer))
}

const fn open(bytes: &[u8], fit: Fit) -> Result<(u8, Reader<'_>), Error> {
    let (size, body) = attempt!(record::open(bytes, Kind::Board, fit));
    if read(size, body, &mut []) { Ok((size, body)) } else { Err(Error::Impossible) }
}

/// Fills as many `rows` as there are, and says whether every mark is on the board.
const fn read(size: u8, mut body: Reader<'_>, rows: &mut [Row]) -> bool {
    let (mut marked, mut index) = (0, 0);
    while index < size as usize {
        let row = Row { queens: body.take(mask_width(size)), blocked: body.take(mask_width(size)) };
        marked |= row.queens | row.blocked;
        if index < rows.len() {
            rows[index] = row;
        }
        index += 1;
    }
    marked & !first_columns(size as usize) == 0
}
