//! What people read: boards, solutions and errors.

use queens_core::{Board, DynBoard, DynDealer, DynSolution, Error, Level, Solution, check, tables};

#[test]
fn boards_show_every_mark() {
    let mut board = Board::<3>::new();
    board.place(0, 0).unwrap();
    board.place(2, 1).unwrap();
    board.block(2, 1).unwrap();
    board.block(1, 2).unwrap();
    assert_eq!(board.to_string(), "Q..\n..#\n.!.");
    assert_eq!(DynBoard::<8>::new(2).unwrap().to_string(), "..\n..");
    assert_eq!(Board::<0>::new().to_string(), "");
}

#[test]
fn solutions_count_columns_from_one() {
    let solution = DynSolution::<32>::new(tables::first(32).unwrap()).unwrap();
    let numbers = Vec::from_iter(solution.columns().iter().map(|c| (c + 1).to_string()));
    assert_eq!(solution.to_string(), numbers.join(" "));
    assert_eq!(format!("{0}{0:#}", Solution::new([]).unwrap()), "");
    let one = DynSolution::<4>::new(&[0]).unwrap();
    assert_eq!(format!("{one} {one:#} {one:?}"), "1 Q DynSolution { columns: [0] }");
}

#[test]
fn errors_of_saving_name_their_cause() {
    let cases = [
        (Error::BufferTooShort { needed: 29 }, "saving needs a buffer of 29 bytes"),
        (Error::Erased, "the saved state is erased"),
        (Error::Truncated, "the saved state is cut short"),
        (Error::Corrupted, "the saved state is corrupted"),
        (Error::LaterVersion { version: 2 }, "the saved state is of a later version, 2"),
        (Error::WrongKind, "the saved state is of another kind"),
        (Error::SavedSize { size: 6, expected: 8 }, "the saved state is of size 6, not 8"),
        (Error::Impossible, "the saved state is impossible"),
    ];
    for (error, message) in cases {
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn errors_name_their_cause() {
    let mut board = Board::<4>::new();
    board.block(0, 1).unwrap();
    board.place(3, 0).unwrap();
    let before = board;
    let cases: [(Result<(), Error>, &str); 11] = [
        (Err(Error::Dealt { row: 0, column: 1 }), "row 1, column 2 was dealt"),
        (DynDealer::<8>::new(5, Level::Hard, 0).map(drop), "a board of 5 lacks that level"),
        (DynBoard::<8>::new(9).map(drop), "a board of 9 is too large: the limit is 8"),
        (DynBoard::<8>::new(264).map(drop), "a board of 264 is too large: the limit is 8"),
        (DynSolution::<0>::new(&[0]).map(drop), "a board of 1 is too large: the limit is 0"),
        (board.place(4, 0), "row 5, column 1 is off the board"),
        (board.block(0, 32), "row 1, column 33 is off the board"),
        (check(&[0, 2, 0]), "the queens in rows 1 and 3 attack each other"),
        (board.check(&[0]), "a board of 4 needs 4 queens, not 1"),
        (board.check(&[1, 3, 0, 2]), "row 1, column 2 is blocked"),
        (board.check(&[2, 0, 3, 1]), "the queen placed on row 4, column 1 is missing"),
    ];
    for (result, message) in cases {
        assert_eq!(result.unwrap_err().to_string(), message);
    }
    assert_eq!(board, before);
    assert!(DynBoard::<8>::new(4).unwrap().place(0, 4).is_err());
}
