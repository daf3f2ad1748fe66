//! Random boards against the oracle.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens_core::{ClosedForm, DynBoard, DynSolution, Step, check};

use crate::oracle::Puzzle;
use crate::random::board_of;

/// Small boards with any marks at all, including queens that clash.
fn small_puzzle() -> impl Strategy<Value = Puzzle> {
    (1..=9usize).prop_flat_map(|size| {
        let squares = |most| vec((0..size, 0..size), 0..=most);
        let marks = (squares(2), squares(size * size / 3));
        marks.prop_map(move |(placed, blocked)| Puzzle { size, placed, blocked })
    })
}

/// Wide boards, which reach the top bits: a solution with a few queens lifted, and some blocks.
fn wide_puzzle() -> impl Strategy<Value = Puzzle> {
    prop_oneof![10..=32usize, Just(32)].prop_flat_map(|size| {
        let marks = (vec(0..size, 0..=4), vec((0..size, 0..size), 0..=size / 2));
        marks.prop_map(move |(lifted, blocked)| {
            let columns = ClosedForm::new(size as u32).unwrap().columns().map(|c| c as usize);
            let placed = columns.enumerate().filter(|(row, _)| !lifted.contains(row)).collect();
            Puzzle { size, placed, blocked }
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1850),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn search_and_count_agree_with_the_oracle(
        puzzle in prop_oneof![3 => small_puzzle(), 1 => wide_puzzle()],
        steps in 1..40u32,
    ) {
        let (board, expected) = (board_of(&puzzle), puzzle.solutions());
        let (mut search, mut found) = (board.solutions(), Vec::new());
        loop {
            match search.advance(steps) {
                Step::Found(solution) => found.push(solution.columns().to_vec()),
                Step::Paused => {}
                Step::Done => break,
            }
        }
        prop_assert_eq!(&found, &expected);
        prop_assert_eq!(search.next(), None);

        let mut tally = board.tally();
        let sliced = std::iter::repeat_with(|| tally.advance(steps)).flatten().next();
        prop_assert_eq!([Some(board.count()), sliced], [Some(expected.len() as u64); 2]);
    }

    #[test]
    fn a_board_accepts_exactly_its_solutions(puzzle in small_puzzle()) {
        let (board, expected) = (board_of(&puzzle), puzzle.solutions());
        for solution in DynBoard::<9>::new(puzzle.size).unwrap().solutions() {
            let columns = solution.columns().to_vec();
            prop_assert_eq!(board.check(&columns).is_ok(), expected.contains(&columns));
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
