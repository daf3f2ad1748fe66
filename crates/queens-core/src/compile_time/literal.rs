//! Boards written as text in the source.

use super::message::Message;
use crate::base::limits::{MAX_SIZE, require};
use crate::board::Board;

/// A [`Board`](crate::Board) drawn as text, and read by the compiler.
///
/// White space ends a row, and the number of rows is the size. A square is `.` if it is free, `Q`
/// with a queen, `#` or `*` if it is blocked, and `!` with both, so a board's `Display` reads back.
/// Any other character, or a row of the wrong length, is a compile error that says where it is.
///
/// ```
/// use queens_core::{Board, board};
///
/// const PUZZLE: Board<4> = board!("..Q. .... #... ....");
/// assert!(PUZZLE.has_queen(0, 2) && PUZZLE.is_blocked(2, 0));
///
/// let drawn = board!(
///     "..Q.
///      ....
///      *...
///      ...."
/// );
/// assert_eq!(drawn, PUZZLE);
/// ```
#[macro_export]
macro_rules! board {
    ($text:expr $(,)?) => {
        const { $crate::internal::parse_board::<{ $crate::internal::size_of_board($text) }>($text) }
    };
}

/// The size of the board in `text`. This is where any mistake stops the build.
#[must_use]
#[track_caller]
pub const fn size_of_board(text: &str) -> usize {
    let (mut size, mut rest) = (0, text.as_bytes());
    while let Some((row, after)) = next_row(rest) {
        (size, rest) = (size + 1, after);
        let mut column = 0;
        while column < row.len() {
            if marks(row[column]).is_none() {
                let mut message = about_row(size);
                message.text(", column ").number(column + 1).text(" has `");
                message.bytes(first_character(row.split_at(column).1));
                message.text("`, but a square is `.`, `Q`, `#`, `*` or `!`").stop();
            }
            column += 1;
        }
    }
    let (mut number, mut rest) = (0, text.as_bytes());
    while let Some((row, after)) = next_row(rest) {
        (number, rest) = (number + 1, after);
        if row.len() != size {
            let mut message = about_row(number);
            message.text(" has length ").number(row.len()).text(", but the number of rows is ");
            message.number(size).text(" (white space ends a row)").stop();
        }
    }
    require(size <= MAX_SIZE, "board!: a board has at most 32 rows");
    size
}

/// The board in `text`, which [`size_of_board`] has passed.
#[must_use]
pub const fn parse_board<const N: usize>(text: &str) -> Board<N> {
    let mut board = Board::new();
    let (mut index, mut rest) = (0, text.as_bytes());
    while let Some((row, after)) = next_row(rest) {
        let mut column = 0;
        while column < row.len() {
            if let Some((queen, blocked)) = marks(row[column]) {
                board.0.rows[index].queens |= (queen as u32) << column;
                board.0.rows[index].blocked |= (blocked as u32) << column;
            }
            column += 1;
        }
        (index, rest) = (index + 1, after);
    }
    board
}

/// Whether a square has a queen, and whether it is blocked.
const fn marks(square: u8) -> Option<(bool, bool)> {
    match square {
        b'.' => Some((false, false)),
        b'Q' => Some((true, false)),
        b'#' | b'*' => Some((false, true)),
        b'!' => Some((true, true)),
        _ => None,
    }
}

/// The first row of `text`, and what follows it.
const fn next_row(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let text = text.trim_ascii_start();
    let mut len = 0;
    while len < text.len() && !text[len].is_ascii_whitespace() {
        len += 1;
    }
    if len == 0 { None } else { Some(text.split_at(len)) }
}

const fn first_character(utf8: &[u8]) -> &[u8] {
    utf8.split_at(if utf8[0].is_ascii() { 1 } else { utf8[0].leading_ones() as usize }).0
}

const fn about_row(number: usize) -> Message {
    let mut message = Message::new();
    message.text("board!: row ").number(number);
    message
}
