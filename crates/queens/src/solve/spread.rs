//! Refuting boards that lack diagonals, or force their queens too far from the main ones.
//!
//! Call `r - c` and `r + c - (N - 1)` the *offsets* of a square's two diagonals. A solution uses
//! each row and column once, so the squares of all its offsets add up to `N (N² - 1) / 3`. Each
//! queen needs diagonals of its own, which puts a floor under that sum.

use super::error::SolveError;
use super::matching::Matching;
use super::remainder::Remainder;
use super::stop::Stop;
use crate::board::Board;
use crate::board::bits::BitMatrix;

/// With more open squares than this, matching the diagonals takes longer than solving usually does.
const MAX_SQUARES_TO_MATCH: usize = 1 << 21;

/// The parallel diagonals of a board, numbered from 0 so that the main one is `last`.
#[derive(Clone, Copy)]
struct Diagonals {
    /// The number of the board's last row.
    last: usize,
    are_rising: bool,
}

impl Diagonals {
    fn count(self) -> usize {
        2 * self.last + 1
    }

    fn through(self, row: usize, column: usize) -> usize {
        row + if self.are_rising { column } else { self.last - column }
    }

    /// The column in which `diagonal` meets `row`, if it does.
    fn column(self, diagonal: usize, row: usize) -> Option<usize> {
        let along = diagonal.checked_sub(row).filter(|&along| along <= self.last)?;
        Some(if self.are_rising { along } else { self.last - along })
    }

    fn squared_offset(self, diagonal: usize) -> u64 {
        (diagonal.abs_diff(self.last) as u64).pow(2)
    }

    /// The sum of the squared offsets of the first `queens` diagonals that `take` accepts, from the
    /// main one outward. `None` if it accepts fewer.
    fn nearest(
        self,
        mut queens: usize,
        stop: &Stop,
        mut take: impl FnMut(usize) -> bool,
    ) -> Result<Option<u64>, SolveError> {
        let pairs = (1..=self.last).flat_map(|offset| [self.last - offset, self.last + offset]);
        let (mut outward, mut sum) = ([self.last].into_iter().chain(pairs), 0);
        while queens > 0 {
            stop.poll()?;
            let Some(diagonal) = outward.next() else { return Ok(None) };
            if take(diagonal) {
                (queens, sum) = (queens - 1, sum + self.squared_offset(diagonal));
            }
        }
        Ok(Some(sum))
    }
}

/// `false` only if `board`, of which `remainder` is left, has no solution.
pub(super) fn diagonals_suffice(
    board: &Board,
    remainder: &Remainder,
    stop: &Stop,
) -> Result<bool, SolveError> {
    let Some(last) = board.size().checked_sub(1) else { return Ok(true) };
    let is_small = remainder.open.count() <= MAX_SQUARES_TO_MATCH;
    let floor = if is_small { floor_by_matching } else { floor_by_open_diagonals };
    let mut least = 0;
    for diagonals in [true, false].map(|are_rising| Diagonals { last, are_rising }) {
        let Some(floor) = floor(remainder, diagonals, stop)? else { return Ok(false) };
        let placed = board.queens().map(|queen| diagonals.through(queen.row(), queen.column()));
        least += floor + placed.map(|diagonal| diagonals.squared_offset(diagonal)).sum::<u64>();
    }
    let size = board.size() as u64;
    Ok(least <= size * (size * size - 1) / 3)
}

/// The least sum with which each row can have a diagonal of its own, or each column, whichever is
/// more. The sets of diagonals that can be matched form a matroid, so the greedy choice is the best.
fn floor_by_matching(
    remainder: &Remainder,
    diagonals: Diagonals,
    stop: &Stop,
) -> Result<Option<u64>, SolveError> {
    let size = remainder.size();
    let lines = || BitMatrix::new(diagonals.count(), size);
    let (mut rows, mut columns) = (lines()?, lines()?);
    for (row, column) in remainder.open.pairs() {
        let diagonal = diagonals.through(remainder.rows[row], remainder.columns[column]);
        rows.insert(diagonal, row);
        columns.insert(diagonal, column);
    }
    let floor = |lines| {
        let mut matching = Matching::new(lines, size);
        diagonals.nearest(size, stop, |diagonal| matching.add(diagonal))
    };
    Ok(floor(&rows)?.zip(floor(&columns)?).map(|(by_rows, by_columns)| by_rows.max(by_columns)))
}

/// A lower floor that is quick on any board: each queen takes a diagonal that has an open square.
fn floor_by_open_diagonals(
    remainder: &Remainder,
    diagonals: Diagonals,
    stop: &Stop,
) -> Result<Option<u64>, SolveError> {
    let mut renumbered = vec![None; remainder.board_size];
    for (index, &column) in remainder.columns.iter().enumerate() {
        renumbered[column] = Some(index);
    }
    diagonals.nearest(remainder.size(), stop, |diagonal| {
        remainder.rows.iter().enumerate().any(|(index, &row)| {
            let column = diagonals.column(diagonal, row).and_then(|column| renumbered[column]);
            column.is_some_and(|column| remainder.open.contains(index, column))
        })
    })
}
