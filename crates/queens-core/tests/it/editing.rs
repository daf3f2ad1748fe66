//! Boards that are changed and read back, against lists of squares.

use std::collections::BTreeSet;

use fastrand::Rng;
use queens_core::{Board, DynBoard, Error};

use crate::random::{board_of, puzzle};

type Square = (usize, usize);

fn attack(a: Square, b: Square) -> bool {
    a != b && (a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1))
}

#[test]
fn squares_and_conflicts_agree_with_the_rules() {
    let mut rng = Rng::with_seed(1);
    for size in (0..=32).cycle().take(200) {
        let puzzle = puzzle(&mut rng, size, 2 * size, size);
        let (board, queens) = (board_of(&puzzle), BTreeSet::from_iter(puzzle.placed));
        for square @ (row, column) in (0..size * size).map(|index| (index / size, index % size)) {
            assert_eq!(board.has_queen(row, column), queens.contains(&square));
            assert_eq!(board.is_blocked(row, column), puzzle.blocked.contains(&square));
            assert_eq!(board.is_attacked(row, column), queens.iter().any(|&q| attack(q, square)));
        }
        let pairs = queens.iter().flat_map(|&a| queens.range(a..).map(move |&b| (a, b)));
        let mut conflicts = board.conflicts();
        let expected = Vec::from_iter(pairs.filter(|&(a, b)| attack(a, b)));
        assert_eq!(Vec::from_iter(&mut conflicts), expected, "\n{board}");
        assert_eq!(conflicts.next(), None);
    }
}

#[test]
fn clearing_a_mark_undoes_it_and_nothing_else() -> Result<(), Error> {
    let mut rng = Rng::with_seed(2);
    for size in (1..=32).cycle().take(1000) {
        let mut puzzle = puzzle(&mut rng, size, size * size / 2, size * size / 2);
        let mut board = board_of(&puzzle);
        let square @ (row, column) = (rng.usize(0..size), rng.usize(0..size));
        if rng.bool() {
            board.remove(row, column)?;
            puzzle.placed.retain(|&other| other != square);
            assert_eq!(board, board_of(&puzzle));
            board.place(row, column)?;
            board.remove(row, column)?;
        } else {
            board.unblock(row, column)?;
            puzzle.blocked.retain(|&other| other != square);
            assert_eq!(board, board_of(&puzzle));
            board.block(row, column)?;
            board.unblock(row, column)?;
        }
        assert_eq!(board, board_of(&puzzle));
    }
    Ok(())
}

#[test]
fn nothing_is_off_the_board() -> Result<(), Error> {
    // A mask has 32 bits, so 32 and 64 would pass for column 0.
    let mut board = DynBoard::<32>::new(4)?;
    board.place(0, 0)?;
    board.block(0, 0)?;
    let before = board;
    for far in [4, 32, 64, usize::MAX] {
        for (row, column) in [(0, far), (far, 0), (far, far)] {
            let tests = [DynBoard::has_queen, DynBoard::is_blocked, DynBoard::is_attacked];
            assert_eq!(tests.map(|test| test(&board, row, column)), [false; 3]);
            let edits = [board.remove(row, column), board.unblock(row, column)];
            assert_eq!(edits, [Err(Error::OffBoard { row, column }); 2]);
        }
    }
    assert_eq!(board, before);
    assert_eq!(Board::<0>::new().conflicts().next(), None);
    Ok(())
}
