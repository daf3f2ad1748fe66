//! All that is deduced about a board before any search.

use super::error::SolveError;
use super::remainder::Remainder;
use super::stop::Stop;
use super::{matching, spread};
use crate::board::Board;

/// Pruning takes cubic time.
const MAX_SIZE_TO_PRUNE: usize = 256;

/// What is left of `board` to search, or `None` if it is already proved to have no solution.
pub(crate) fn reduce(board: &Board, stop: &Stop) -> Result<Option<Remainder>, SolveError> {
    if board.conflict().is_some() {
        return Ok(None);
    }
    let mut remainder = Remainder::of(board, stop)?;
    let size = remainder.size();
    let Some(owners) = matching::match_rows(&remainder.open, size, stop)? else { return Ok(None) };
    if size <= MAX_SIZE_TO_PRUNE {
        remainder.open = matching::prune(&remainder.open, &owners);
    }
    Ok(spread::diagonals_suffice(board, &remainder, stop)?.then_some(remainder))
}
