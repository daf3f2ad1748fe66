//! The search for any one solution.

use queens_core::DynSolver;

use crate::QUEENS_MAX_SIZE;
use crate::board::Board;
use crate::pointers::{output_slice, write_step};
use crate::state::State;
use crate::status::Status;

/// The size of a `queens_solver`, in words of 8 bytes.
pub const QUEENS_SOLVER_WORDS: usize = 8 + QUEENS_MAX_SIZE;

/// A quick search for one solution of a board.
#[repr(C)]
pub struct Solver {
    opaque: [u64; QUEENS_SOLVER_WORDS],
}

impl State for Solver {
    type Value = DynSolver<QUEENS_MAX_SIZE>;
    const TAG: u32 = u32::from_be_bytes(*b"Qslv");
}

/// Starts to solve `board`, which is not needed afterwards.
///
/// Another `seed` may give another solution. The same board and seed give the same one on every
/// target, and in Rust, where `Solver::new` has the seed 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_solver_init(
    solver: *mut Solver,
    board: *const Board,
    seed: u32,
) -> Status {
    Status::of(|| {
        let board = unsafe { Board::get(board) }?;
        unsafe { Solver::init(solver, |place| Ok(DynSolver::new_in(place, board, seed))) }
    })
}

/// Solves for at most `steps` steps, each of bounded cost.
///
/// Returns `QUEENS_PAUSED` until it returns `QUEENS_FOUND`, with a solution in `columns`, and from
/// then on `QUEENS_DONE`. `QUEENS_DONE` with no solution before it proves that there is none.
/// `capacity` is the length of `columns`, and must be at least the size of the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_solver_advance(
    solver: *mut Solver,
    steps: u32,
    columns: *mut u8,
    capacity: usize,
) -> Status {
    Status::of(|| {
        let solver = unsafe { Solver::get_mut(solver) }?;
        let place = unsafe { output_slice(columns, capacity, solver.size()) }?;
        Ok(write_step(place, &solver.advance(steps)))
    })
}
