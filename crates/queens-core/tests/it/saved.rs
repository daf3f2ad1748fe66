//! Saving and restoring changes nothing, and bad bytes are refused with their cause.

use std::mem::MaybeUninit;

use fastrand::Rng;
use queens_core::{Board, DynBoard, DynSearch, DynTally, Error, Game, Search, Step, Tally, board};

use crate::oracle::Puzzle;
use crate::random::{board_of, puzzle};

/// What `save` writes, given room enough.
pub(crate) fn saved(save: impl FnOnce(&mut [u8]) -> Result<usize, Error>) -> Vec<u8> {
    let mut bytes = [0xA5; 500];
    let len = save(&mut bytes).unwrap();
    assert!(bytes[len..].iter().all(|&byte| byte == 0xA5));
    bytes[..len].to_vec()
}

/// Gives `bytes` the checksum that fits them.
pub(crate) fn reseal(bytes: &mut [u8]) {
    let (covered, checksum) = bytes.split_last_chunk_mut().unwrap();
    *checksum = crc32fast::hash(covered).to_le_bytes();
}

/// The empty boards to 8, marked boards to 8, and large boards with either.
fn boards() -> impl Iterator<Item = DynBoard<32>> {
    let mut rng = Rng::with_seed(6);
    let sizes = (0..=8).chain([9, 16, 17, 25, 32]);
    let marked = sizes.clone().cycle().take(56).map(move |size| puzzle(&mut rng, size, 1, size));
    sizes.map(Puzzle::empty).chain(marked).map(|puzzle| board_of(&puzzle))
}

/// Enough to finish any board of 8.
const STEPS: usize = 4000;

#[test]
fn a_board_comes_back_equal() {
    let mut rng = Rng::with_seed(7);
    for size in (0..=32).cycle().take(330) {
        let board = board_of(&puzzle(&mut rng, size, size * size, size * size));
        let bytes = saved(|bytes| board.save(bytes));
        assert_eq!(DynBoard::restore(&bytes), Ok(board));
        let mut place = MaybeUninit::uninit();
        assert_eq!(DynBoard::restore_in(&mut place, &bytes).copied(), Ok(board));
    }
}

#[test]
fn a_search_restored_at_every_step_keeps_step_with_one_left_alone() {
    for board in boards() {
        let (mut alone, mut place) = (board.solutions(), MaybeUninit::uninit());
        let mut restored = DynSearch::new_in(&mut place, &board);
        for _ in 0..STEPS {
            let bytes = saved(|bytes| restored.save(bytes));
            assert_eq!(bytes, saved(|bytes| alone.save(bytes)));
            restored = DynSearch::restore_in(&mut place, &bytes).unwrap();
            assert_eq!(restored.advance(0), alone.advance(0), "\n{board}");
            assert_eq!(restored.advance(1), alone.advance(1), "\n{board}");
        }
        assert!(board.size() > 8 || restored.advance(0) == Step::Done);
    }
}

#[test]
fn a_tally_restored_at_every_step_keeps_step_with_one_left_alone() {
    for board in boards() {
        let (mut alone, mut place) = (board.tally(), MaybeUninit::uninit());
        let mut restored = DynTally::new_in(&mut place, &board);
        for _ in 0..STEPS {
            let bytes = saved(|bytes| restored.save(bytes));
            assert_eq!(bytes, saved(|bytes| alone.save(bytes)));
            restored = DynTally::restore_in(&mut place, &bytes).unwrap();
            assert_eq!(restored.advance(1), alone.advance(1), "\n{board}");
        }
        if board.size() <= 8 {
            assert_eq!(restored.advance(0), Some(board.solutions().count() as u64));
        }
    }
}

#[test]
fn a_tally_of_fixed_size_is_built_and_restored_in_place() -> Result<(), Error> {
    let mut place = MaybeUninit::uninit();
    let tally = Tally::new_in(&mut place, &Board::<8>::new());
    assert_eq!(tally.advance(500), None);
    let bytes = saved(|bytes| tally.save(bytes));
    assert_eq!(Tally::restore_in(&mut place, &bytes)?.advance(1000), Some(92));
    Ok(())
}

type Restore = fn(&[u8]) -> Option<Error>;

/// A record of each kind, from a board of 6, with each way to restore it.
fn records() -> [(Vec<u8>, [Restore; 2]); 4] {
    let board = board!(".Q.... ...... ...#.. ...... ...... #.....");
    let (mut search, mut tally) = (board.solutions(), Board::<6>::new().tally());
    assert_eq!((search.advance(3), tally.advance(30)), (Step::Paused, None));
    let mut game = Game::new(board.into(), &[1, 3, 5, 0, 2, 4]).unwrap();
    assert_eq!([game.place(1, 1), game.mark(4, 2), game.mark(1, 1)], [Ok(()); 3]);
    [
        (
            saved(|bytes| game.save(bytes)),
            [|bytes| Game::<6>::restore(bytes).err(), |bytes| Game::<9>::restore(bytes).err()],
        ),
        (
            saved(|bytes| board.save(bytes)),
            [|bytes| Board::<6>::restore(bytes).err(), |bytes| DynBoard::<9>::restore(bytes).err()],
        ),
        (
            saved(|bytes| search.save(bytes)),
            [|b| Search::<6>::restore(b).err(), |b| DynSearch::<9>::restore(b).err()],
        ),
        (
            saved(|bytes| tally.save(bytes)),
            [|b| Tally::<6>::restore(b).err(), |b| DynTally::<9>::restore(b).err()],
        ),
    ]
}

