#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations)]

/// The `?` operator, which a `const fn` may not use.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

mod base;
mod board;
mod compile_time;
mod count;
mod error;
mod puzzle;
mod saved;
mod search;
mod solution;
mod solver;
pub mod tables;

pub use base::limits::MAX_SIZE;
pub use base::step::Step;
pub use board::{Board, DynBoard};
pub use compile_time::{counts, solutions, unique_solutions};
pub use count::empty::count;
pub use count::tally::{DynTally, Tally};
pub use error::Error;
pub use puzzle::{Dealer, DynDealer, Game, Hint, Level, Line};
pub use search::{DynSearch, Search};
pub use solution::check::check;
pub use solution::closed_form::ClosedForm;
pub use solution::symmetry::Symmetry;
pub use solution::{DynSolution, Solution};
pub use solver::{DynSolver, Solver};
pub use tables::packed::PackedTable;

/// What the macros and this project's other crates need. It may change in any version.
#[doc(hidden)]
pub mod internal {
    pub use crate::compile_time::*;
    pub use crate::count::empty::count_empty;
    pub use crate::count::tally::count_board;
    pub use crate::puzzle::advance_dealer;
    pub use crate::saved::{Kind, check_record};
    pub use crate::tables::packed::{pack, packed_len};
}
