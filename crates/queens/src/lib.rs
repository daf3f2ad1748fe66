#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod board;
mod cancel;
mod check;
mod count;
mod export;
mod long;
mod read;
mod solve;
mod write;

pub use board::{Board, BoardError, Fault, Solution, Square};
pub use cancel::Cancel;
pub use check::{CheckError, Checker, Repeat, Review};
pub use count::{CountError, Counter, FewerThreads, Kernel, Plan, Progress};
pub use export::{Export, ExportError, ExportLanguage, KnownCount, known_counts};
#[cfg(feature = "export-command")]
pub use export::{ExportCommand, ExportFailure};
pub use long::{
    Estimate, Journal, JournalError, Merged, Sampling, Shard, ShardError, UNCONFIRMED, WrongLine,
    merge, recheck,
};
pub use read::{Cells, Ignored, MAX_INPUT_BYTES, ReadError, ReadHint, Reader, Reading};
pub use solve::{Solutions, SolveError, Solver};
pub use write::{Format, WriteError, Writer};
