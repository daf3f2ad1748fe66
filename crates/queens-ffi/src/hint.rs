//! Reading a position: its free squares, and what follows from it.

use queens_core::Line;

use crate::board::Board;
use crate::pointers::answer;
use crate::state::State;
use crate::status::Status::{self, *};

/// What a hint says. Later versions may add to these.
pub type HintKind = u8;

/// The queens on the square and on the other square attack each other.
pub const QUEENS_HINT_CONFLICT: HintKind = 1;
/// The queen on the square stands on a block.
pub const QUEENS_HINT_ON_BLOCK: HintKind = 2;
/// Every row has its queen.
pub const QUEENS_HINT_SOLVED: HintKind = 3;
/// The line has no queen and no free square, so the board has no solution.
pub const QUEENS_HINT_DEAD: HintKind = 4;
/// The square is the line's only free one: place a queen there.
pub const QUEENS_HINT_FORCED: HintKind = 5;
/// A queen on the square would leave the line no free square: block or mark it.
pub const QUEENS_HINT_RULED_OUT: HintKind = 6;
/// Nothing follows without trial. A `queens_solver` can go on from here.
pub const QUEENS_HINT_OPEN: HintKind = 7;
/// The player's queen or mark on the square is against the game's solution: clear the square.
pub const QUEENS_HINT_WRONG: HintKind = 8;
/// Nothing follows without trial, so the game gives away that a queen goes on the square.
pub const QUEENS_HINT_REVEAL: HintKind = 9;

/// A hint. The fields that its kind does not speak of are 0.
#[repr(C)]
pub struct Hint {
    kind: HintKind,
    /// The square.
    row: u8,
    column: u8,
    /// The other square, which is the later in reading order.
    other_row: u8,
    other_column: u8,
    /// The line is the column of this number if `line_is_column` is 1, and else the row.
    line: u8,
    line_is_column: u8,
}

/// Sets bit `c` of `mask` for each free square (`row`, `c`): one with no queen, block or attacker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_free_in_row(
    board: *const Board,
    row: usize,
    mask: *mut u32,
) -> Status {
    let work = || match unsafe { Board::get(board) }? {
        board if row < board.size() => Ok(board.free_in_row(row)),
        _ => Err(QUEENS_ERROR_OFF_BOARD),
    };
    unsafe { answer(mask, work) }
}

/// Says what is wrong with the position, or else the next thing that follows from it.
///
/// The hint is the first that applies, from `QUEENS_HINT_CONFLICT` to `QUEENS_HINT_OPEN`. It reasons
/// from the queens as they stand, right or wrong. To help a player, use a `queens_game`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_board_hint(board: *const Board, hint: *mut Hint) -> Status {
    unsafe { answer(hint, || Ok(Board::get(board)?.hint().into())) }
}

impl Hint {
    /// As much of the core's hint as it takes to follow it.
    pub(crate) fn to_follow(&self) -> queens_core::Hint {
        use queens_core::Hint::*;
        let square = (self.row.into(), self.column.into());
        match self.kind {
            QUEENS_HINT_WRONG => Wrong { square },
            QUEENS_HINT_FORCED | QUEENS_HINT_REVEAL => Reveal { square },
            QUEENS_HINT_RULED_OUT => RuledOut { square, line: Line::Row(0) },
            _ => Open,
        }
    }
}

impl From<queens_core::Hint> for Hint {
    fn from(hint: queens_core::Hint) -> Self {
        use queens_core::Hint::*;
        const NONE: (usize, usize) = (0, 0);
        let (kind, square, other, line) = match hint {
            Conflict { first, second } => (QUEENS_HINT_CONFLICT, first, second, Line::Row(0)),
            OnBlock { square } => (QUEENS_HINT_ON_BLOCK, square, NONE, Line::Row(0)),
            Solved => (QUEENS_HINT_SOLVED, NONE, NONE, Line::Row(0)),
            Dead { line } => (QUEENS_HINT_DEAD, NONE, NONE, line),
            Forced { square, line } => (QUEENS_HINT_FORCED, square, NONE, line),
            RuledOut { square, line } => (QUEENS_HINT_RULED_OUT, square, NONE, line),
            Wrong { square } => (QUEENS_HINT_WRONG, square, NONE, Line::Row(0)),
            Reveal { square } => (QUEENS_HINT_REVEAL, square, NONE, Line::Row(0)),
            _ => (QUEENS_HINT_OPEN, NONE, NONE, Line::Row(0)),
        };
        let (Line::Row(number) | Line::Column(number)) = line;
        Self {
            kind,
            row: square.0 as u8,
            column: square.1 as u8,
            other_row: other.0 as u8,
            other_column: other.1 as u8,
            line: number as u8,
            line_is_column: matches!(line, Line::Column(_)).into(),
        }
    }
}
