//! Dealing puzzles.
//!
//! A try starts from a random solution and lifts each queen once, in a random order. She stays off
//! if the puzzle still has one solution and is no harder than its level. Once is enough, since a
//! queen that is needed now is needed all the more among fewer. If what remains is too easy, the
//! dealer tries again. The rarest level, `Medium` at size 5, comes of one try in 12.

use core::mem::MaybeUninit;

use super::game::Game;
use super::hint::Hint;
use crate::base::limits::require_size;
use crate::base::masks::{bit, first_columns};
use crate::base::random;
use crate::base::step::Step;
use crate::board::attack::lowest;
use crate::board::row::Row;
use crate::board::{Board, DynBoard};
use crate::error::Error;
use crate::solution::symmetry::Symmetry;
use crate::solver::DynSolver;

/// How hard a puzzle is, by the [`Hint`]s that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Level {
    /// Following [`Hint::Forced`] alone solves it.
    Easy,
    /// Following `Forced` and [`Hint::RuledOut`] solves it, and `Forced` alone does not.
    Medium,
    /// The hints come to [`Hint::Open`] on the way.
    Hard,
}

impl Level {
    const fn exists_at(self, size: usize) -> bool {
        match self {
            Self::Easy => size != 2 && size != 3,
            Self::Medium => size >= 5,
            Self::Hard => size >= 6,
        }
    }
}

/// Deals one puzzle, in steps of bounded cost: a board with some queens and exactly one solution.
///
/// No queen can be taken off the puzzle without giving it a second solution or a harder level. Sizes
/// from 6 have every level. Size 5 lacks `Hard`, sizes 0, 1 and 4 have only `Easy`, and 2 and 3 have
/// none. For a level that `N` lacks, the first answer is [`Step::Done`].
///
/// ```
/// use queens_core::{Dealer, Level, Step};
///
/// let mut dealer = Dealer::<8>::new(Level::Medium, 7);
/// let puzzle = loop {
///     match dealer.advance(100) {
///         Step::Found(puzzle) => break Some(puzzle),
///         Step::Paused => { /* feed the watchdog */ }
///         Step::Done => break None,
///     }
/// };
/// assert_eq!(puzzle.unwrap().count(), 1);
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "a dealer does nothing until it is advanced"]
pub struct Dealer<const N: usize>(DynDealer<N>);

impl<const N: usize> Dealer<N> {
    /// Starts to deal. The same level and seed give the same puzzle on every target, however the
    /// steps are sliced. Another version of this crate may give another.
    #[inline(always)]
    pub const fn new(level: Level, seed: u32) -> Self {
        Self(DynDealer::of(N, level, seed))
    }

    /// Works for about `steps` steps, and gives [`Step::Found`] once at most, then [`Step::Done`].
    ///
    /// A step costs no more than a [`Solver`](crate::Solver)'s. A hint is worked out whole, so a
    /// call may run over by the cost of one.
    pub const fn advance(&mut self, steps: u32) -> Step<Board<N>> {
        match advance_dealer(&mut self.0, steps) {
            Step::Found(puzzle) => Step::Found(Board(*puzzle)),
            Step::Paused => Step::Paused,
            Step::Done => Step::Done,
        }
    }

    /// Runs to the end, and gives the puzzle if it is still to be found.
    #[must_use]
    pub const fn finish(&mut self) -> Option<Board<N>> {
        match self.0.finish() {
            Some(puzzle) => Some(Board(puzzle)),
            None => None,
        }
    }

    /// A new game of the puzzle, once that has been found.
    #[must_use]
    pub const fn game(&self) -> Option<Game<N>> {
        self.0.game()
    }
}

