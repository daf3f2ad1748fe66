//! Random play, against a model that keeps lists of squares and every earlier position.

use std::collections::{BTreeMap, HashSet};
use std::mem::{MaybeUninit, discriminant};

use fastrand::Rng;
use queens_core::{Dealer, DynDealer, DynSolver, Error, Game, Hint, Level, Step, board};

use crate::oracle::Puzzle;
use crate::random::board_of;
use crate::saved::saved;

type Square = (usize, usize);
type InRow = fn(&Game<32>, usize) -> u32;

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Queen,
    Mark,
}

#[derive(Clone)]
struct Model {
    puzzle: Puzzle,
    answer: Vec<Square>,
    pieces: BTreeMap<Square, Piece>,
    past: Vec<BTreeMap<Square, Piece>>,
}

impl Model {
    fn play(&mut self, square @ (row, column): Square, piece: Option<Piece>) -> Result<(), Error> {
        if row.max(column) >= self.puzzle.size {
            return Err(Error::OffBoard { row, column });
        } else if self.puzzle.placed.contains(&square) {
            return Err(Error::Dealt { row, column });
        } else if self.puzzle.blocked.contains(&square) {
            return Err(Error::Blocked { row, column });
        }
        if self.pieces.get(&square) != piece.as_ref() {
            self.past.push(self.pieces.clone());
            self.past.drain(..self.past.len().saturating_sub(32));
            self.pieces.remove(&square);
            self.pieces.extend(piece.map(|piece| (square, piece)));
        }
        Ok(())
    }

    fn undo(&mut self) -> bool {
        self.past.pop().map(|pieces| self.pieces = pieces).is_some()
    }

    fn squares_with(&self, wanted: Piece) -> Vec<Square> {
        self.pieces.keys().copied().filter(|square| self.pieces[square] == wanted).collect()
    }

    fn position(&self) -> Puzzle {
        let mut position = self.puzzle.clone();
        position.placed.extend(self.squares_with(Piece::Queen));
        position.blocked.extend(self.squares_with(Piece::Mark));
        position
    }

    fn hint(&self) -> Hint {
        let is_wrong = |square: &&Square| {
            (self.pieces[square] == Piece::Queen) != self.answer.contains(square)
        };
        let position = self.position();
        let missing = self.answer.iter().find(|square| !position.placed.contains(square));
        match (position.hint(), self.pieces.keys().find(is_wrong)) {
            (Hint::Solved, _) => Hint::Solved,
            (_, Some(&square)) => Hint::Wrong { square },
            (Hint::Open, None) => Hint::Reveal { square: *missing.unwrap() },
            (hint, None) => hint,
        }
    }

    fn follow(&mut self, hint: Hint) -> bool {
        match hint {
            Hint::Solved => return false,
            Hint::Wrong { square } => self.play(square, None),
            Hint::RuledOut { square, .. } => self.play(square, Some(Piece::Mark)),
            Hint::Forced { square, .. } | Hint::Reveal { square } => {
                self.play(square, Some(Piece::Queen))
            }
            _ => panic!("{hint:?} is no hint of a game"),
        }
        .is_ok()
    }

    fn assert_shown_by(&self, game: &Game<32>) {
        let position = self.position();
        let views: [(InRow, _); 5] = [
            (Game::queens_in_row, &position.placed),
            (Game::dealt_in_row, &self.puzzle.placed),
            (Game::marks_in_row, &self.squares_with(Piece::Mark)),
            (Game::blocked_in_row, &self.puzzle.blocked),
            (Game::free_in_row, &position.free()),
        ];
        for (index, (in_row, squares)) in views.into_iter().enumerate() {
            let mut masks = [0; 34];
            squares.iter().for_each(|&(row, column)| masks[row] |= 1 << column);
            assert_eq!(std::array::from_fn(|row| in_row(game, row)), masks, "view {index}");
        }
        let hint = self.hint();
        assert_eq!((game.hint(), game.is_solved()), (hint, hint == Hint::Solved));
        assert_eq!(game.size(), self.puzzle.size);
    }
}

