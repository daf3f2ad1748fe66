//! One position, for callers that walk the top of the tree themselves.

use std::sync::Arc;

use super::lines::{Lines, Mask};
use super::subtree::Subtree;
use super::table::Table;
use super::walk::Walk;
use crate::board::bits::{BitMatrix, ones};
use crate::solve::remainder::Remainder;
use crate::solve::search::Search;

#[derive(Clone)]
pub(super) struct Node<M, const LEN: usize> {
    table: Arc<Table<M, LEN>>,
    lines: Lines<M, LEN>,
    /// The column of the queen in each row that has one.
    columns: Vec<u32>,
}

impl<M: Mask, const LEN: usize> Node<M, LEN> {
    pub(super) fn root(remainder: &Remainder, open: &[(usize, usize)]) -> Box<dyn Subtree> {
        let table = Arc::new(Table::new(remainder, open));
        Box::new(Self { lines: table.start, columns: vec![0; table.size], table })
    }

    fn open_rows(&self) -> impl Iterator<Item = usize> {
        (0..self.table.size).filter(|&row| self.lines.0[row] != M::ZERO)
    }

    fn squares(&self, line: usize) -> impl Iterator<Item = usize> {
        ones(self.lines.squares(line), 0).map(move |bit| self.table.square(line, bit))
    }
}

impl<M: Mask, const LEN: usize> Subtree for Node<M, LEN> {
    fn rows_left(&self) -> usize {
        self.open_rows().count()
    }

    fn first_row(&self) -> Option<usize> {
        self.open_rows().next()
    }

    fn tightest_line(&self) -> Option<usize> {
        self.lines.tightest(&[1.0; LEN])
    }

    fn choices(&self, line: usize) -> usize {
        self.lines.squares(line).count_ones() as usize
    }

    fn child(&self, line: usize, choice: usize) -> Box<dyn Subtree> {
        let square = self.squares(line).nth(choice).expect("the line has that many choices");
        let cell = self.table.cells[square];
        let mut child = self.clone();
        child.lines.keep(&self.table.spared[square]);
        child.columns[usize::from(cell.row)] = cell.column.into();
        Box::new(child)
    }

    fn open_squares(&self) -> BitMatrix {
        let mut open = BitMatrix::small(self.rows_left(), self.table.size);
        for (index, row) in self.open_rows().enumerate() {
            for square in self.squares(row) {
                open.insert(index, self.table.cells[square].column.into());
            }
        }
        open
    }

    fn search(&self) -> Box<dyn Search + Send + Sync> {
        Box::new(Walk::new(self.table.clone(), self.lines, self.columns.clone()))
    }
}