/// A [`Dealer`] whose size is chosen at run time. Its puzzles do not depend on `CAPACITY`.
// In this order, Thumb reaches each small field with one instruction.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "a dealer does nothing until it is advanced"]
#[repr(C)]
pub struct DynDealer<const CAPACITY: usize> {
    phase: Phase,
    level: Level,
    /// The number of rows in `untried`.
    left: u8,
    /// Masks of rows: those with a queen, those not yet lifted, and the one being tested.
    kept: u32,
    untried: u32,
    lifted: u32,
    random: u32,
    /// The position that is being played or solved.
    board: DynBoard<CAPACITY>,
    answer: [u8; CAPACITY],
    solver: DynSolver<CAPACITY>,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Phase {
    /// The next try begins.
    Begin,
    /// The solver looks for the answer.
    Answer,
    /// Is the lifted queen needed? Hints of the level say, or for `Hard` the solver.
    Test,
    /// Is the puzzle too easy? The hints of the level below say.
    Grade,
    Done,
}

impl<const CAPACITY: usize> DynDealer<CAPACITY> {
    /// Starts to deal a puzzle of `size` rows, as [`Dealer::new`] does.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if `size` is over `CAPACITY`, and [`Error::NoSuchLevel`] if it lacks
    /// the level.
    #[inline(always)]
    pub const fn new(size: usize, level: Level, seed: u32) -> Result<Self, Error> {
        if let Some(error) = Self::refusal(size, level) {
            return Err(error);
        }
        Ok(Self::of(size, level, seed))
    }

    /// [`new`](Self::new), built in `place` with no copy on the stack.
    ///
    /// # Errors
    ///
    /// The same, and then `place` is as it was.
    pub const fn new_in(
        place: &mut MaybeUninit<Self>,
        size: usize,
        level: Level,
        seed: u32,
    ) -> Result<&mut Self, Error> {
        if let Some(error) = Self::refusal(size, level) {
            return Err(error);
        }
        // This constant is all zeros, so it takes no flash.
        let dealer = place.write(const { Self::of(0, Level::Easy, 0) });
        (dealer.board.size, dealer.level, dealer.random) = (size as u8, level, seed);
        Ok(dealer)
    }

    /// Works for about `steps` steps, as [`Dealer::advance`] does.
    pub const fn advance(&mut self, steps: u32) -> Step<DynBoard<CAPACITY>> {
        match advance_dealer(self, steps) {
            Step::Found(puzzle) => Step::Found(*puzzle),
            Step::Paused => Step::Paused,
            Step::Done => Step::Done,
        }
    }

    /// Runs to the end, and gives the puzzle if it is still to be found.
    #[must_use]
    pub const fn finish(&mut self) -> Option<DynBoard<CAPACITY>> {
        loop {
            match advance_dealer(self, u32::MAX) {
                Step::Found(puzzle) => return Some(*puzzle),
                Step::Paused => {}
                Step::Done => return None,
            }
        }
    }

    /// A new game of the puzzle, once that has been found.
    #[must_use]
    pub const fn game(&self) -> Option<Game<CAPACITY>> {
        self.game_in(&mut MaybeUninit::uninit()).copied()
    }

