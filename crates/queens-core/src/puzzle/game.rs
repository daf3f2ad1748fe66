//! A puzzle in play.

use core::mem::MaybeUninit;

use super::hint::Hint;
use super::history::{History, Move};
use crate::base::masks::bit;
use crate::board::DynBoard;
use crate::board::attack::lowest;
use crate::board::row::{Row, check_on};
use crate::error::Error;

/// A puzzle in play: the dealt queens, the player's queens and marks, and the last 32 moves.
///
/// Its size is chosen at run time, up to `CAPACITY`. It knows a solution, so from any position,
/// following its hints wins. No call makes a search.
///
/// ```
/// use queens_core::{Dealer, Hint, Level};
///
/// let mut dealer = Dealer::<8>::new(Level::Hard, 3);
/// let _ = dealer.finish();
/// let mut game = dealer.game().unwrap();
/// game.place(0, 5)?;
/// assert_eq!(game.hint(), Hint::Wrong { square: (0, 5) });
/// while game.follow(game.hint()) {}
/// assert!(game.is_solved());
/// # Ok::<(), queens_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Game<const CAPACITY: usize> {
    /// The position as hints see it: with every queen, and with each mark as a block.
    pub(crate) board: DynBoard<CAPACITY>,
    /// The squares with the player's queens and marks, and the free squares. Keeping the free ones
    /// here makes a frame of the display cheap, and takes no more room.
    pub(crate) players: [u32; CAPACITY],
    pub(crate) answer: [u8; CAPACITY],
    pub(crate) history: History,
}

// What the player has on a square, in the order in which a `Move` goes round.
const EMPTY: u8 = 0;
const QUEEN: u8 = 1;
const MARK: u8 = 2;

/// Subtraction on that circle of three.
const fn back(content: u8, steps: u8) -> u8 {
    content.wrapping_sub(steps).wrapping_add(if content < steps { 3 } else { 0 })
}

impl<const CAPACITY: usize> Game<CAPACITY> {
    /// Starts a game of your own `puzzle`, whose hints steer to the solution `columns`. For a dealt
    /// one, see [`Dealer::game`](crate::Dealer::game).
    ///
    /// # Errors
    ///
    /// Those of [`DynBoard::check`].
    pub const fn new(puzzle: DynBoard<CAPACITY>, columns: &[u8]) -> Result<Self, Error> {
        let mut place = MaybeUninit::uninit();
        Ok(*attempt!(Self::new_in(&mut place, &puzzle, columns)))
    }

