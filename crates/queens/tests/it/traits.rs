//! The traits that a user needs to keep these types, and to share them among threads.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use queens::*;

const _: () = {
    const fn value<T: Clone + Debug + Eq + Hash + Send + Sync>() {}
    const fn copy<T: Copy>() {}
    const fn shared<T: Debug + Send + Sync + 'static>() {}
    const fn error<T: Error + Send + Sync + 'static>() {}
    value::<(Board, Solution, Square, Fault, Format, Kernel, Plan, Shard)>();
    copy::<(Square, Fault, Format, Kernel, Plan, Shard, Progress, Sampling)>();
    shared::<(Cancel, Checker, Counter, Estimate, Journal, Merged, Reader, Solutions, Solver)>();
    error::<BoardError>();
    error::<CheckError>();
    error::<CountError>();
    error::<ExportError>();
    error::<Fault>();
    error::<JournalError>();
    error::<ReadError>();
    error::<SolveError>();
    error::<WriteError>();
};
