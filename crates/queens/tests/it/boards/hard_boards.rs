//! Boards that are large, tight or built to defeat a search. A wrong method would not end on them,
//! so they need no clock.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fastrand::Rng;
use queens::{Board, Cancel, CountError, Counter, Kernel, SolveError, Solver};

use super::oracle::{self, assert_solves, board_where, listed};

/// The queens of a random solution, in the rows that are `kept`.
fn partly_solved(size: usize, seed: u64, kept: impl Fn(usize) -> bool) -> Board {
    let solution = Solver::new().seed(seed).solve_empty(size).unwrap().unwrap();
    let queens: Vec<_> = solution.columns().enumerate().filter(|&(row, _)| kept(row)).collect();
    oracle::board(size, &queens, &[])
}

#[track_caller]
fn assert_solved(board: &Board) {
    assert_solves(&Solver::new().solve(board).unwrap().unwrap(), board);
}

#[track_caller]
fn assert_refuted(board: &Board) {
    assert_eq!(Solver::new().solve(board), Ok(None));
    if board.size() <= 32 {
        assert_eq!(Counter::new().count(board).unwrap(), 0);
        assert!(listed(board).is_empty());
    }
}

#[test]
fn twenty_rows_in_nineteen_columns_are_refuted() {
    for size in [30, 60, 200, 1000] {
        let rows = size / 3..size / 3 + 20;
        assert_refuted(&board_where(size, |row, column| !rows.contains(&row) || column < 19));
        assert_refuted(&board_where(size, |row, column| !rows.contains(&column) || row < 19));
    }
}

#[test]
fn more_rows_than_diagonals_are_refuted() {
    assert_refuted(&board_where(32, |row, column| row.abs_diff(column) <= 15));
    assert_refuted(&board_where(100, |row, column| (row + column).abs_diff(99) <= 49));
}

#[test]
fn columns_that_other_rows_need_are_left_to_them() {
    let board = board_where(32, |row, column| row < 12 || column % 8 < 5);
    assert_solved(&board);
    assert_solves(&Solver::new().list(&board).unwrap().next().unwrap().unwrap(), &board);
}

#[test]
fn a_thousand_with_half_placed_is_completed() {
    assert_solved(&partly_solved(1000, 1, |row| row % 2 == 0));
    assert_solved(&partly_solved(1000, 2, |row| row < 500));
    let formula = Solver::new().solve_empty(1000).unwrap().unwrap();
    let queens: Vec<_> = formula.columns().enumerate().collect();
    for half in [0..500, 250..750] {
        assert_solved(&oracle::board(1000, &queens[half], &[]));
    }
    assert_solved(&oracle::board(
        1000,
        &queens.iter().copied().step_by(2).collect::<Vec<_>>(),
        &[],
    ));
}

#[test]
fn the_largest_board_is_completed() {
    let board = partly_solved(Board::MAX_SIZE, 1, |row| row % 4 != 0);
    assert_eq!(board.check(&Solver::new().solve(&board).unwrap().unwrap()), Ok(()));
}

/// Between them, these sizes and densities use every shape of mask, and the wide search.
#[test]
fn planted_solutions_are_found_at_every_size_and_density() {
    let mut rng = Rng::with_seed(1);
    for size in [12, 20, 24, 30, 50, 62, 64, 100, 128, 129, 300] {
        for squares_per_row in [1, 2, 18, 35, 1000] {
            let planted = Solver::new().seed(rng.u64(..)).solve_empty(size).unwrap().unwrap();
            assert_solved(&board_where(size, |row, column| {
                planted.column(row) == Some(column) || rng.usize(..=size) < squares_per_row
            }));
        }
    }
}

#[test]
fn a_large_board_with_a_small_contradiction_is_refuted() {
    // Rows 0 to 2 have the columns of a board of three, which has no solution.
    assert_refuted(&board_where(300, |row, column| row > 2 || column < 3));
}