    /// [`new`](Self::new), built in `place` with no copy on the stack.
    ///
    /// # Errors
    ///
    /// The same, and then `place` is as it was.
    pub const fn new_in<'a>(
        place: &'a mut MaybeUninit<Self>,
        puzzle: &DynBoard<CAPACITY>,
        columns: &[u8],
    ) -> Result<&'a mut Self, Error> {
        attempt!(check_on(puzzle.rows(), columns));
        Ok(place.write(Self::BLANK).start(puzzle, columns))
    }

    /// All zeros, so that it takes no flash.
    pub(crate) const BLANK: Self = Self {
        board: DynBoard::BLANK,
        players: [0; CAPACITY],
        answer: [0; CAPACITY],
        history: History::EMPTY,
    };

    pub(super) const fn start(&mut self, puzzle: &DynBoard<CAPACITY>, columns: &[u8]) -> &mut Self {
        self.board = *puzzle;
        let mut row = 0;
        while row < CAPACITY && row < columns.len() {
            self.answer[row] = columns[row];
            row += 1;
        }
        self.find_free_squares();
        self
    }

    /// Puts a queen on a square, even an attacked one, in place of any mark.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`], [`Error::Dealt`] or [`Error::Blocked`], and then nothing has changed.
    pub const fn place(&mut self, row: usize, column: usize) -> Result<(), Error> {
        self.play(row, column, QUEEN)
    }

    /// Puts a mark on a square, in place of any queen of the player's. It is the player's note that
    /// no queen goes there, and no part of the puzzle.
    ///
    /// # Errors
    ///
    /// Those of [`place`](Self::place).
    pub const fn mark(&mut self, row: usize, column: usize) -> Result<(), Error> {
        self.play(row, column, MARK)
    }

    /// Takes the player's queen or mark off a square, if it has one.
    ///
    /// # Errors
    ///
    /// Those of [`place`](Self::place).
    pub const fn clear(&mut self, row: usize, column: usize) -> Result<(), Error> {
        self.play(row, column, EMPTY)
    }

    /// Takes back the last move, and says whether there was one. A call that changed nothing was no
    /// move.
    pub const fn undo(&mut self) -> bool {
        let last = self.history.pop();
        if last.steps() != 0 {
            let (row, column) = last.square();
            self.set(row, column, back(self.content(row, column), last.steps()));
        }
        last.steps() != 0
    }

    /// Goes back to the puzzle as it was dealt, with no move to undo.
    pub const fn restart(&mut self) {
        let mut row = 0;
        while row < CAPACITY {
            self.board.rows[row].queens &= !self.players[row];
            self.board.rows[row].blocked &= !self.players[row];
            row += 1;
        }
        self.history = History::EMPTY;
        self.find_free_squares();
    }

    /// The number of rows.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.board.size()
    }

    /// Whether every row has a queen, and none attacks another. Any solution of the puzzle wins.
    #[must_use]
    pub const fn is_solved(&self) -> bool {
        self.board.is_solved()
    }

    /// All the queens of a row, as a mask with bit `c` for column `c`. Off the board, it is 0.
    #[must_use]
    pub const fn queens_in_row(&self, row: usize) -> u32 {
        self.row(row).0.queens
    }

    /// The queen of a row that was dealt, as a mask.
    #[must_use]
    pub const fn dealt_in_row(&self, row: usize) -> u32 {
        let (Row { queens, .. }, players) = self.row(row);
        queens & !players
    }

    /// The marks of a row, as a mask.
    #[must_use]
    pub const fn marks_in_row(&self, row: usize) -> u32 {
        let (Row { blocked, .. }, players) = self.row(row);
        blocked & players
    }

    /// The blocked squares of a row, as a mask. A dealer's puzzles have none.
    #[must_use]
    pub const fn blocked_in_row(&self, row: usize) -> u32 {
        let (Row { blocked, .. }, players) = self.row(row);
        blocked & !players
    }

    /// The free squares of a row, as a mask: those with no queen, mark, block or attacker.
    #[must_use]
    pub const fn free_in_row(&self, row: usize) -> u32 {
        let (Row { queens, blocked }, players) = self.row(row);
        players & !(queens | blocked)
    }

    /// The next step towards the solution: the first that applies of [`Hint::Solved`],
    /// [`Hint::Wrong`], [`Hint::Forced`], [`Hint::RuledOut`] and [`Hint::Reveal`].
    #[must_use]
    pub const fn hint(&self) -> Hint {
        if self.is_solved() {
            return Hint::Solved;
        }
        let (rows, mut row, mut missing) = (self.board.rows(), 0, None);
        while row < rows.len() && row < CAPACITY {
            let (Row { queens, blocked }, column) = (rows[row], self.answer[row] as usize);
            let wrong = queens & !bit(column) | blocked & bit(column);
            if wrong != 0 {
                return Hint::Wrong { square: (row, lowest(wrong)) };
            }
            if queens == 0 && missing.is_none() {
                missing = Some((row, column));
            }
            row += 1;
        }
        // The solution fits the position, so whatever follows from the position leads to it.
        match (self.board.deduce(true), missing) {
            (Hint::Open, Some(square)) => Hint::Reveal { square },
            (hint, _) => hint,
        }
    }

    /// Does as a hint says, in one move. It gives `false` if the hint names no move that can be made.
    pub const fn follow(&mut self, hint: Hint) -> bool {
        let ((row, column), content) = match hint {
            Hint::Wrong { square } => (square, EMPTY),
            Hint::Forced { square, .. } | Hint::Reveal { square } => (square, QUEEN),
            Hint::RuledOut { square, .. } => (square, MARK),
            _ => return false,
        };
        self.play(row, column, content).is_ok()
    }

    const fn row(&self, row: usize) -> (Row, u32) {
        if row < CAPACITY { (self.board.rows[row], self.players[row]) } else { (Row::EMPTY, 0) }
    }

    const fn play(&mut self, row: usize, column: usize, content: u8) -> Result<(), Error> {
        if row >= self.size() || column >= self.size() {
            return Err(Error::OffBoard { row, column });
        }
        let before = self.content(row, column);
        if before != EMPTY && self.row(row).1 & bit(column) == 0 {
            return Err(match before {
                QUEEN => Error::Dealt { row, column },
                _ => Error::Blocked { row, column },
            });
        }
        if before != content {
            self.history.push(Move::new(row, column, back(content, before)));
            self.set(row, column, content);
        }
        Ok(())
    }

    /// A dealt queen counts as a queen here, and a block as a mark.
    #[inline(never)]
    const fn content(&self, row: usize, column: usize) -> u8 {
        match self.row(row).0 {
            Row { queens, .. } if queens & bit(column) != 0 => QUEEN,
            Row { blocked, .. } if blocked & bit(column) != 0 => MARK,
            _ => EMPTY,
        }
    }

    const fn set(&mut self, row: usize, column: usize, content: u8) {
        if row < CAPACITY {
            let (Row { queens, blocked }, square) = (&mut self.board.rows[row], bit(column));
            (*queens, *blocked) = (*queens & !square, *blocked & !square);
            match content {
                QUEEN => *queens |= square,
                MARK => *blocked |= square,
                _ => {}
            }
            self.players[row] |= square;
            self.find_free_squares();
        }
    }

    pub(crate) const fn find_free_squares(&mut self) {
        let mut row = 0;
        while row < CAPACITY {
            let Row { queens, blocked } = self.board.rows[row];
            self.players[row] =
                self.players[row] & (queens | blocked) | self.board.free_in_row(row);
            row += 1;
        }
    }
}
