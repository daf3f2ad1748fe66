//! Published answers.

use std::collections::BTreeSet;

use queens::{Board, Counter, Solver};

use super::oracle::{self, assert_solves, listed};

#[test]
fn naucks_puzzle_of_1850_has_two_completions() {
    let mut board = Board::new(8).unwrap();
    for name in ["b4", "d5"] {
        let square = board.square(name).unwrap();
        board.place(square.row(), square.column()).unwrap();
    }
    let solutions = Solver::new().list(&board).unwrap();
    let solutions: Vec<_> = solutions.map(|solution| solution.unwrap().to_string()).collect();
    assert_eq!(solutions, ["5 1 8 4 2 7 3 6", "5 7 1 4 2 8 6 3"]);
    assert_eq!(Counter::new().count(&board).unwrap(), 2);
}

#[test]
fn the_examples_of_baekjoon_30242() {
    let solve = |text: &str| Solver::new().solve(&text.parse().unwrap()).unwrap();
    assert_eq!(solve("4\n3 0 0 0\n").unwrap().to_string(), "3 1 4 2");
    assert_eq!(solve("4\n0 0 0 1\n"), None);
}

#[test]
fn the_example_of_cses_1624() {
    let board = oracle::board(8, &[], &[(2, 2), (5, 5), (5, 6), (6, 3)]);
    assert_eq!(Counter::new().count(&board).unwrap(), 65);
    assert_eq!(listed(&board).len(), 65);
}

/// The rotations and reflections of a solution.
fn class(columns: &[usize]) -> BTreeSet<Vec<usize>> {
    let mut class = BTreeSet::new();
    let mut image = columns.to_vec();
    for _ in 0..4 {
        let row_of = |column| image.iter().position(|&other| other == column).unwrap();
        image = (0..image.len()).map(|column| image.len() - 1 - row_of(column)).collect();
        class.extend([image.clone(), image.iter().rev().copied().collect()]);
    }
    class
}

fn unique(size: usize) -> Vec<Vec<usize>> {
    let solutions = Solver::new().list_unique(size).unwrap();
    solutions.map(|solution| solution.unwrap().columns().collect()).collect()
}

#[test]
fn eight_has_eleven_classes_of_eight_and_one_of_four() {
    let mut sizes: Vec<_> = unique(8).iter().map(|least| class(least).len()).collect();
    sizes.sort_unstable();
    assert_eq!(sizes, [4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
}

#[test]
fn each_class_is_listed_as_its_least_member() {
    for size in 0..=9 {
        let mut least = oracle::solutions(&Board::new(size).unwrap());
        least.retain(|solution| class(solution).first() == Some(solution));
        assert_eq!(unique(size), least, "size {size}");
    }
}

#[test]
#[ignore = "slow"]
fn slow_lists_past_one_batch_are_complete_and_in_order() {
    // OEIS A000170 and A002562.
    let all = listed(&Board::new(13).unwrap());
    assert_eq!(all.len(), 73_712);
    assert!(all.windows(2).all(|pair| pair[0] < pair[1]));
    assert_eq!(unique(13).len(), 9233);
}

#[test]
#[ignore = "slow"]
fn slow_the_first_solution_listed_for_32_is_valid_and_first() {
    let board = Board::new(32).unwrap();
    let first = Solver::new().list(&board).unwrap().next().unwrap().unwrap();
    assert_solves(&first, &board);
    // The core finds its first solution by plain backtracking.
    let board = queens_core::Board::<25>::new();
    let expected = board.solutions().next().unwrap().columns().map(usize::from);
    let first = Solver::new().list(&Board::new(25).unwrap()).unwrap().next().unwrap().unwrap();
    assert!(first.columns().eq(expected));
}

#[test]
fn every_size_but_two_and_three_is_solved() {
    for size in 0..=400 {
        for solver in [Solver::new(), Solver::new().seed(size as u64)] {
            match solver.solve_empty(size).unwrap() {
                Some(solution) => assert_solves(&solution, &Board::new(size).unwrap()),
                None => assert!(size == 2 || size == 3, "size {size}"),
            }
        }
    }
}

#[test]
fn the_large_sizes_of_baekjoon_3344_are_solved() {
    for size in [99_991, 99_999] {
        for solver in [Solver::new(), Solver::new().seed(1)] {
            let solution = solver.solve_empty(size).unwrap().unwrap();
            let queens = || solution.columns().enumerate();
            let distinct = |line: fn((usize, usize)) -> usize| {
                queens().map(line).collect::<BTreeSet<_>>().len()
            };
            assert!(queens().all(|(_, column)| column < size));
            assert_eq!(distinct(|(_, column)| column), size);
            assert_eq!(distinct(|(row, column)| row + column), size);
            assert_eq!(distinct(|(row, column)| row.wrapping_sub(column)), size);
        }
    }
}
