//! Counting by backtracking, which shares nothing with the plans or the solver, and so can check
//! them.

use queens_count::Unfinished;

use super::error::CountError;
use super::pool::{Jobs, Pool};
use crate::board::{Board, Square};
use crate::cancel::Cancel;

/// Each placement on this many rows is a job.
const OPENING_ROWS: usize = 3;
/// Fewer rows than this are searched in moments, and their count fits a `u64`.
const QUICK_ROWS: usize = 12;

/// The squares of the next row that the queens above it attack.
#[derive(Clone, Copy)]
struct Attacks {
    columns: u32,
    going_right: u32,
    going_left: u32,
}

impl Attacks {
    /// The attacks on the row below, for each free square among `allowed`.
    fn after_each(self, allowed: u32) -> impl Iterator<Item = Self> {
        let mut free = allowed & !(self.columns | self.going_right | self.going_left);
        std::iter::from_fn(move || {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            (queen != 0).then_some(Self {
                columns: self.columns | queen,
                going_right: (self.going_right | queen) << 1,
                going_left: (self.going_left | queen) >> 1,
            })
        })
    }
}

/// A placement on the first rows.
#[derive(Clone, Copy)]
struct Opening {
    attacks: Attacks,
    /// How many solutions each of its completions stands for.
    weight: u128,
}

impl Opening {
    const BLANK: Self =
        Self { attacks: Attacks { columns: 0, going_right: 0, going_left: 0 }, weight: 1 };

    fn after_each(self, allowed: u32) -> impl Iterator<Item = Self> {
        self.attacks.after_each(allowed).map(move |attacks| Self { attacks, ..self })
    }
}

/// Counts the empty board of at most 32 rows. The mirror halves the first row.
pub(super) fn count_empty(size: usize, pool: &Pool<'_>) -> Result<u128, CountError> {
    let rows = vec![((1u64 << size) - 1) as u32; size];
    let Some(below) = rows.get(1..) else { return count_from(vec![Opening::BLANK], &[], pool) };
    let left = Opening { weight: 2, ..Opening::BLANK }.after_each((1 << (size / 2)) - 1);
    let middle = Opening::BLANK.after_each((size as u32 % 2) << (size / 2));
    count_from(left.chain(middle).collect(), below, pool)
}

/// Counts a board of at most 32 rows.
pub(crate) fn count_board(board: &Board, pool: &Pool<'_>) -> Result<u128, CountError> {
    // A search from the top would find out too late what the queens below it attack.
    let is_open = |row: usize, column: usize| {
        let spares = |queen: Square| {
            let (down, across) = (queen.row().abs_diff(row), queen.column().abs_diff(column));
            (down, across) == (0, 0) || (down != 0 && across != 0 && down != across)
        };
        !board.is_blocked(row, column) && board.queens().all(spares)
    };
    let lines = 0..board.size();
    let mask = |row| lines.clone().map(|column| u32::from(is_open(row, column)) << column).sum();
    let rows: Vec<u32> = lines.clone().map(mask).collect();
    if rows.contains(&0) { Ok(0) } else { count_from(vec![Opening::BLANK], &rows, pool) }
}

/// Sums the weighted completions of the `openings`, on rows that have these masks of open columns.
fn count_from(
    mut openings: Vec<Opening>,
    rows: &[u32],
    pool: &Pool<'_>,
) -> Result<u128, CountError> {
    let (first, below) = rows.split_at(OPENING_ROWS.min(rows.len()));
    for &allowed in first {
        openings = openings.into_iter().flat_map(|opening| opening.after_each(allowed)).collect();
    }
    let count_opening = |job: u64| {
        let Opening { attacks, weight } = openings[job as usize];
        Ok(weight * complete(below, attacks, pool.cancel)?)
    };
    pool.sum(Jobs::light(openings.len()), |_| count_opening, &|_, _| {})
}

fn complete(rows: &[u32], attacks: Attacks, cancel: &Cancel) -> Result<u128, Unfinished> {
    if rows.len() < QUICK_ROWS {
        Ok(complete_quickly(rows, attacks.columns, attacks.going_right, attacks.going_left).into())
    } else if cancel.is_cancelled() {
        Err(Unfinished::Cancelled)
    } else {
        attacks.after_each(rows[0]).map(|attacks| complete(&rows[1..], attacks, cancel)).sum()
    }
}

/// Takes the attacks one by one, which keeps them in registers.
fn complete_quickly(rows: &[u32], columns: u32, going_right: u32, going_left: u32) -> u64 {
    let Some((&allowed, below)) = rows.split_first() else { return 1 };
    let attacks = Attacks { columns, going_right, going_left };
    let complete =
        |next: Attacks| complete_quickly(below, next.columns, next.going_right, next.going_left);
    attacks.after_each(allowed).map(complete).sum()
}