#[test]
fn thirty_with_twenty_placed_is_counted() {
    for seed in 0..10 {
        let board = partly_solved(30, seed, |row| row % 3 != 0);
        let mut reference = queens_core::Board::<30>::new();
        board.queens().for_each(|queen| reference.place(queen.row(), queen.column()).unwrap());
        let count = Counter::new().count(&board).unwrap();
        assert_eq!(count, reference.count().into());
        assert_eq!(listed(&board).len() as u128, count);
        assert!(count > 0);
    }
}

#[test]
fn search_and_join_agree_with_backtracking_on_larger_boards() {
    let mut rng = Rng::with_seed(2);
    let loose = [(13, 95), (14, 80), (16, 60), (18, 45), (22, 30)]
        .map(|(size, percent)| board_where(size, |_, _| rng.u8(..100) < percent));
    let placed = [(15, 8), (20, 3), (32, 2)]
        .map(|(size, every)| partly_solved(size, 1, |row| row % every == 1));
    for board in loose.iter().chain(&placed) {
        let expected = Counter::new().kernel(Kernel::Backtrack).count(board).unwrap();
        assert_eq!(Counter::new().count(board).unwrap(), expected, "{board}");
    }
}

#[test]
fn a_long_count_reports_progress_to_the_end() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let seen = reports.clone();
    let counter = Counter::new().threads(NonZeroUsize::MIN);
    let counter = counter.on_progress(move |progress| seen.lock().unwrap().push(progress));
    counter.count(&partly_solved(32, 1, |row| row % 2 == 1 && row > 1)).unwrap();
    let reports = reports.lock().unwrap();
    assert!(reports.len() > 100);
    assert_eq!(reports.last().unwrap().done, reports[0].total);
}

#[test]
fn a_count_that_would_take_years_can_be_cancelled() {
    let cancel = Cancel::new();
    let counter = Counter::new().cancel_on(cancel.clone());
    let board = partly_solved(32, 1, |row| row < 2);
    std::thread::scope(|scope| {
        let count = scope.spawn(|| counter.count(&board));
        std::thread::sleep(Duration::from_millis(100));
        cancel.cancel();
        assert!(matches!(count.join().unwrap(), Err(CountError::Cancelled)));
    });
}

#[test]
fn a_search_that_is_stopped_gives_no_verdict() {
    let board = oracle::board(40, &[(0, 0)], &[]);
    let solver = Solver::new().timeout(Duration::ZERO);
    assert_eq!(solver.solve(&board), Err(SolveError::TimedOut));
    assert_eq!(solver.seed(1).solve_empty(1000), Err(SolveError::TimedOut));

    let cancel = Cancel::new();
    let mut solutions =
        Solver::new().cancel_on(cancel.clone()).list(&Board::new(20).unwrap()).unwrap();
    assert!(solutions.next().unwrap().is_ok());
    cancel.cancel();
    assert_eq!(solutions.last(), Some(Err(SolveError::Cancelled)));
}

#[test]
fn seeds_vary_the_solution_and_repeat_it() {
    for board in [
        Board::new(8).unwrap(),
        oracle::board(40, &[(0, 0)], &[]),
        oracle::board(300, &[(0, 0)], &[]),
    ] {
        let solve = |seed| Solver::new().seed(seed).solve(&board).unwrap().unwrap();
        let solutions: std::collections::BTreeSet<_> = (0..20).map(solve).collect();
        assert!(solutions.len() >= 12, "size {}", board.size());
        assert_eq!(solve(7), solve(7));
    }
}

#[test]
fn sizes_past_a_limit_are_refused() {
    let limit = |error| match error {
        SolveError::TooLarge { limit, .. } => limit,
        other => panic!("{other}"),
    };
    assert_eq!(limit(Solver::new().solve_empty(1_000_000_001).unwrap_err()), 1_000_000_000);
    assert_eq!(limit(Solver::new().seed(0).solve_empty(10_000_001).unwrap_err()), 10_000_000);
    assert_eq!(limit(Solver::new().list(&Board::new(33).unwrap()).unwrap_err()), 32);
    assert_eq!(limit(Solver::new().list_unique(usize::MAX).unwrap_err()), 32);
    let board = oracle::board(33, &[(0, 0)], &[]);
    assert!(matches!(
        Counter::new().count(&board),
        Err(CountError::TooLarge { size: 33, limit: 32, .. })
    ));
}
