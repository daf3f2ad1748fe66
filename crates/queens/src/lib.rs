#![doc = include_str!("../README.md")]

mod board;
mod cancel;
mod check;
mod count;
mod join;
mod long;
mod read;
mod solve;
mod vector;
mod write;

pub use board::{Board, BoardError, Solution, Square};
pub use cancel::Cancel;
pub use check::{CheckError, Checker, Fault};
pub use count::{CountError, Counter, Kernel, Progress};
pub use long::{
    Estimate, EstimateError, Journal, JournalError, Merged, Sampling, Shard, ShardError, merge,
};
pub use read::{MAX_INPUT_BYTES, ReadError};
pub use solve::{Solutions, SolveError, Solver};
pub use write::{Format, WriteError, Writer};
