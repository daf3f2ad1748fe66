//! For each open square, what a queen there leaves open.

use super::lines::{Lines, Mask};
use crate::solve::remainder::Remainder;

/// An open square, and its bit on each of its two lines.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) row: u8,
    pub(super) column: u8,
    /// (line, bit) on its row, and on its column.
    bits: [(u8, u8); 2],
}

impl Cell {
    #[inline(always)]
    pub(super) fn close<M: Mask, const LEN: usize>(self, lines: &mut Lines<M, LEN>) {
        for (line, bit) in self.bits {
            lines.close(line.into(), bit.into());
        }
    }
}

/// The fixed part of a search. Squares go by their index in `cells` and `spared`.
pub(super) struct Table<M, const LEN: usize> {
    /// The number of rows.
    pub(super) size: usize,
    pub(super) start: Lines<M, LEN>,
    pub(super) cells: Vec<Cell>,
    pub(super) spared: Vec<Lines<M, LEN>>,
    /// The square of each bit of each line.
    squares: Vec<u16>,
}

impl<M: Mask, const LEN: usize> Table<M, LEN> {
    /// Gives bits to the `open` squares of `remainder`, in that order.
    pub(super) fn new(remainder: &Remainder, open: &[(usize, usize)]) -> Self {
        let size = remainder.size();
        let mut start = Lines([M::ZERO; LEN]);
        start.0[..2 * size].fill(M::ONE);
        let mut squares = vec![0; LEN * M::BITS];
        let mut cells = Vec::with_capacity(open.len());
        for (square, &(row, column)) in open.iter().enumerate() {
            let bits = [row, size + column].map(|line| {
                let bit = start.0[line].ones() as usize;
                start.0[line] = start.0[line] | M::ONE << bit;
                squares[line * M::BITS + bit] = square as u16;
                (line as u8, bit as u8)
            });
            cells.push(Cell { row: row as u8, column: column as u8, bits });
        }

        // A queen spares what each of its row, its column and its two diagonals spares.
        let rays = |&(row, column): &(usize, usize)| {
            let [rising, falling] = remainder.diagonals(row, column);
            [row, size + column, 2 * size + rising, 2 * size + falling]
        };
        let mut spared_by_ray = vec![None; 2 * size + remainder.diagonal_count()];
        for (square, cell) in open.iter().zip(&cells) {
            for ray in rays(square) {
                cell.close(spared_by_ray[ray].get_or_insert_with(|| Box::new(start)));
            }
        }
        let spared = open.iter().map(|square @ &(row, column)| {
            let mut spared = start;
            rays(square).iter().flat_map(|&ray| &spared_by_ray[ray]).for_each(|by| spared.keep(by));
            (spared.0[row], spared.0[size + column]) = (M::ZERO, M::ZERO);
            spared
        });
        Self { size, start, cells, spared: spared.collect(), squares }
    }

    #[inline(always)]
    pub(super) fn square(&self, line: usize, bit: usize) -> usize {
        self.squares[line * M::BITS + bit].into()
    }
}
