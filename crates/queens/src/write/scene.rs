//! What a picture shows.

use crate::board::{Board, Solution, Square};

#[derive(Clone, Copy)]
pub(super) enum Mark {
    Blocked,
    /// A queen that a solution adds.
    Queen,
    /// A queen of the board.
    Given,
    /// A queen of the board that is attacked or on a blocked square.
    Conflict,
}

#[derive(Debug)]
pub(super) enum Scene<'a> {
    /// A solution, and perhaps the board that it solves.
    Solved(Solution, Option<&'a Board>),
    /// A board, and its conflicts in order.
    Position(Board, Vec<Square>),
}

impl Scene<'_> {
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Solved(solution, _) => solution.size(),
            Self::Position(board, _) => board.size(),
        }
    }

    fn board(&self) -> Option<&Board> {
        match self {
            Self::Solved(solution, board) => board.filter(|board| board.size() == solution.size()),
            Self::Position(board, _) => Some(board),
        }
    }

    pub(super) fn mark(&self, row: usize, column: usize) -> Option<Mark> {
        let is_given = self.board().is_some_and(|board| board.has_queen(row, column));
        match self {
            Self::Solved(solution, _) if solution.column(row) == Some(column) => {
                Some(if is_given { Mark::Given } else { Mark::Queen })
            }
            Self::Position(board, conflicts) if is_given => {
                let found = conflicts.binary_search(&Square::new((row, column), board.size()));
                Some(if found.is_ok() { Mark::Conflict } else { Mark::Given })
            }
            _ => self.board().filter(|board| board.is_blocked(row, column)).map(|_| Mark::Blocked),
        }
    }

    /// Every square with a mark: the blocked ones, and then the queens.
    pub(super) fn marks(&self) -> impl Iterator<Item = (Mark, usize, usize)> {
        let pair = |square: Square| (square.row(), square.column());
        let queens: Vec<_> = match self {
            Self::Solved(solution, _) => solution.columns().enumerate().collect(),
            Self::Position(board, _) => board.queens().map(pair).collect(),
        };
        let blocked = self.board().into_iter().flat_map(Board::blocked).map(pair);
        let queens = queens
            .into_iter()
            .filter_map(|(row, column)| Some((self.mark(row, column)?, row, column)));
        blocked.map(|(row, column)| (Mark::Blocked, row, column)).chain(queens)
    }

    /// As in chess, the bottom left square is dark.
    pub(super) fn is_dark(&self, row: usize, column: usize) -> bool {
        (self.size() + row + column) % 2 == 1
    }
}
