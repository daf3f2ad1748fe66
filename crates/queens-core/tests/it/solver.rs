//! The solver, against the oracle and the search.

use std::collections::BTreeSet;
use std::mem::MaybeUninit;

use fastrand::Rng;
use queens_core::{Board, DynBoard, DynSolution, DynSolver, Solver, Step};

use crate::oracle::{Puzzle, TOTAL};
use crate::random::{board_of, puzzle};

/// Solves in slices, and checks that `Done` comes last and stays.
fn solve(board: DynBoard<32>, seed: u32, steps: u32) -> Option<DynSolution<32>> {
    let (mut solver, mut answer) = (DynSolver::with_seed(board, seed), None);
    loop {
        match solver.advance(steps) {
            Step::Found(solution) => assert_eq!(answer.replace(solution), None),
            Step::Paused => assert_eq!(answer, None),
            Step::Done => break,
        }
    }
    assert_eq!([solver.advance(0), solver.advance(steps)], [Step::Done; 2]);
    answer
}

#[test]
fn agrees_with_the_oracle() {
    let (mut rng, mut solvable) = (Rng::with_seed(3), 0);
    for size in (0..=9).cycle().take(5000) {
        let puzzle = puzzle(&mut rng, size, 2, size * size / 2);
        let (board, expected, seed) = (board_of(&puzzle), puzzle.solutions(), rng.u32(..));
        let answer = solve(board, seed, rng.u32(1..40));
        match answer {
            Some(solution) => assert!(expected.contains(&solution.columns().to_vec()), "\n{board}"),
            None => assert!(expected.is_empty(), "\n{board}"),
        }
        assert_eq!(DynSolver::new_in(&mut MaybeUninit::uninit(), &board, seed).finish(), answer);
        solvable += usize::from(answer.is_some());
    }
    assert!((1000..4000).contains(&solvable), "{solvable}");
}

/// About half of these have no solution, and it takes many restarts to show that.
#[test]
fn agrees_with_the_search_on_hard_boards() {
    let (mut rng, mut solvable) = (Rng::with_seed(4), 0);
    for size in (10..=20).cycle().take(1100) {
        let squares = (0..size * size).map(|index| (index / size, index % size));
        let blocked = squares.filter(|_| rng.usize(0..size * 10) >= 52).collect();
        let board = board_of(&Puzzle { size, placed: vec![], blocked });
        let answer = solve(board, rng.u32(..), 1000);
        assert_eq!(answer.is_some(), board.solutions().next().is_some(), "\n{board}");
        answer.inspect(|solution| board.check(solution.columns()).unwrap());
        solvable += usize::from(answer.is_some());
    }
    assert!((200..900).contains(&solvable), "{solvable}");
}

#[test]
fn agrees_with_the_search_on_wide_boards() {
    let (mut rng, mut solvable) = (Rng::with_seed(5), 0);
    for size in (24..=32).cycle().take(900) {
        let mut board = DynBoard::new(size).unwrap();
        for _ in 0..rng.usize(3 * size / 2..3 * size) {
            let (row, column) = (rng.usize(0..size), rng.usize(0..size));
            if !board.is_attacked(row, column) {
                board.place(row, column).unwrap();
            }
        }
        let answer = solve(board, rng.u32(..), 1000);
        match answer {
            Some(solution) => board.check(solution.columns()).unwrap(),
            None => assert_eq!(board.solutions().next(), None, "\n{board}"),
        }
        solvable += usize::from(answer.is_some());
    }
    assert!((100..800).contains(&solvable), "{solvable}");
}

#[test]
fn a_plain_obstacle_is_seen_before_any_search() {
    let column = Vec::from_iter((0..32).map(|row| (row, 31)));
    let row = Vec::from_iter((0..32).map(|column| (31, column)));
    for (placed, blocked) in [(vec![], column), (vec![], row), (vec![(30, 0), (31, 1)], vec![])] {
        let board = board_of(&Puzzle { size: 32, placed, blocked });
        assert_eq!(DynSolver::new(board).advance(100), Step::Done, "\n{board}");
    }
}

#[test]
fn seeds_reach_every_solution() {
    let deal = |seed| Solver::with_seed(Board::<8>::new(), seed).finish().unwrap();
    assert_eq!(BTreeSet::from_iter((0..50_000).map(deal)).len() as u64, TOTAL[8]);
    let deal = |seed| Solver::with_seed(Board::<32>::new(), seed).finish().unwrap();
    assert_eq!(BTreeSet::from_iter((0..200).map(deal)).len(), 200);
}

#[test]
fn the_answer_depends_on_neither_the_type_nor_who_computes_it() {
    let by_compiler = const { Solver::with_seed(Board::<12>::new(), 7).finish().unwrap() };
    let at_run_time = solve(DynBoard::new(12).unwrap(), 7, 1).unwrap();
    assert_eq!(at_run_time.columns(), by_compiler.columns());
    let board = Board::<12>::new();
    assert_eq!(Solver::new(board).finish(), Solver::with_seed(board, 0).finish());
}
