//! What is left of a board once its placed queens, and all that they attack, are taken out.

use super::error::SolveError;
use super::stop::Stop;
use crate::board::bits::BitMatrix;
use crate::board::{Board, Solution};

/// The rows and columns that lack a queen, renumbered from 0, and the squares open among them.
pub(crate) struct Remainder {
    /// The size of the whole board.
    pub(crate) board_size: usize,
    /// The board's number for each row.
    pub(crate) rows: Vec<usize>,
    /// The board's number for each column.
    pub(crate) columns: Vec<usize>,
    pub(crate) open: BitMatrix,
    /// The column of the placed queen in each row of the board, and 0 in the other rows.
    placed: Vec<u32>,
}

impl Remainder {
    /// What is left of a `board` whose queens are not in conflict.
    pub(crate) fn of(board: &Board, stop: &Stop) -> Result<Self, SolveError> {
        let size = board.size();
        let mut placed = vec![0; size];
        let (mut row_taken, mut column_taken) = (vec![false; size], vec![false; size]);
        let mut diagonal_taken = vec![false; diagonal_count(size)];
        for (row, column) in board.queens().map(|queen| (queen.row(), queen.column())) {
            placed[row] = column as u32;
            (row_taken[row], column_taken[column]) = (true, true);
            diagonals(size, row, column).into_iter().for_each(|line| diagonal_taken[line] = true);
        }
        let rows: Vec<_> = (0..size).filter(|&row| !row_taken[row]).collect();
        let columns: Vec<_> = (0..size).filter(|&column| !column_taken[column]).collect();

        let mut open = BitMatrix::new(rows.len(), columns.len())?;
        for (new_row, &row) in rows.iter().enumerate() {
            stop.poll()?;
            for (new_column, &column) in columns.iter().enumerate() {
                let [rising, falling] = diagonals(size, row, column);
                let attacked = diagonal_taken[rising] | diagonal_taken[falling];
                open.insert_if(!(attacked | board.is_blocked(row, column)), new_row, new_column);
            }
        }
        Ok(Self { board_size: size, rows, columns, open, placed })
    }

    /// The number of rows, and of columns.
    pub(crate) fn size(&self) -> usize {
        self.rows.len()
    }

    /// The two diagonals through a square, each below [`diagonal_count`](Self::diagonal_count).
    #[inline]
    pub(crate) fn diagonals(&self, row: usize, column: usize) -> [usize; 2] {
        diagonals(self.board_size, self.rows[row], self.columns[column])
    }

    pub(crate) fn diagonal_count(&self) -> usize {
        diagonal_count(self.board_size)
    }

    /// Joins the placed queens to those that a search found, and checks the result.
    pub(crate) fn solution(&self, board: &Board, found: &[u32]) -> Solution {
        let mut columns = self.placed.clone();
        for (&row, &column) in self.rows.iter().zip(found) {
            columns[row] = self.columns[column as usize] as u32;
        }
        let solution = Solution::checked(columns).expect("a search keeps its queens apart");
        board.check(&solution).expect("a search keeps to its board");
        solution
    }
}

/// Numbers the rising diagonals of a board, and then the falling ones.
#[inline]
pub(crate) fn diagonals(size: usize, row: usize, column: usize) -> [usize; 2] {
    [row + column, 3 * size + row - column]
}

pub(crate) fn diagonal_count(size: usize) -> usize {
    4 * size
}
