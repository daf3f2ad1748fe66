//! One solution, quickly, or a proof that there is none.

mod engine;

use core::mem::MaybeUninit;

use crate::base::slice::prefix_mut;
use crate::base::step::Step;
use crate::board::{Board, DynBoard};
use crate::solution::{DynSolution, Solution};
use engine::{Engine, Slot, read_columns};

/// A search for one solution of a [`Board`], in steps of bounded cost.
///
/// It gives [`Step::Found`] once and then [`Step::Done`]. `Done` with nothing found proves that the
/// board has no solution. It follows no order, which on a large board makes it many thousand times
/// quicker than a [`Search`](crate::Search). It owns all its state, 8 bytes a row and 56 more.
///
/// ```
/// use queens_core::{Board, Solver, Step};
///
/// let mut board = Board::<32>::new();
/// board.place(20, 7)?;
/// let mut solver = Solver::new(board);
/// let answer = loop {
///     match solver.advance(100) {
///         Step::Found(solution) => break Some(solution),
///         Step::Paused => { /* feed the watchdog */ }
///         Step::Done => break None,
///     }
/// };
/// board.check(answer.unwrap().columns())?;
/// # Ok::<(), queens_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "a solver does nothing until it is advanced"]
pub struct Solver<const N: usize>(DynSolver<N>);

impl<const N: usize> Solver<N> {
    /// Starts to solve `board`, with the seed 0.
    #[inline(always)]
    pub const fn new(board: Board<N>) -> Self {
        Self(DynSolver::of(&board.0, 0))
    }

    /// Starts to solve `board`, with a seed that picks among its solutions, though not evenly.
    ///
    /// The same board and seed give the same answer on every target, however the steps are sliced.
    /// Another version of this crate may give another.
    #[inline(always)]
    pub const fn with_seed(board: Board<N>, seed: u32) -> Self {
        Self(DynSolver::of(&board.0, seed))
    }

    /// Searches for at most `steps` steps, and stops early at the solution.
    ///
    /// A step looks at one row, or places or takes back one queen, in a time that does not depend
    /// on `N`.
    pub const fn advance(&mut self, steps: u32) -> Step<Solution<N>> {
        let DynSolver { engine, slots } = &mut self.0;
        match engine.advance(slots, steps) {
            Step::Found(()) => Step::Found(Solution { columns: read_columns(slots) }),
            Step::Paused => Step::Paused,
            Step::Done => Step::Done,
        }
    }

    /// Runs to the end, however long that takes, and gives the solution if it is still to be found.
    ///
    /// ```
    /// use queens_core::{Board, Solver};
    ///
    /// assert!(Solver::with_seed(Board::<8>::new(), 7).finish().is_some());
    /// assert!(Solver::new(Board::<3>::new()).finish().is_none());
    /// ```
    #[must_use]
    pub const fn finish(&mut self) -> Option<Solution<N>> {
        loop {
            match self.advance(u32::MAX) {
                Step::Found(solution) => return Some(solution),
                Step::Paused => {}
                Step::Done => return None,
            }
        }
    }
}

/// A [`Solver`] of a [`DynBoard`]. Its answers do not depend on `CAPACITY`.
///
/// ```
/// use queens_core::{DynBoard, DynSolver};
///
/// let board = DynBoard::<32>::new(20)?;
/// let solution = DynSolver::with_seed(board, 7).finish().unwrap();
/// board.check(solution.columns())?;
/// # Ok::<(), queens_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "a solver does nothing until it is advanced"]
#[repr(C)]
pub struct DynSolver<const CAPACITY: usize> {
    engine: Engine,
    slots: [Slot; CAPACITY],
}

impl<const CAPACITY: usize> DynSolver<CAPACITY> {
    /// Starts to solve `board`, with the seed 0.
    #[inline(always)]
    pub const fn new(board: DynBoard<CAPACITY>) -> Self {
        Self::of(&board, 0)
    }

    /// Starts to solve `board`, as [`Solver::with_seed`] does.
    #[inline(always)]
    pub const fn with_seed(board: DynBoard<CAPACITY>, seed: u32) -> Self {
        Self::of(&board, seed)
    }

    /// [`with_seed`](Self::with_seed), built in `place` with no copy on the stack.
    pub const fn new_in<'a>(
        place: &'a mut MaybeUninit<Self>,
        board: &DynBoard<CAPACITY>,
        seed: u32,
    ) -> &'a mut Self {
        let solver = place.write(Self::BLANK);
        solver.engine.start(board.rows(), &mut solver.slots, seed);
        solver
    }

    /// All zeros, so that it takes no flash.
    pub(crate) const BLANK: Self = Self { engine: Engine::DONE, slots: [Slot::EMPTY; CAPACITY] };

    /// Starts afresh on another board.
    pub(crate) const fn reset(&mut self, board: &DynBoard<CAPACITY>, seed: u32) {
        self.engine = Engine::DONE;
        self.engine.start(board.rows(), &mut self.slots, seed);
    }

    #[inline(always)]
    const fn of(board: &DynBoard<CAPACITY>, seed: u32) -> Self {
        let mut solver = Self::BLANK;
        solver.engine.start(board.rows(), &mut solver.slots, seed);
        solver
    }

    /// The number of rows of the board.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.engine.size as usize
    }

    /// Searches for at most `steps` steps, as [`Solver::advance`] does.
    pub const fn advance(&mut self, steps: u32) -> Step<DynSolution<CAPACITY>> {
        let size = self.engine.size;
        let slots = prefix_mut(&mut self.slots, size);
        match self.engine.advance(slots, steps) {
            Step::Found(()) => Step::Found(DynSolution { size, columns: read_columns(slots) }),
            Step::Paused => Step::Paused,
            Step::Done => Step::Done,
        }
    }

    /// Runs to the end, as [`Solver::finish`] does.
    #[must_use]
    pub const fn finish(&mut self) -> Option<DynSolution<CAPACITY>> {
        loop {
            match self.advance(u32::MAX) {
                Step::Found(solution) => return Some(solution),
                Step::Paused => {}
                Step::Done => return None,
            }
        }
    }
}