    /// [`game`](Self::game), built in `place` with no copy on the stack.
    pub const fn game_in<'a>(
        &self,
        place: &'a mut MaybeUninit<Game<CAPACITY>>,
    ) -> Option<&'a mut Game<CAPACITY>> {
        if matches!(self.phase, Phase::Done) && self.level.exists_at(self.board.size()) {
            Some(place.write(Game::BLANK).start(&self.board, &self.answer))
        } else {
            None
        }
    }

    const fn refusal(size: usize, level: Level) -> Option<Error> {
        if size > CAPACITY {
            Some(Error::TooLarge { size, capacity: CAPACITY })
        } else if level.exists_at(size) {
            None
        } else {
            Some(Error::NoSuchLevel { size })
        }
    }

    // Field by field, or the optimiser would keep a whole dealer in flash and copy it.
    #[inline(always)]
    const fn of(size: usize, level: Level, seed: u32) -> Self {
        const { require_size(CAPACITY) };
        Self {
            phase: if level.exists_at(size) { Phase::Begin } else { Phase::Done },
            level,
            left: 0,
            kept: 0,
            untried: 0,
            lifted: 0,
            random: seed,
            board: DynBoard { size: size as u8, rows: const { [Row::EMPTY; CAPACITY] } },
            answer: const { [0; CAPACITY] },
            solver: DynSolver::BLANK,
        }
    }

    /// Does one piece of work, such as a hint, and says whether the puzzle is ready.
    const fn turn(&mut self, steps: u32) -> bool {
        match (self.phase, self.level) {
            (Phase::Begin, _) => {
                (self.phase, self.kept) = (Phase::Answer, 0);
                self.set_out();
                // Inverted, or the solver would draw the very numbers that the dealer does.
                self.solver.reset(&self.board, !self.random);
            }
            (Phase::Done, _) => {}
            (Phase::Answer, _) | (Phase::Test, Level::Hard) => self.solve(steps),
            (Phase::Grade, Level::Easy) => return true,
            (Phase::Test | Phase::Grade, _) => return self.follow_hint(),
        }
        false
    }

    const fn solve(&mut self, steps: u32) {
        match (self.solver.advance(steps), self.phase) {
            (Step::Paused, _) => return,
            (Step::Found(answer), Phase::Answer) => {
                // The solver favours some solutions over their mirror images, and this evens it out.
                let symmetry = Symmetry::ALL[random::below(&mut self.random, 8) as usize % 8];
                symmetry.apply(answer.columns(), &mut self.answer);
                (self.left, self.untried) = (answer.size, first_columns(answer.size as usize));
                self.kept = self.untried;
            }
            (Step::Found(_), _) => self.kept |= self.lifted,
            (Step::Done, _) => {}
        }
        self.lift_next();
    }

    /// Says whether the hints have shown that the puzzle is hard enough.
    const fn follow_hint(&mut self) -> bool {
        let grading = matches!(self.phase, Phase::Grade);
        // `RuledOut` serves to test a `Medium` puzzle, and to grade a `Hard` one.
        let rule_out = self.level as u8 > grading as u8;
        match self.board.deduce(rule_out) {
            // With the lifted queen back, this is a position that the hints have solved before.
            Hint::Forced { square: (row, _), .. } if self.lifted == bit(row) => {
                self.lift_next();
            }
            Hint::Forced { square: (row, column), .. } if row < CAPACITY => {
                self.board.rows[row].queens = bit(column);
            }
            Hint::RuledOut { square: (row, column), .. } if row < CAPACITY => {
                self.board.rows[row].blocked |= bit(column);
            }
            Hint::Solved => self.phase = Phase::Begin,
            _ if grading => return true,
            _ => {
                self.kept |= self.lifted;
                self.lift_next();
            }
        }
        false
    }

    /// Lifts a queen that has not been tested, or goes on to grade the puzzle.
    const fn lift_next(&mut self) {
        let (mut rest, mut skipped) = (self.untried, random::below(&mut self.random, self.left));
        while skipped > 0 {
            (rest, skipped) = (rest & rest.wrapping_sub(1), skipped - 1);
        }
        self.lifted = rest & rest.wrapping_neg();
        self.left = self.left.wrapping_sub(1);
        self.untried ^= self.lifted;
        self.kept ^= self.lifted;
        self.phase = if self.lifted == 0 { Phase::Grade } else { Phase::Test };
        self.set_out();
        let row = lowest(self.lifted);
        if row < CAPACITY && matches!(self.level, Level::Hard) {
            // Any second solution has her elsewhere.
            self.board.rows[row].blocked = bit(self.answer[row] as usize);
            self.solver.reset(&self.board, 0);
        }
    }

    const fn set_out(&mut self) {
        self.board.set_out(&self.answer, self.kept);
    }
}

/// [`DynDealer::advance`], with no copy of the puzzle on the stack.
#[inline(never)]
pub const fn advance_dealer<const CAPACITY: usize>(
    dealer: &mut DynDealer<CAPACITY>,
    mut steps: u32,
) -> Step<&DynBoard<CAPACITY>> {
    // A hint counts as this many steps, which is about what the dearest one costs.
    let most = 8 * dealer.board.size as u32 + 1;
    while !matches!(dealer.phase, Phase::Done) {
        if steps == 0 {
            return Step::Paused;
        }
        let turn = if steps < most { steps } else { most };
        steps = steps.wrapping_sub(turn);
        if dealer.turn(turn) {
            dealer.phase = Phase::Done;
            dealer.set_out();
            return Step::Found(&dealer.board);
        }
    }
    Step::Done
}
