//! The settings of a search, and the calls that run one.

use std::time::Duration;

use fastrand::Rng;
use queens_core::{ClosedForm, Step};

use super::error::{SolveError, require_size};
use super::list::Solutions;
use super::reduce::reduce;
use super::repair::Repair;
use super::search::{SLICE, Search};
use super::stop::Stop;
use super::wide::WideSearch;
use super::{masks, random};
use crate::board::{Board, Solution};
use crate::cancel::Cancel;

const MAX_EMPTY_SIZE: usize = 1_000_000_000;
const MAX_RANDOM_SIZE: usize = 10_000_000;
/// Slices of the mask search for each slice of repair, which seldom wins where masks apply.
const MASK_SLICES_PER_REPAIR: usize = 32;

/// Finds one solution of a board, or lists them all.
///
/// The search is complete: `None` means that there is proved to be no solution. The same board and
/// seed give the same solution on every run, but which one may change between releases.
///
/// ```
/// use queens::{Board, Solver};
///
/// let board: Board = "3 0 0 0".parse()?;
/// assert_eq!(Solver::new().solve(&board)?.unwrap().to_string(), "3 1 4 2");
/// assert_eq!(Solver::new().solve(&"0 0 0 1".parse()?)?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    seed: Option<u64>,
    timeout: Option<Duration>,
    cancel: Cancel,
}

impl Solver {
    /// A solver with no seed and no time limit.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes solutions random, though not uniformly so. Lists keep their order.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Makes each search, or list, give up once it has lasted this long.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Makes searches stop soon after `cancel` is raised.
    #[must_use]
    pub fn cancel_on(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// A solution of `board`, or `None` if it has none.
    ///
    /// # Errors
    ///
    /// [`SolveError::TimedOut`], [`SolveError::Cancelled`] or [`SolveError::OutOfMemory`].
    pub fn solve(&self, board: &Board) -> Result<Option<Solution>, SolveError> {
        if board.is_empty() { self.solve_empty(board.size()) } else { self.search(board) }
    }

    /// A solution of the empty board of `size` rows, or `None` for 2 and 3. Without a seed it is
    /// a formula, which takes no time or memory.
    ///
    /// # Errors
    ///
    /// [`SolveError::TooLarge`] above 1,000,000,000, or 10,000,000 with a seed, and those of
    /// [`solve`](Self::solve).
    ///
    /// ```
    /// use queens::Solver;
    ///
    /// let huge = Solver::new().solve_empty(1_000_000_000)?.unwrap();
    /// assert!(huge.columns().take(3).eq([1, 3, 5]));
    ///
    /// let random = |seed| Solver::new().seed(seed).solve_empty(1000);
    /// assert_eq!(random(1)?, random(1)?);
    /// assert_ne!(random(1)?, random(2)?);
    /// # Ok::<(), queens::SolveError>(())
    /// ```
    pub fn solve_empty(&self, size: usize) -> Result<Option<Solution>, SolveError> {
        let Some(seed) = self.seed else {
            require_size(size, MAX_EMPTY_SIZE)?;
            return Ok(ClosedForm::new(size as u32).map(Solution::from_formula));
        };
        require_size(size, MAX_RANDOM_SIZE)?;
        if size < random::MIN_SIZE {
            return self.search(&Board::new(size).expect("the size is small"));
        }
        let columns = random::solve(size, &mut Rng::with_seed(seed), &self.stop())?;
        Ok(Some(Solution::checked(columns).expect("the swaps end with no attack")))
    }

    /// Every solution of `board`, in lexicographic order, found as they are asked for.
    ///
    /// # Errors
    ///
    /// [`SolveError::TooLarge`] above 32, and those of [`solve`](Self::solve).
    ///
    /// ```
    /// use queens::{Board, Solver};
    ///
    /// // Nauck's puzzle of 1850: queens on b4 and d5.
    /// let board: Board = "8/8/8/3Q4/1Q6/8/8/8".parse()?;
    /// let mut solutions = Solver::new().list(&board)?;
    /// assert_eq!(solutions.next().unwrap()?.to_string(), "5 1 8 4 2 7 3 6");
    /// assert_eq!(solutions.next().unwrap()?.to_string(), "5 7 1 4 2 8 6 3");
    /// assert!(solutions.next().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn list(&self, board: &Board) -> Result<Solutions, SolveError> {
        Solutions::all(board, self.stop())
    }

    /// The least solution of each symmetry class of the empty board, in lexicographic order.
    ///
    /// # Errors
    ///
    /// Those of [`list`](Self::list).
    ///
    /// ```
    /// assert_eq!(queens::Solver::new().list_unique(8)?.count(), 12);
    /// # Ok::<(), queens::SolveError>(())
    /// ```
    pub fn list_unique(&self, size: usize) -> Result<Solutions, SolveError> {
        Solutions::unique(size, self.stop())
    }

    fn stop(&self) -> Stop {
        Stop::new(&self.cancel, self.timeout)
    }

    /// Takes turns between repair, which is quick where solutions are many, and a complete search.
    /// Turns are counted in steps, not time, so that the same one wins on every run.
    fn search(&self, board: &Board) -> Result<Option<Solution>, SolveError> {
        let stop = self.stop();
        let Some(remainder) = reduce(board, &stop)? else { return Ok(None) };
        let mut rng = Rng::with_seed(self.seed.unwrap_or(0));
        let mut repair = Repair::new(&remainder, rng.fork());
        let (mut complete, slices): (Box<dyn Search>, _) =
            match masks::tree(&remainder, self.seed.is_some().then_some(&mut rng)) {
                Some(tree) => (tree.search(), MASK_SLICES_PER_REPAIR),
                None => (Box::new(WideSearch::new(&remainder, rng.u16(..).into())), 1),
            };
        let mut turn = 0;
        loop {
            stop.poll()?;
            let search = if turn == 1 { &mut repair } else { &mut *complete };
            match search.advance(&mut { SLICE }) {
                Step::Found(()) => return Ok(Some(remainder.solution(board, search.columns()))),
                Step::Done => return Ok(None),
                Step::Paused => turn = (turn + 1) % (slices + 1),
            }
        }
    }
}
