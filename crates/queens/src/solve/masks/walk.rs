//! The depth-first search below one position.

use std::sync::Arc;

use queens_core::Step;
use queens_count::with_best_features;

use super::lines::{Lines, Mask, Urgent};
use super::table::Table;
use crate::solve::search::Search;

pub(super) struct Walk<M, const LEN: usize> {
    table: Arc<Table<M, LEN>>,
    /// The queen of each row. None is undone: by the next solution, every stale one is overwritten.
    columns: Vec<u32>,
    /// The positions still to search, the deepest last.
    saved: Vec<Lines<M, LEN>>,
    weights: [f32; LEN],
    inverse_weights: [f32; LEN],
}

impl<M: Mask, const LEN: usize> Walk<M, LEN> {
    pub(super) fn new(table: Arc<Table<M, LEN>>, start: Lines<M, LEN>, columns: Vec<u32>) -> Self {
        Self {
            table,
            columns,
            saved: vec![start],
            weights: [1.0; LEN],
            inverse_weights: [1.0; LEN],
        }
    }

    #[inline(always)]
    fn run(&mut self, steps: &mut usize) -> Step<()> {
        let table: &Table<M, LEN> = &self.table;
        'positions: while *steps > 0 {
            let Some(mut lines) = self.saved.pop() else { return Step::Done };
            loop {
                *steps = steps.saturating_sub(1);
                let (line, forced) = match lines.urgent() {
                    Some(Urgent::Empty(line)) => {
                        self.weights[line] += 1.0;
                        self.inverse_weights[line] = self.weights[line].recip();
                        continue 'positions;
                    }
                    Some(Urgent::Forced(line)) => (line, true),
                    None => match lines.tightest(&self.inverse_weights) {
                        Some(line) => (line, false),
                        None => return Step::Found(()),
                    },
                };
                let square = table.square(line, lines.squares(line).trailing_zeros() as usize);
                let cell = table.cells[square];
                if !forced {
                    self.saved.push(lines);
                    cell.close(self.saved.last_mut().expect("it was just pushed"));
                }
                lines.keep(&table.spared[square]);
                self.columns[usize::from(cell.row)] = cell.column.into();
            }
        }
        Step::Paused
    }
}

impl<M: Mask, const LEN: usize> Search for Walk<M, LEN> {
    fn advance(&mut self, steps: &mut usize) -> Step<()> {
        with_best_features(
            #[inline(always)]
            || self.run(steps),
        )
    }

    fn columns(&self) -> &[u32] {
        &self.columns
    }
}
