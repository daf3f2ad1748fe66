//! A puzzle in play.

use core::ffi::c_int;

use queens_core::Error;

use crate::QUEENS_MAX_SIZE;
use crate::board::Board;
use crate::hint::Hint;
use crate::pointers::{answer, input_columns};
use crate::state::State;
use crate::status::Status::{self, *};

/// cbindgen:ignore
pub(crate) type CoreGame = queens_core::Game<QUEENS_MAX_SIZE>;

/// The size of a `queens_game`, in words of 8 bytes.
pub const QUEENS_GAME_WORDS: usize = 7 + (13 * QUEENS_MAX_SIZE + 7) / 8;

/// A puzzle in play: the dealt queens, the player's queens and marks, and the last 32 moves.
#[repr(C)]
pub struct Game {
    opaque: [u64; QUEENS_GAME_WORDS],
}

impl State for Game {
    type Value = CoreGame;
    const TAG: u32 = u32::from_be_bytes(*b"Qgme");
}

/// Starts a game of your own `puzzle`, whose hints steer to the solution in `columns`.
///
/// That is checked as by `queens_board_check`. For a dealt puzzle, use `queens_dealer_game`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_init(
    game: *mut Game,
    puzzle: *const Board,
    columns: *const u8,
    size: usize,
) -> Status {
    Status::of(|| {
        let (puzzle, columns) = unsafe { (Board::get(puzzle)?, input_columns(columns, size)?) };
        unsafe { Game::init(game, |place| Ok(CoreGame::new_in(place, puzzle, columns)?)) }
    })
}

/// Puts a queen on a square, even an attacked one, in place of any mark.
///
/// Any move on a dealt queen gives `QUEENS_ERROR_DEALT`, and on a block `QUEENS_ERROR_BLOCKED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_place(game: *mut Game, row: usize, column: usize) -> Status {
    unsafe { play(game, row, column, CoreGame::place) }
}

/// Puts a mark on a square, in place of any queen. It is the player's note that none goes there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_mark(game: *mut Game, row: usize, column: usize) -> Status {
    unsafe { play(game, row, column, CoreGame::mark) }
}

/// Takes the player's queen or mark off a square. It is no error if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_clear(game: *mut Game, row: usize, column: usize) -> Status {
    unsafe { play(game, row, column, CoreGame::clear) }
}

/// Takes back the last move. Returns `QUEENS_DONE` if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_undo(game: *mut Game) -> Status {
    Status::of(|| Ok(moved(unsafe { Game::get_mut(game) }?.undo())))
}

/// Goes back to the puzzle as it was dealt, with no move to undo.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_restart(game: *mut Game) -> Status {
    Status::of(|| {
        unsafe { Game::get_mut(game) }?.restart();
        Ok(QUEENS_OK)
    })
}

/// Gives the number of rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_size(game: *const Game, size: *mut usize) -> Status {
    unsafe { answer(size, || Ok(Game::get(game)?.size())) }
}

/// Sets `yes` to 1 if every row has a queen and none attacks another, and else to 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_is_solved(game: *const Game, yes: *mut c_int) -> Status {
    unsafe { answer(yes, || Ok(Game::get(game)?.is_solved().into())) }
}

/// Sets bit `c` of `mask` for each queen on a square (`row`, `c`), whether dealt or placed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_queens_in_row(
    game: *const Game,
    row: usize,
    mask: *mut u32,
) -> Status {
    unsafe { in_row(game, row, mask, CoreGame::queens_in_row) }
}

/// The same for the queen that was dealt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_dealt_in_row(
    game: *const Game,
    row: usize,
    mask: *mut u32,
) -> Status {
    unsafe { in_row(game, row, mask, CoreGame::dealt_in_row) }
}

/// The same for the marks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_marks_in_row(
    game: *const Game,
    row: usize,
    mask: *mut u32,
) -> Status {
    unsafe { in_row(game, row, mask, CoreGame::marks_in_row) }
}

/// The same for the blocked squares. A dealer's puzzles have none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_blocked_in_row(
    game: *const Game,
    row: usize,
    mask: *mut u32,
) -> Status {
    unsafe { in_row(game, row, mask, CoreGame::blocked_in_row) }
}

/// The same for the free squares: those with no queen, mark, block or attacker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_free_in_row(
    game: *const Game,
    row: usize,
    mask: *mut u32,
) -> Status {
    unsafe { in_row(game, row, mask, CoreGame::free_in_row) }
}

/// Gives the next step towards the solution. From any position, following these hints wins.
///
/// It is the first that applies of `QUEENS_HINT_SOLVED`, `_WRONG`, `_FORCED`, `_RULED_OUT` and
/// `_REVEAL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_hint(game: *const Game, hint: *mut Hint) -> Status {
    unsafe { answer(hint, || Ok(Game::get(game)?.hint().into())) }
}

/// Does as a hint says, in one move. Returns `QUEENS_DONE` if it names no move that can be made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_game_follow(game: *mut Game, hint: *const Hint) -> Status {
    Status::of(|| {
        let hint = unsafe { hint.as_ref() }.ok_or(QUEENS_ERROR_NULL)?;
        Ok(moved(unsafe { Game::get_mut(game) }?.follow(hint.to_follow())))
    })
}

fn moved(yes: bool) -> Status {
    if yes { QUEENS_OK } else { QUEENS_DONE }
}

// This and `play` are shared, as a copy in each caller would take much flash on AVR.
#[inline(never)]
unsafe fn in_row(
    game: *const Game,
    row: usize,
    mask: *mut u32,
    read: fn(&CoreGame, usize) -> u32,
) -> Status {
    let work = || match unsafe { Game::get(game) }? {
        game if row < game.size() => Ok(read(game, row)),
        _ => Err(QUEENS_ERROR_OFF_BOARD),
    };
    unsafe { answer(mask, work) }
}

#[inline(never)]
unsafe fn play(
    game: *mut Game,
    row: usize,
    column: usize,
    make: fn(&mut CoreGame, usize, usize) -> Result<(), Error>,
) -> Status {
    unsafe { Game::change(game, |game| make(game, row, column)) }
}
