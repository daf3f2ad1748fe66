//! Version 1 of the saved bytes, as `docs/saved-state.md` defines it.
//!
//! The files in `tests/saved/v1` stand for what is in users' devices. They must always restore.

use queens_core::{Board, DynBoard, DynSearch, DynTally, Error, Game, Search, Step, Tally, board};

use crate::oracle::{Puzzle, TOTAL};
use crate::saved::{reseal, saved};

macro_rules! fixture {
    ($name:literal) => {
        include_bytes!(concat!("../saved/v1/", $name, ".bin"))
    };
}

fn record(kind: u8, version: u8, size: u8, body: &[u8]) -> Vec<u8> {
    let len = body.len() as u16 + 12;
    let header = [&[b'Q', kind, version, size][..], &len.to_le_bytes(), &(!len).to_le_bytes()];
    let mut bytes = [&header.concat(), body, &[0; 4]].concat();
    reseal(&mut bytes);
    bytes
}

#[test]
fn the_bytes_are_those_of_the_definition() {
    let board = board!("..Q. .... #... ....");
    assert_eq!(saved(|out| board.save(out)), record(b'B', 1, 4, &[4, 0, 0, 0, 0, 1, 0, 0]));

    let mut search = board.solutions();
    assert_eq!(search.advance(2), Step::Paused);
    let position = [3, 0x4, 2, 0xF, 0, 0xE, 3, 0xF, 0];
    assert_eq!(saved(|out| search.save(out)), record(b'S', 1, 4, &position));

    let mut tally = board.tally();
    assert_eq!(tally.advance(2), None);
    let body = [&[0; 8][..], &[0xFF], &position].concat();
    assert_eq!(saved(|out| tally.save(out)), record(b'T', 1, 4, &body));
}

#[test]
fn a_later_version_is_named_whatever_it_holds() {
    for bytes in [record(b'B', 2, 4, &[0; 8]), record(b'X', 2, 200, &[7; 1000])] {
        assert_eq!(Board::<4>::restore(&bytes), Err(Error::LaterVersion { version: 2 }));
    }
}

#[test]
fn what_no_save_writes_is_impossible() {
    let boards = [
        record(b'B', 0, 1, &[0, 0]),    // no such version
        record(b'B', 1, 1, &[0, 0, 0]), // too long
        record(b'B', 1, 1, &[0, 2]),    // a block off the board
        record(b'B', 1, 33, &[0; 330]),
    ];
    for bytes in boards {
        assert_eq!(DynBoard::<32>::restore(&bytes), Err(Error::Impossible), "{bytes:?}");
    }
    let positions = [
        [4, 7, 0, 7, 2, 7, 1],     // deeper than the board
        [1, 8, 255, 7, 0, 7, 0],   // a square off the board
        [1, 6, 0, 7, 0, 7, 0],     // a queen where none is allowed
        [1, 7, 32, 7, 0, 7, 0],    // a column that would pass for 0
        [2, 7, 0, 7, 1, 7, 0],     // an attack
        [2, 7, 255, 7, 255, 7, 0], // a gap in the path
        [1, 7, 0, 7, 2, 7, 0],     // a queen past the end of the path
    ];
    for position in positions {
        let restored = Search::<3>::restore(&record(b'S', 1, 3, &position));
        assert_eq!(restored.err(), Some(Error::Impossible), "{position:?}");
    }
    // The board of 1 has one opening, and nothing happens before it.
    for (sum, begun, depth) in [(0, 2, 0), (1, 0, 0), (0, 0, 1)] {
        let body = [sum, 0, 0, 0, 0, 0, 0, 0, begun, depth, 1, 0];
        assert_eq!(Tally::<1>::restore(&record(b'T', 1, 1, &body)).err(), Some(Error::Impossible));
    }
}

