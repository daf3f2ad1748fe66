#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations)]

mod attack;
mod board;
mod check;
mod closed_form;
#[cfg(feature = "heapless")]
mod collect;
mod compile_time;
mod counting;
mod display;
mod empty;
mod engine;
mod error;
mod limits;
mod middle;
mod opening;
mod packed;
mod puzzle;
mod random;
mod row;
mod saved;
mod search;
mod slice;
mod solution;
mod solver;
mod symmetry;
pub mod tables;
mod tally;

pub use board::{Board, DynBoard};
pub use check::check;
pub use closed_form::ClosedForm;
pub use compile_time::{counts, solutions, unique_solutions};
pub use empty::count;
pub use engine::Step;
pub use error::Error;
pub use limits::MAX_SIZE;
pub use packed::PackedTable;
pub use puzzle::{Dealer, DynDealer, Hint, Level, Line};
pub use search::{DynSearch, Search};
pub use solution::{DynSolution, Solution};
pub use solver::{DynSolver, Solver};
pub use symmetry::Symmetry;
pub use tally::Tally;

/// What the macros and this project's other crates need. It may change in any version.
#[doc(hidden)]
pub mod internal {
    pub use crate::compile_time::{
        Listing, class_count, listing_capacity, pack_classes, parse_board, size_of_board,
    };
    pub use crate::empty::count_empty;
    pub use crate::packed::{pack, packed_len};
    pub use crate::puzzle::{advance_dealer, new_dealer_in};
    pub use crate::tally::count_board;
}
