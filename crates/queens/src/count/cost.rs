//! Rough times, in nanoseconds, for counting a board by search and by the join.
//!
//! Sizes of trees come from Knuth's method: a random descent stands for as many positions as the
//! product of the choices that it passed. The constants were fitted on an AMD Zen 4 with AVX-512.
//! They only choose between two exact methods, so an error costs time and nothing else.

use fastrand::Rng;
use queens_count::Units;
use queens_count::halves::{MaskedBoard, OpenRow};

use crate::board::bits::ones;
use crate::solve::masks::Subtree;

const DESCENTS: usize = 200;

pub(super) fn of_search(tree: &dyn Subtree) -> f64 {
    const PER_POSITION: f64 = 35.0;
    let mut rng = Rng::with_seed(0);
    let mut positions = 0.0;
    for _ in 0..DESCENTS {
        let (mut below, mut peers) = (None::<Box<dyn Subtree>>, 1.0);
        loop {
            let position = below.as_deref().unwrap_or(tree);
            let Some(line) = position.tightest_line() else { break };
            let choices @ 1.. = position.choices(line) else { break };
            peers *= choices as f64;
            positions += peers;
            below = Some(position.child(line, rng.usize(..choices)));
        }
    }
    PER_POSITION * positions / DESCENTS as f64
}

pub(super) fn of_join(board: &MaskedBoard) -> f64 {
    const PER_HALF: f64 = 8.0;
    let [top, bottom] = board.halves();
    let free_rows = top.len() + bottom.len();
    // Past 20 free rows, each unit builds a band for its tails, however few placements it has.
    let (at_20, growth) = if free_rows <= 20 { (3_900.0, 1.33f64) } else { (26_000.0, 1.57) };
    let least_unit = at_20 * growth.powi(free_rows as i32 - 20);
    board.units() as f64 * least_unit + PER_HALF * (placements(top) + placements(bottom))
}

/// About how many ways there are to fill these rows.
fn placements(rows: &[OpenRow]) -> f64 {
    let mut rng = Rng::with_seed(0);
    let mut descend = || {
        let (mut rows, mut peers) = (rows.to_vec(), 1.0);
        while let Some(OpenRow { number, allowed }) = rows.pop() {
            let choices @ 1.. = allowed.count_ones() as usize else { return 0.0 };
            let column = ones(allowed.into(), 0).nth(rng.usize(..choices)).unwrap_or(0);
            let queen = 1u32 << column;
            for above in &mut rows {
                let distance = number - above.number;
                above.allowed &= !(queen | queen << distance | queen >> distance);
            }
            peers *= choices as f64;
        }
        peers
    };
    (0..DESCENTS).map(|_| descend()).sum::<f64>() / DESCENTS as f64
}
