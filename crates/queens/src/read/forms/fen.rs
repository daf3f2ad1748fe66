//! Forsyth-Edwards Notation: `8/8/8/3Q4/1Q6/8/8/8`, for a board of any size.

use super::entry::new_board;
use crate::board::Board;
use crate::read::error::{ReadError, plural, quote};
use crate::read::text::row::Row;
use crate::read::text::scan::offset;
use crate::read::text::tokens::tokens;

/// The part of `text` that is the fields of a FEN, which are six at most.
pub(super) fn fields(text: &str) -> &str {
    let is_field = |&(at, field): &(usize, &str)| match at {
        0 | 1 => true,
        2 => field.chars().all(|c| "-KQkq".contains(c)),
        3 => matches!(field.as_bytes(), b"-" | [b'a'..=b'z', b'1'..=b'9']),
        _ => at < 6 && field.parse::<u32>().is_ok(),
    };
    let last = tokens(text).enumerate().take_while(is_field).last();
    last.map_or(text, |(_, last)| &text[..offset(last, text) + last.len()])
}

pub(super) fn read(&Row { text, line, .. }: &Row) -> Result<Board, ReadError> {
    let mut fields = tokens(text);
    let placement = fields.next().unwrap_or("");
    // The fields after the side to move say nothing about queens.
    let side = fields.next().filter(|&side| side != "w" && side != "b");
    if let Some(other) = side.or(fields.find(|field| field.contains('/'))) {
        let problem = format!("expected w or b after the FEN's placement, found {}", quote(other));
        return Err(ReadError::at(line, problem));
    }
    let mut board = new_board(placement.split('/').count(), line)?;
    for (row, rank) in placement.split('/').enumerate() {
        read_rank(rank, row, &mut board).map_err(|problem| {
            ReadError::at(line, format!("row {} of the FEN {problem}", row + 1))
        })?;
    }
    Ok(board)
}

fn read_rank(rank: &str, row: usize, board: &mut Board) -> Result<(), String> {
    let (mut width, mut gap) = (0usize, 0usize);
    for symbol in rank.chars() {
        match (symbol, symbol.to_digit(10)) {
            (_, Some(digit)) if digit > 0 || gap > 0 => {
                gap = gap.saturating_mul(10).saturating_add(digit as usize);
            }
            ('Q' | 'q', _) => {
                let column = width.saturating_add(std::mem::take(&mut gap));
                // A queen beyond the edge is left for the error below.
                let _ = board.place(row, column);
                width = column.saturating_add(1);
            }
            _ => {
                let symbol = quote(&symbol.to_string());
                return Err(format!("has {symbol}, which is neither a queen nor a run of squares"));
            }
        }
    }
    match width.saturating_add(gap) {
        width if width == board.size() => Ok(()),
        usize::MAX => Err("is far too long".to_owned()),
        width => {
            let (squares, rows) = (plural(width, "square"), plural(board.size(), "row"));
            Err(format!("has {squares}, but the FEN has {rows}"))
        }
    }
}
