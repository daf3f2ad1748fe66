//! Forsyth-Edwards Notation: `8/8/8/3Q4/1Q6/8/8/8`, for a board of any size.

use super::cells::{is_separator, tokens};
use super::error::{plural, quote};
use super::{Entry, Placement, ReadError, Sink, Span, new_board};
use crate::board::Board;

pub(super) fn starts_at(line: &str) -> bool {
    let field = fields(line).next().unwrap_or("");
    let is_fen = |c: char| c.is_ascii_digit() || "/pnbrqk".contains(c.to_ascii_lowercase());
    // With more ranks than a date has, a stray character is a slip and not a title.
    match field.matches('/').count() {
        0 => false,
        1 | 2 => field.chars().all(is_fen) && field.contains(|c| c != '/'),
        _ => field.contains(|c: char| c.is_ascii_digit()),
    }
}

/// The fields of a line, which may be a PGN tag: `[FEN "…"]`.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let line = line.trim_matches(|c| is_separator(c) || c == '[' || c == ']');
    tokens(line).skip_while(|&field| matches!(field, "FEN" | "FEN:" | "fen"))
}

/// One board a line.
pub(super) fn read(body: Span, sink: &mut Sink) -> Result<(), ReadError> {
    for (text, line) in body.text.lines().zip(body.line..) {
        let mut fields = fields(text);
        let Some(placement) = fields.next() else { continue };
        // The fields after the side to move say nothing about queens.
        if let Some(side) = fields.next().filter(|&side| side != "w" && side != "b") {
            let problem =
                format!("expected w or b after the FEN's placement, found {}", quote(side));
            return Err(ReadError::at(line, problem));
        }
        let mut board = new_board(placement.split('/').count(), line)?;
        for (row, rank) in placement.split('/').enumerate() {
            read_rank(rank, row, &mut board).map_err(|problem| {
                ReadError::at(line, format!("row {} of the FEN {problem}", row + 1))
            })?;
        }
        sink(Entry { line, placement: Placement::Board(board) })?;
    }
    Ok(())
}

fn read_rank(rank: &str, row: usize, board: &mut Board) -> Result<(), String> {
    let (mut width, mut gap) = (0usize, 0usize);
    for (offset, symbol) in rank.char_indices() {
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
                let symbol = quote(&rank[offset..offset + symbol.len_utf8()]);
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
