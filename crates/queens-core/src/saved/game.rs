//! Saved games.

use core::mem::MaybeUninit;

use super::bytes::{Reader, Writer, mask_width};
use super::record::{self, Fit, Kind};
use crate::base::masks::{bit, first_columns};
use crate::base::slice::prefix;
use crate::board::row::Row;
use crate::error::Error;
use crate::puzzle::Game;
use crate::puzzle::history::{History, Move};
use crate::solution::check::check;

impl<const CAPACITY: usize> Game<CAPACITY> {
    /// The most bytes that [`save`](Self::save) writes.
    pub const SAVED_LEN: usize = Kind::Game.most::<CAPACITY>();

    /// Writes this game, with its moves, to the start of `bytes`, and says how many it took. They
    /// last as those of [`Board::save`](crate::Board::save) do.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooShort`], and then nothing is written.
    pub const fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        let (size, mut row) = (self.board.size, 0);
        let mut writer = attempt!(record::begin(bytes, Kind::Game, size));
        let mut columns = prefix(&self.answer, size);
        while let [column, below @ ..] = columns {
            writer.put(1, *column as u32);
            columns = below;
        }
        while row < size as usize {
            put_mask(&mut writer, size, self.dealt_in_row(row) | self.blocked_in_row(row));
            put_mask(&mut writer, size, self.queens_in_row(row));
            put_mask(&mut writer, size, self.marks_in_row(row));
            row += 1;
        }
        // With the oldest move first, a new one changes few bytes of an EEPROM.
        let (mut age, mut unused) = (bit(History::MOVES - 1), 0usize);
        while age != 0 {
            match self.history.get(age) {
                Move(0) => unused = unused.wrapping_add(2),
                Move(number) => writer.put(2, number as u32),
            }
            age >>= 1;
        }
        writer.put(unused, 0);
        Ok(record::end(writer))
    }

    /// The game, of any size up to `CAPACITY`, that was saved at the start of `bytes`.
    ///
    /// # Errors
    ///
    /// Those of [`DynBoard::restore`](crate::DynBoard::restore).
    pub const fn restore(bytes: &[u8]) -> Result<Self, Error> {
        let mut place = MaybeUninit::uninit();
        Ok(*attempt!(Self::restore_in(&mut place, bytes)))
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
        let (size, body) = attempt!(record::open(bytes, Kind::Game, Fit::UpTo(CAPACITY)));
        if !Self::read(size, body, None) {
            return Err(Error::Impossible);
        }
        let game = place.write(Self::BLANK);
        game.board.size = size;
        Self::read(size, body, Some(game));
        game.find_free_squares();
        Ok(game)
    }

    /// Fills the `game`, if there is one, and says whether the body is that of a real game.
    const fn read(size: u8, mut body: Reader<'_>, mut game: Option<&mut Self>) -> bool {
        let columns = body.take_bytes(size as usize);
        let (rows, mut row, mut faults) = (body, 0, 0);
        while row < columns.len() && row < CAPACITY {
            let fixed = take_mask(&mut body, size);
            let (queens, marks) = (take_mask(&mut body, size), take_mask(&mut body, size));
            // Every dealt queen is in the solution, and no blocked square is.
            faults |= fixed & (queens ^ bit(columns[row] as usize));
            faults |= marks & (fixed | queens);
            faults |= (fixed | queens | marks) & !first_columns(columns.len());
            if let Some(game) = &mut game {
                game.board.rows[row] = Row { queens, blocked: fixed & !queens | marks };
                (game.players[row], game.answer[row]) = (!fixed, columns[row]);
            }
            row += 1;
        }
        let (mut left, mut has_ended) = (History::MOVES, false);
        while left > 0 {
            let next = Move(body.take(2) as u16);
            if next.0 == 0 {
                has_ended = true;
            } else if has_ended || !is_possible(next, size, rows) {
                return false;
            } else if let Some(game) = &mut game {
                game.history.push(next);
            }
            left -= 1;
        }
        faults == 0 && check(columns).is_ok()
    }
}

/// Whether this is a move on a square that the player may change.
const fn is_possible(made: Move, size: u8, mut rows: Reader<'_>) -> bool {
    let (row, column) = made.square();
    rows.take_bytes(row * 3 * mask_width(size));
    let is_on_board = row < size as usize && column < size as usize;
    matches!(made.steps(), 1 | 2) && is_on_board && take_mask(&mut rows, size) & bit(column) == 0
}

// A copy of these two at each use would take much flash on AVR.
#[inline(never)]
const fn put_mask(writer: &mut Writer<'_>, size: u8, mask: u32) {
    writer.put(mask_width(size), mask);
}

#[inline(never)]
const fn take_mask(body: &mut Reader<'_>, size: u8) -> u32 {
    body.take(mask_width(size))
}
