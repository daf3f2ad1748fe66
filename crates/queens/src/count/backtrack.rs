//! Counting by backtracking, which shares nothing with the join and so can check it.

use super::jobs::Jobs;
use super::{CountError, Counter};
use crate::Cancel;

/// Each placement on this many rows is a job.
const OPENING_ROWS: usize = 3;
/// Fewer rows than this are searched in moments, and their count fits a `u64`.
const QUICK_ROWS: usize = 12;

/// The squares of the next row that the queens above it attack.
#[derive(Clone, Copy, Default)]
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

impl Counter {
    /// Counts the empty board: the mirror halves the first row.
    pub(super) fn backtrack_empty(&self, size: usize) -> Result<u128, CountError> {
        let rows = vec![((1u64 << size) - 1) as u32; size];
        let Some(below) = rows.get(1..) else { return self.backtrack(&rows) };
        let left = Attacks::default().after_each((1 << (size / 2)) - 1).map(|attacks| (attacks, 2));
        let middle = Attacks::default().after_each((size as u32 % 2) << (size / 2));
        self.backtrack_from(left.chain(middle.map(|attacks| (attacks, 1))).collect(), below)
    }

    /// Counts a board given as a mask of allowed columns for each row.
    pub(super) fn backtrack(&self, rows: &[u32]) -> Result<u128, CountError> {
        self.backtrack_from(vec![(Attacks::default(), 1)], rows)
    }

    /// Sums the completions of each opening, times its weight.
    fn backtrack_from(
        &self,
        mut openings: Vec<(Attacks, u128)>,
        rows: &[u32],
    ) -> Result<u128, CountError> {
        let (first, rest) = rows.split_at(OPENING_ROWS.min(rows.len()));
        for &allowed in first {
            let extend = |(attacks, weight): (Attacks, u128)| {
                attacks.after_each(allowed).map(move |attacks| (attacks, weight))
            };
            openings = openings.into_iter().flat_map(extend).collect();
        }
        let count_opening = |job: u64| {
            let (attacks, weight) = openings[job as usize];
            weight * complete(rest, attacks, &self.cancel)
        };
        let jobs = Jobs { count: openings.len() as u64, batch: 1 };
        self.sum_jobs(jobs, || count_opening, &|_, _| {})
    }
}

fn complete(rows: &[u32], attacks: Attacks, cancel: &Cancel) -> u128 {
    if rows.len() < QUICK_ROWS {
        complete_quickly(rows, attacks.columns, attacks.going_right, attacks.going_left).into()
    } else if cancel.is_cancelled() {
        0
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
