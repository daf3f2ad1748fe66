//! The deductions before a search, against a naive one, and the time limit of a list.

use std::time::Duration;

use fastrand::Rng;

use super::error::SolveError;
use super::reduce::reduce;
use super::solver::Solver;
use super::stop::Stop;
use crate::board::Board;
use crate::cancel::Cancel;
use crate::count::{Counter, Kernel};

fn board_where(size: usize, mut is_open: impl FnMut(usize, usize) -> bool) -> Board {
    let mut board = Board::new(size).unwrap();
    for (row, column) in (0..size * size).map(|at| (at / size, at % size)) {
        if !is_open(row, column) {
            board.block(row, column).unwrap();
        }
    }
    board
}

fn is_refuted(board: &Board) -> bool {
    reduce(board, &Stop::new(&Cancel::new(), None)).unwrap().is_none()
}

/// No search would end on these.
#[test]
fn queens_too_far_from_a_main_diagonal_are_refuted() {
    let far = |size, gap| board_where(size, |row, column| row.abs_diff(column) >= gap);
    let mut with_a_queen = far(32, 10);
    with_a_queen.place(0, 12).unwrap();
    let rising = board_where(32, |row, column| (row + column).abs_diff(31) >= 8);
    let one_free_row = board_where(32, |row, column| row == 16 || row.abs_diff(column) >= 10);
    for board in [far(32, 10), with_a_queen, rising, one_free_row] {
        assert_eq!(Solver::new().solve(&board), Ok(None));
        assert_eq!(Solver::new().list(&board).unwrap().count(), 0);
        assert_eq!(Counter::new().count(&board).unwrap(), 0);
    }
    for (size, gap) in [(200, 50), (2100, 500)] {
        assert!(is_refuted(&far(size, gap)), "{size}");
    }
}

/// With just its own squares open, a solution meets the floor exactly. The largest board has too
/// many squares to match, and is open on all of the solution's diagonals and further out.
#[test]
fn a_board_with_a_solution_is_never_refuted() {
    for size in (4..40).chain([2100]) {
        let solution = Solver::new().seed(1).solve_empty(size).unwrap().unwrap();
        let mut is_used = vec![size > 40; 2 * size];
        is_used[size / 2..size + size / 2].fill(false);
        solution.columns().enumerate().for_each(|(row, column)| is_used[row + column] = true);
        let mut board = board_where(size, |row, column| match size {
            ..40 => solution.column(row) == Some(column),
            _ => is_used[row + column],
        });
        assert!(!is_refuted(&board), "{size}");
        board.place(1, solution.column(1).unwrap()).unwrap();
        assert!(!is_refuted(&board), "{size}");
    }
}

#[test]
fn boards_near_the_floor_agree_with_backtracking() {
    let mut rng = Rng::with_seed(8);
    let (mut refuted, mut solvable) = (0, 0);
    for _ in 0..400 {
        let (size, falling, rising) = (rng.usize(4..=12), rng.usize(..4), rng.usize(..3));
        let mut board = board_where(size, |row, column| {
            let is_far =
                row.abs_diff(column) >= falling && (row + column).abs_diff(size - 1) >= rising;
            is_far != (rng.u8(..20) == 0)
        });
        if rng.bool() {
            let _on_a_blocked_square = board.place(rng.usize(..size), rng.usize(..size));
        }
        let expected = Counter::new().kernel(Kernel::Backtrack).count(&board).unwrap();
        assert_eq!(Counter::new().count(&board).unwrap(), expected, "{board}");
        assert_eq!(Solver::new().list(&board).unwrap().count() as u128, expected, "{board}");
        assert_eq!(Solver::new().solve(&board).unwrap().is_some(), expected > 0, "{board}");
        refuted += usize::from(is_refuted(&board));
        solvable += usize::from(expected > 0);
    }
    assert!(refuted > 50 && solvable > 50, "{refuted} refuted, {solvable} solvable");
}

#[test]
fn a_list_that_would_take_years_ends_with_its_timeout() {
    let solver = Solver::new().timeout(Duration::from_millis(50));
    for list in [solver.list(&Board::new(30).unwrap()), solver.list_unique(30)] {
        let end = list.and_then(|solutions| solutions.last().unwrap());
        assert_eq!(end, Err(SolveError::TimedOut));
    }
}
