//! The rules, written as plainly as possible, and what the tests share.

use queens::{Board, Format, Solution, Solver, Writer};

/// Every solution of `board`, in lexicographic order.
pub(crate) fn solutions(board: &Board) -> Vec<Vec<usize>> {
    let mut partial = vec![Vec::new()];
    let allowed = allowed(board);
    for (row, allowed) in allowed.iter().enumerate() {
        let mut longer = Vec::new();
        for above in &partial {
            for column in (0..board.size()).filter(|&column| allowed[column]) {
                if !above.iter().enumerate().any(|(r, &c)| attack((r, c), (row, column))) {
                    longer.push([&above[..], &[column]].concat());
                }
            }
        }
        partial = longer;
    }
    partial
}

/// Whether each square is unblocked, and shares its row with no placed queen but its own.
fn allowed(board: &Board) -> Vec<Vec<bool>> {
    let mut allowed = vec![vec![true; board.size()]; board.size()];
    board.blocked().for_each(|square| allowed[square.row()][square.column()] = false);
    for queen in board.queens() {
        for (column, allowed) in allowed[queen.row()].iter_mut().enumerate() {
            *allowed &= column == queen.column();
        }
    }
    allowed
}

pub(crate) fn attack(a: (usize, usize), b: (usize, usize)) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

/// Compares every pair of queens.
#[track_caller]
pub(crate) fn assert_solves(solution: &Solution, board: &Board) {
    let queens: Vec<_> = solution.columns().enumerate().collect();
    let allowed = allowed(board);
    assert_eq!(queens.len(), board.size());
    for (index, &queen) in queens.iter().enumerate() {
        assert!(allowed[queen.0][queen.1], "{queen:?} is not allowed");
        assert!(
            !queens[..index].iter().any(|&other| attack(other, queen)),
            "{queen:?} is attacked"
        );
    }
}

pub(crate) fn board(size: usize, queens: &[(usize, usize)], blocked: &[(usize, usize)]) -> Board {
    let mut board = Board::new(size).unwrap();
    queens.iter().for_each(|&(row, column)| board.place(row, column).unwrap());
    blocked.iter().for_each(|&(row, column)| board.block(row, column).unwrap());
    board
}

/// The board on which a square is blocked unless it is `open`.
pub(crate) fn board_where(size: usize, mut open: impl FnMut(usize, usize) -> bool) -> Board {
    let squares = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
    board(size, &[], &squares.filter(|&(row, column)| !open(row, column)).collect::<Vec<_>>())
}

pub(crate) fn listed(board: &Board) -> Vec<Vec<usize>> {
    let solutions = Solver::new().list(board).unwrap();
    solutions.map(|solution| solution.unwrap().columns().collect()).collect()
}

pub(crate) fn written(solutions: &[Solution], format: Format, board: &Board) -> String {
    let mut writer = Writer::new(Vec::new(), format).board(board);
    solutions.iter().for_each(|solution| writer.write(solution).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}