/// A dealt game, or half the time one with fewer queens, some blocks and perhaps many solutions.
fn new_game(rng: &mut Rng, size: usize) -> (Game<32>, Model) {
    let levels = [Level::Easy, Level::Medium, Level::Hard];
    let level = levels[rng.usize(..size.saturating_sub(3).clamp(1, 3))];
    let mut dealer = DynDealer::new(size, level, rng.u32(..)).unwrap();
    let dealt = dealer.finish().unwrap();
    let solution = DynSolver::new(dealt).finish().unwrap();
    let answer = Vec::from_iter(solution.columns().iter().map(|&c| c.into()).enumerate());
    let mut puzzle = Puzzle { placed: dealt.queens().collect(), ..Puzzle::empty(size) };
    let mut game = dealer.game().unwrap();
    if rng.bool() {
        puzzle.placed.retain(|_| rng.bool());
        let squares = (0..size).map(|row| (row, rng.usize(..size)));
        puzzle.blocked.extend(squares.filter(|square| !answer.contains(square)));
        game = Game::new(board_of(&puzzle), solution.columns()).unwrap();
    }
    (game, Model { puzzle, answer, pieces: BTreeMap::new(), past: Vec::new() })
}

#[test]
fn random_play_agrees_with_the_model_and_hints_win_from_anywhere() {
    let (mut rng, mut kinds, mut longest) = (Rng::with_seed(31), HashSet::new(), 0);
    for size in [0, 1, 4, 5, 6, 7, 8, 8, 9].repeat(5).into_iter().chain([17, 32]) {
        let (mut game, mut model) = new_game(&mut rng, size);
        let (dealt, share_of_hints) = (game, rng.u32(..80));
        for _ in 0..100 {
            let square @ (row, column) = (rng.usize(..=size), rng.usize(..=size));
            match rng.u32(..100 + 4 * share_of_hints) {
                0 => {
                    game.restart();
                    assert_eq!(game, dealt);
                    (model.pieces, model.past) = Default::default();
                }
                1..30 => {
                    assert_eq!(game.place(row, column), model.play(square, Some(Piece::Queen)))
                }
                30..60 => assert_eq!(game.mark(row, column), model.play(square, Some(Piece::Mark))),
                60..80 => assert_eq!(game.clear(row, column), model.play(square, None)),
                80..100 => assert_eq!(game.undo(), model.undo()),
                _ => assert_eq!(game.follow(game.hint()), model.follow(model.hint())),
            }
            model.assert_shown_by(&game);
            assert_eq!(Game::restore(&saved(|bytes| game.save(bytes))), Ok(game));
            kinds.insert(discriminant(&game.hint()));

            // A square takes two moves at most: to clear it, and to fill it rightly.
            let mut helped = game;
            assert!((0..=2 * size * size).any(|_| !helped.follow(helped.hint())));
            assert!(helped.is_solved());
        }
        longest = longest.max(model.past.len());
        while model.undo() {
            assert!(game.undo());
            model.assert_shown_by(&game);
        }
        assert!(!game.undo());
    }
    assert_eq!((kinds.len(), longest), (5, 32));
}

#[test]
fn any_solution_wins_but_hints_steer_to_the_one_given() -> Result<(), Error> {
    let mut game = Game::<4>::new(board!(".... .... .... ....").into(), &[2, 0, 3, 1])?;
    for (row, column) in [1, 3, 0, 2].into_iter().enumerate() {
        assert_eq!(matches!(game.hint(), Hint::Wrong { square: (0, 1) }), row > 0);
        game.place(row, column)?;
    }
    assert_eq!((game.is_solved(), game.hint()), (true, Hint::Solved));
    Ok(())
}

#[test]
fn a_game_needs_a_solution_of_its_puzzle() {
    let (puzzle, mut place) = (board!("..Q. .... .... ....").widen::<8>(), MaybeUninit::uninit());
    for columns in [&[2, 0, 3, 1][..], &[1, 3, 0, 2], &[2, 0, 3, 3], &[2, 0, 3], &[0; 40]] {
        let game = Game::new(puzzle, columns);
        assert_eq!(game.map(drop), puzzle.check(columns));
        assert_eq!(Game::new_in(&mut place, &puzzle, columns).copied(), game);
    }
}

#[test]
fn a_dealer_has_no_game_until_it_has_a_puzzle() {
    let mut dealer = Dealer::<8>::new(Level::Hard, 1);
    while dealer.game().is_none() {
        let is_found = matches!(dealer.advance(10), Step::Found(_));
        assert_eq!(dealer.game().is_some(), is_found);
    }
    assert_eq!(Dealer::<4>::new(Level::Hard, 1).game(), None);
}
