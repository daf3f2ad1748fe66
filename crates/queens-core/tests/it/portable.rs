//! What must be the same on every target, bit for bit.
//!
//! The images for Cortex-M, RISC-V and AVR include this file too, so it uses only `core`.

use core::hint::black_box;

use queens_core::{
    Board, Dealer, DynBoard, DynDealer, DynSolver, Game, Hint, Level, Line, PackedTable, Search,
    Step, Tally, board,
};

pub(crate) const CHECKS: [fn() -> bool; 10] = [
    counting,
    editing,
    solver,
    hints,
    dealer,
    saved_board,
    saved_search,
    saved_tally,
    game,
    tables,
];

#[test]
fn the_host_agrees() {
    assert_eq!(CHECKS.map(|check| check()), [true; 10]);
}

fn counting() -> bool {
    [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680].into_iter().enumerate().all(|(size, total)| {
        DynBoard::<12>::new(black_box(size)).is_ok_and(|board| board.count() == total)
    })
}

fn editing() -> bool {
    let mut board = black_box(Board::<32>::new());
    let marked = board.place(0, 31).is_ok() && board.place(31, 0).is_ok();
    let read = board.has_queen(0, 31) && board.is_attacked(15, 16) && !board.is_attacked(15, 17);
    let clash = board.conflicts().eq([((0, 31), (31, 0))]);
    let blocked = board.block(17, 17).is_ok() && board.is_blocked(17, 17);
    let cleared = [board.remove(0, 31), board.remove(31, 0), board.unblock(17, 17)] == [Ok(()); 3];
    marked && read && clash && blocked && cleared && board == Board::new()
}

/// A change to the solver may change this answer, but only for all targets at once.
fn solver() -> bool {
    let expected = [
        21, 27, 3, 8, 11, 2, 24, 16, 25, 13, 6, 23, 20, 28, 12, 4, 15, 19, 31, 5, 7, 14, 22, 17,
        30, 0, 29, 10, 1, 9, 18, 26,
    ];
    let Ok(mut board) = DynBoard::<32>::new(black_box(32)) else { return false };
    board.place(20, 7).is_ok()
        && DynSolver::with_seed(board, 7).finish().is_some_and(|found| found.columns() == expected)
        && board.check(&expected).is_ok()
        && board.place(0, 7).is_ok()
        && DynSolver::new(board).advance(100) == Step::Done
}

fn hints() -> bool {
    let mut board = black_box(Board::<32>::new());
    let blocked = (0..29).all(|row| board.block(row, 31).is_ok());
    let line = Line::Column(31);
    blocked
        && board.hint() == Hint::RuledOut { square: (30, 30), line }
        && board.place(30, 29).is_ok()
        && board.free_in_row(31) == !(0b111 << 28)
        && board.place(29, 0).is_ok()
        && board.hint() == Hint::Forced { square: (31, 31), line }
        && board.queens().eq([(29, 0), (30, 29)])
}

/// A change to the solver or the dealer may change these puzzles, but only for all targets at once.
fn dealer() -> bool {
    let small: [(Level, &[(usize, usize)]); 3] = [
        (Level::Easy, &[(4, 4), (5, 1), (7, 6)]),
        (Level::Medium, &[(0, 5), (5, 1), (7, 6)]),
        (Level::Hard, &[(2, 5), (7, 3)]),
    ];
    // Each row's column from 1, or 0 for none.
    let large: [u8; 32] = [
        13, 1, 17, 15, 0, 16, 3, 0, 0, 0, 0, 14, 4, 0, 0, 0, 0, 24, 0, 18, 11, 26, 0, 0, 30, 20, 0,
        29, 7, 5, 12, 32,
    ];
    let queens =
        (0..).zip(large).filter_map(|(row, column)| Some((row, column.checked_sub(1)?.into())));
    let Ok(mut dealer) = DynDealer::<32>::new(black_box(32), Level::Medium, 3) else {
        return false;
    };
    dealer.finish().is_some_and(|puzzle| puzzle.queens().eq(queens))
        && small.into_iter().all(|(level, queens)| {
            let puzzle = Dealer::<8>::new(level, black_box(3)).finish();
            puzzle.is_some_and(|puzzle| puzzle.queens().eq(queens.iter().copied()))
        })
}

fn saved_board() -> bool {
    let stored = black_box(include_bytes!("../saved/v1/board-32.bin"));
    let Ok(board) = Board::<32>::restore(stored) else { return false };
    let mut bytes = [0; Board::<32>::SAVED_LEN];
    board.has_queen(31, 31) && board.save(&mut bytes).is_ok() && bytes == *stored
}

fn saved_search() -> bool {
    let stored = black_box(include_bytes!("../saved/v1/search-8-after-50.bin"));
    let (mut search, mut bytes) = (Search::new(Board::<8>::new()), [0; Search::<8>::SAVED_LEN]);
    search.nth(49).is_some()
        && search.save(&mut bytes).is_ok()
        && bytes == *stored
        && Search::<8>::restore(stored).is_ok_and(|rest| rest.eq(search))
}

fn saved_tally() -> bool {
    let stored = black_box(include_bytes!("../saved/v1/tally-10-edge.bin"));
    let (mut tally, mut bytes) = (Tally::new(Board::<10>::new()), [0; Tally::<10>::SAVED_LEN]);
    tally.advance(5000).is_none()
        && tally.save(&mut bytes).is_ok()
        && bytes == *stored
        && Tally::<10>::restore(stored).is_ok_and(|mut rest| rest.advance(u32::MAX) == Some(724))
}

fn game() -> bool {
    let stored = black_box(include_bytes!("../saved/v1/game-17.bin"));
    let Ok(mut game) = Game::<17>::restore(stored) else { return false };
    let mut bytes = [0; Game::<17>::SAVED_LEN];
    game.save(&mut bytes).is_ok()
        && bytes == *stored
        && (0..40).filter(|_| game.undo()).count() == 32
        && game.queens_in_row(7) == 1 << 13
        && (0..200).any(|_| !game.follow(game.hint()))
        && game.is_solved()
        && game.queens_in_row(16) == 1 << 16
}

fn tables() -> bool {
    static EIGHT: PackedTable<8> = queens_core::packed_table!(8);
    // The last record of this one starts past bit 65,535.
    static LONG: PackedTable<6> = {
        static BYTES: [u8; 8207] = {
            let mut bytes = [0; 8207];
            (bytes[8205], bytes[8206]) = (0x59, 0x21);
            bytes
        };
        PackedTable::from_bytes([0, 0, 0, 4377], &BYTES).unwrap()
    };
    let answers = queens_core::table!(board!("..Q. .... #... ...."));
    let unpacked = |found| black_box(&EIGHT).iter().any(|other| other == found);
    EIGHT.len() == 92
        && Board::<8>::new().solutions().all(unpacked)
        && black_box(&LONG).get(4376).is_some_and(|last| last.columns() == &[1, 3, 5, 0, 2, 4])
        && matches!(black_box(answers), [only] if only.columns() == &[2, 0, 3, 1])
        && black_box(queens_core::counts()) == [1, 1, 0, 0, 2, 10, 4]
}