#[test]
fn each_fault_is_named() {
    for (good, ways) in records() {
        for restore in ways {
            assert_eq!(restore(&good), None);
            assert_eq!(restore(&[&good[..], &[0xFF; 100]].concat()), None);
            for len in 0..good.len() {
                assert_eq!(restore(&good[..len]), Some(Error::Truncated));
                for blank in [0x00, 0xFF] {
                    assert_eq!(restore(&vec![blank; len + 1]), Some(Error::Erased));
                    // The power failed while a page was being written.
                    let torn = [&good[..len], &vec![blank; good.len()]].concat();
                    let fault = if len == 0 { Error::Erased } else { Error::Corrupted };
                    assert_eq!(restore(&torn), Some(fault));
                }
            }
            for index in 0..good.len() {
                for change in 1..=255 {
                    let mut bytes = good.clone();
                    bytes[index] ^= change;
                    assert_eq!(restore(&bytes), Some(Error::Corrupted));
                }
            }
            for (other, _) in records().iter().filter(|(other, _)| *other != good) {
                assert_eq!(restore(other), Some(Error::WrongKind));
            }
        }
    }
}

#[test]
fn another_size_is_named() {
    let [game, board, search, tally] = records().map(|(bytes, _)| bytes);
    let other_size = |expected| Some(Error::SavedSize { size: 6, expected });
    assert_eq!(Board::<5>::restore(&board).err(), other_size(5));
    assert_eq!(Board::<7>::restore(&board).err(), other_size(7));
    assert_eq!(Search::<7>::restore(&search).err(), other_size(7));
    assert_eq!(Tally::<5>::restore(&tally).err(), other_size(5));
    assert_eq!(Tally::<7>::restore(&tally).err(), other_size(7));
    assert_eq!(Tally::<7>::restore_in(&mut MaybeUninit::uninit(), &tally).err(), other_size(7));
    let too_large = Some(Error::TooLarge { size: 6, capacity: 5 });
    assert_eq!(Game::<5>::restore(&game).err(), too_large);
    assert_eq!(DynBoard::<5>::restore(&board).err(), too_large);
    assert_eq!(DynSearch::<5>::restore(&search).err(), too_large);
    assert_eq!(DynTally::<5>::restore(&tally).err(), too_large);
    assert_eq!(DynTally::<7>::restore(&tally).map(|tally| tally.size()), Ok(6));
}

#[test]
fn a_short_buffer_is_left_as_it_was() {
    fn check(needed: usize, save: impl Fn(&mut [u8]) -> Result<usize, Error>) {
        let mut bytes = vec![7; needed];
        assert_eq!(save(&mut bytes[1..]), Err(Error::BufferTooShort { needed }));
        assert_eq!(bytes, vec![7; needed]);
        assert_eq!(save(&mut bytes), Ok(needed));
    }
    fn each_kind<const N: usize>() {
        let board = Board::<N>::new();
        check(Board::<N>::SAVED_LEN, |bytes| board.save(bytes));
        check(Search::<N>::SAVED_LEN, |bytes| board.solutions().save(bytes));
        check(Tally::<N>::SAVED_LEN, |bytes| board.tally().save(bytes));
    }
    let game = Game::<4>::new(DynBoard::new(4).unwrap(), &[1, 3, 0, 2]).unwrap();
    check(Game::<4>::SAVED_LEN, |bytes| game.save(bytes));
    each_kind::<0>();
    each_kind::<8>();
    each_kind::<9>();
    each_kind::<32>();
}

/// Whatever is accepted must be a state like any other: it ends, and finds only true solutions.
#[test]
fn a_right_checksum_on_wrong_content_does_no_harm() {
    let (mut rng, mut accepted, mut impossible) = (Rng::with_seed(8), 0, 0);
    for (good, _) in records().iter().cycle().take(60_000) {
        let mut bytes = good.clone();
        for _ in 0..rng.usize(1..4) {
            let values = [rng.u8(..), rng.u8(..8), rng.u8(..64), 0xFF];
            bytes[rng.usize(1..good.len() - 4)] = values[rng.usize(..4)];
        }
        reseal(&mut bytes);
        let again = match bytes[1] {
            b'B' => DynBoard::<32>::restore(&bytes).map(|board| saved(|out| board.save(out))),
            b'G' => Game::<32>::restore(&bytes).map(|game| {
                let mut played = game;
                while played.undo() {}
                assert!((0..99).any(|_| !played.follow(played.hint())) && played.is_solved());
                saved(|out| game.save(out))
            }),
            b'S' => DynSearch::<32>::restore(&bytes).map(|search| {
                let found = Vec::from_iter(search.clone().take(5));
                assert!(found.len() <= 4 && found.is_sorted());
                found.iter().for_each(|found| queens_core::check(found.columns()).unwrap());
                saved(|out| search.save(out))
            }),
            _ => DynTally::<32>::restore(&bytes).map(|tally| {
                assert!(tally.clone().advance(1000).is_some());
                saved(|out| tally.save(out))
            }),
        };
        accepted += usize::from(again.inspect(|again| assert_eq!(*again, bytes)).is_ok());
        impossible +=
            usize::from(DynSearch::<32>::restore(&bytes).err() == Some(Error::Impossible));
    }
    assert!(accepted > 5000 && impossible > 5000, "{accepted}, {impossible}");
}
