//! Random boards against the oracle.

use fastrand::Rng;
use queens_core::{ClosedForm, DynBoard, DynSolution, Step, check};

use crate::oracle::Puzzle;
use crate::random::{self, board_of};

/// Small boards with any marks at all, including queens that clash.
fn small_puzzle(rng: &mut Rng) -> Puzzle {
    let size = rng.usize(1..=9);
    random::puzzle(rng, size, 2, size * size / 3)
}

/// Wide boards, which reach the top bits: a solution with a few queens lifted, and some blocks.
fn wide_puzzle(rng: &mut Rng) -> Puzzle {
    let size = if rng.bool() { 32 } else { rng.usize(10..=32) };
    let lifted = Vec::from_iter((0..rng.usize(..=4)).map(|_| rng.usize(..size)));
    let columns = ClosedForm::new(size as u32).unwrap().columns().map(|c| c as usize);
    let placed = columns.enumerate().filter(|(row, _)| !lifted.contains(row)).collect();
    Puzzle { placed, ..random::puzzle(rng, size, 0, size / 2) }
}

#[test]
fn search_and_count_agree_with_the_oracle() {
    for seed in 0..256 {
        let rng = &mut Rng::with_seed(seed);
        let puzzle = if seed % 4 == 0 { wide_puzzle(rng) } else { small_puzzle(rng) };
        let steps = rng.u32(1..40);
        let (board, expected) = (board_of(&puzzle), puzzle.solutions());
        let (mut search, mut found) = (board.solutions(), Vec::new());
        loop {
            match search.advance(steps) {
                Step::Found(solution) => found.push(solution.columns().to_vec()),
                Step::Paused => {}
                Step::Done => break,
            }
        }
        assert_eq!(found, expected, "seed {seed}");
        assert_eq!(search.next(), None, "seed {seed}");

        let mut tally = board.tally();
        let sliced = std::iter::repeat_with(|| tally.advance(steps)).flatten().next();
        assert_eq!([Some(board.count()), sliced], [Some(expected.len() as u64); 2], "seed {seed}");
    }
}

#[test]
fn a_board_accepts_exactly_its_solutions() {
    for seed in 0..256 {
        let puzzle = small_puzzle(&mut Rng::with_seed(seed));
        let (board, expected) = (board_of(&puzzle), puzzle.solutions());
        for solution in DynBoard::<9>::new(puzzle.size).unwrap().solutions() {
            let columns = solution.columns().to_vec();
            assert_eq!(board.check(&columns).is_ok(), expected.contains(&columns), "seed {seed}");
        }
    }
}

#[test]
fn check_accepts_exactly_the_solutions() {
    for size in 0..=6u32 {
        // Every placement, with one column past the edge as well.
        let base = size + 1;
        let placements = (0..base.pow(size))
            .map(|code| Vec::from_iter((0..size).rev().map(|i| (code / base.pow(i) % base) as u8)));
        let accepted = Vec::from_iter(placements.filter(|columns| check(columns).is_ok()));
        assert_eq!(accepted, Puzzle::empty(size as usize).solutions());
        assert!(accepted.iter().all(|columns| DynSolution::<6>::new(columns).is_ok()));
    }
}