#[test]
fn a_record_of_no_real_game_is_impossible() {
    // After the solution come each row's fixed squares, queens and marks, and from 16 the moves.
    let good = &fixture!("game-4")[8..88];
    assert!(Game::<4>::restore(&record(b'G', 1, 4, good)).is_ok());
    let changes = [
        (3, 3),     // the solution has an attack
        (3, 33),    // or a column that would pass for 1
        (7, 0b10),  // a dealt queen that is not in it
        (13, 0b10), // a block that is
        (9, 0b10),  // a mark under a queen
        (12, 0b1),  // or on a block
        (14, 0x10), // a queen off the board
        (16, 2),    // a move on a dealt queen
        (16, 64),   // on a block
        (16, 4),    // past the last column
        (16, 128),  // past the last row
        (17, 0),    // of no steps
        (17, 0x0C), // or of three
        (17, 0x14), // with a bit to spare
    ];
    let mut bodies = Vec::from(changes.map(|(index, byte)| {
        let mut body = good.to_vec();
        body[index] = byte;
        body
    }));
    // A gap between two moves.
    bodies.push([&good[..18], &[0, 0], &good[18..78]].concat());
    for body in bodies {
        assert_eq!(
            Game::<4>::restore(&record(b'G', 1, 4, &body)),
            Err(Error::Impossible),
            "{body:?}"
        );
    }
}

#[test]
fn stored_games_are_those_that_were_played() -> Result<(), Error> {
    let mut small = Game::<17>::new(board!("..Q. .... #... ....").widen(), &[2, 0, 3, 1])?;
    small.place(1, 1)?;
    small.mark(3, 0)?;

    let mut puzzle = DynBoard::new(17)?;
    puzzle.place(0, 1)?;
    let mut long = Game::new(puzzle, &Vec::from_iter((0..17).map(|row| (2 * row + 1) % 17)))?;
    for turn in 0..40 {
        [Game::place, Game::mark][turn % 2](&mut long, 1 + turn % 16, turn * 5 % 17)?;
    }
    for (game, bytes) in [(small, &fixture!("game-4")[..]), (long, fixture!("game-17"))] {
        assert_eq!((Game::restore(bytes)?, &saved(|out| game.save(out))[..]), (game, bytes));
    }
    Ok(())
}

#[test]
fn a_sum_keeps_all_its_bits() {
    let sum = 0x0123_4567_89AB_CDEF_u64;
    let bytes = record(b'T', 1, 0, &[&sum.to_le_bytes()[..], &[1, 0]].concat());
    let mut tally = Tally::<0>::restore(&bytes).unwrap();
    assert_eq!((tally.advance(0), saved(|out| tally.save(out))), (Some(sum), bytes));
}

#[test]
fn stored_boards_restore() -> Result<(), Error> {
    assert_eq!(Board::restore(fixture!("board-4"))?, board!("..Q. .... #... ...."));
    let mut wide = Board::<32>::new();
    for row in 0..32 {
        wide.place(row, row)?;
        wide.block(row, 31 - row / 2)?;
    }
    assert_eq!(Board::restore(fixture!("board-32"))?, wide);
    Ok(())
}

#[test]
fn stored_searches_resume() -> Result<(), Error> {
    let rest = Search::<8>::restore(fixture!("search-8-after-50"))?;
    assert_eq!(
        Vec::from_iter(rest.map(|s| s.columns().to_vec())),
        Puzzle::empty(8).solutions()[50..]
    );
    let mut search = DynSearch::<32>::restore(fixture!("search-17-paused"))?;
    assert_eq!(search.next().unwrap().columns(), queens_core::tables::first(17).unwrap());
    assert_eq!(Search::<6>::restore(fixture!("search-6-done"))?.advance(0), Step::Done);
    Ok(())
}

#[test]
fn stored_tallies_resume() -> Result<(), Error> {
    let marked = Puzzle { size: 9, placed: vec![(4, 4)], blocked: vec![(0, 1)] };
    let cases: [(&[u8], u64); 5] = [
        (fixture!("tally-10-new"), TOTAL[10]),
        (fixture!("tally-10-edge"), TOTAL[10]),
        (fixture!("tally-10-corner"), TOTAL[10]),
        (fixture!("tally-10-done"), TOTAL[10]),
        (fixture!("tally-9-marked"), marked.solutions().len() as u64),
    ];
    for (bytes, total) in cases {
        assert_eq!(DynTally::<10>::restore(bytes)?.advance(u32::MAX), Some(total));
    }
    Ok(())
}
