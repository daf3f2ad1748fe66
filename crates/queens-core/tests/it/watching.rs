//! The queens that a search has down, judged by the oracle.

use fastrand::Rng;
use queens_core::{DynSearch, Step};

use crate::random::{board_of, puzzle};
use crate::saved::saved;

#[test]
fn placed_queens_are_safe_and_move_one_at_a_time_through_the_solutions() {
    let mut rng = Rng::with_seed(24);
    for size in (0..100).map(|index| index % 8) {
        let puzzle = puzzle(&mut rng, size, 1, size);
        let mut search = board_of(&puzzle).solutions();
        let (mut before, mut full) = (Vec::new(), Vec::new());
        assert_eq!(search.placed().len(), 0);
        loop {
            let step = search.advance(1);
            let placed = Vec::from_iter(search.placed());
            match step {
                Step::Found(solution) => {
                    assert_eq!(placed, solution.columns());
                    full.push(placed.clone());
                    // The bottom queen goes without a step of her own.
                    before = placed[..size.saturating_sub(1)].to_vec();
                }
                Step::Paused => {
                    let safe = |row| puzzle.allows(&placed[..row], row, placed[row].into());
                    assert!((0..placed.len()).all(safe), "{placed:?}");
                    assert!(placed.len().abs_diff(before.len()) <= 1);
                    assert!(placed.starts_with(&before) || before.starts_with(&placed));
                    let restored = DynSearch::<8>::restore(&saved(|bytes| search.save(bytes)));
                    assert!(restored.unwrap().placed().eq(search.placed()));
                    before = placed;
                }
                Step::Done => break assert!(placed.is_empty()),
            }
        }
        assert_eq!(full, puzzle.solutions());
    }
}
