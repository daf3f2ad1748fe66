//! Why a journal could not be used.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::shard::Shard;
use crate::count::{CountError, Plan};

/// Why a journal could not be resumed or merged. A file that is refused is left untouched.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JournalError {
    /// The count itself failed or was cancelled. Its finished units are in the journal.
    #[error(transparent)]
    Count(#[from] CountError),
    /// The file could not be opened, read or written.
    #[error("cannot {action} the journal {path}: {cause}")]
    #[non_exhaustive]
    Io {
        #[doc(hidden)]
        action: &'static str,
        /// The file.
        path: PathBuf,
        /// What the operating system said.
        cause: io::Error,
    },
    /// Another count is writing the file.
    #[error("the journal {0} is in use: another process is writing it")]
    InUse(PathBuf),
    /// Another file took the journal's name during the count, and is no copy of it.
    #[error("the journal {0} was replaced by another file during the count")]
    Replaced(PathBuf),
    /// The file is something else.
    #[error("{0} is not a queens journal")]
    NotAJournal(PathBuf),
    /// The file's format or plan comes from a later release.
    #[error("the journal {path} has {what}, which needs a newer release of queens")]
    #[non_exhaustive]
    Unsupported {
        /// The file.
        path: PathBuf,
        #[doc(hidden)]
        what: String,
    },
    /// A line has changed since it was written.
    #[error("the journal {path} is damaged at line {line}: {fault}")]
    #[non_exhaustive]
    Damaged {
        /// The file.
        path: PathBuf,
        /// The line at fault, from 1. The lines before it are sound.
        line: u64,
        #[doc(hidden)]
        fault: &'static str,
    },
    /// The file belongs to another size or shard than the one asked for.
    #[error("the journal {path} belongs to another count: size {size}, shard {shard}")]
    #[non_exhaustive]
    OtherCount {
        /// The file.
        path: PathBuf,
        /// The size that the file is for.
        size: usize,
        /// The shard that the file is for.
        shard: Shard,
    },
    /// The counter has been given a plan, and the file has another.
    #[error("the journal {path} belongs to another count: it has the plan {plan}")]
    #[non_exhaustive]
    OtherPlan {
        /// The file.
        path: PathBuf,
        /// The file's plan.
        plan: Plan,
    },
    /// A new shard was given no plan, and those beside it have several.
    #[error("the shards beside the journal {0} have different plans: choose one")]
    WhichPlan(PathBuf),
    /// The journals to merge have several plans, and those of one are not all there.
    #[error(
        "the count by {plan} ({path}) is unfinished, so it confirms nothing. The shards of two \
         plans cannot be added: merge each plan alone to see what it lacks"
    )]
    #[non_exhaustive]
    Unfinished {
        /// One of that plan's files.
        path: PathBuf,
        /// The plan.
        plan: Plan,
    },
    /// The other journals make a total, and this one has no work in it.
    #[error("the journal {0} holds no work, so it confirms nothing: finish it, or leave it out")]
    NotBegun(PathBuf),
    /// Two files to merge differ in their size or their number of shards.
    #[error("{first} and {second} belong to different counts: {difference}")]
    #[non_exhaustive]
    Unrelated {
        /// The earlier file.
        first: PathBuf,
        /// The later file.
        second: PathBuf,
        #[doc(hidden)]
        difference: String,
    },
    /// Two runs of one shard found different values, so one of them is wrong.
    #[error("{first} and {second} disagree about shard {shard}: run it again to find the bad one")]
    #[non_exhaustive]
    Disagreement {
        /// The earlier file.
        first: PathBuf,
        /// The later file.
        second: PathBuf,
        /// The shard that both are for.
        shard: Shard,
    },
    /// The complete journals of two plans have different totals, so one of them is wrong.
    #[error("the plans disagree: {} gives {}, and {} gives {}", plans[0], totals[0], plans[1], totals[1])]
    #[non_exhaustive]
    PlansDisagree {
        /// The two plans.
        plans: [Plan; 2],
        /// The total of each.
        totals: [u128; 2],
    },
    /// The total breaks a rule of symmetry or differs from the published count.
    #[error("the sums for size {size} add up to {total}, which {reason}")]
    #[non_exhaustive]
    WrongTotal {
        /// The size of the board.
        size: usize,
        /// What the sums add up to.
        total: u128,
        #[doc(hidden)]
        reason: String,
    },
    /// These lines had other sums when [`recheck`](crate::recheck) counted them again.
    #[error(
        "counted again, these lines differ:\n{}",
        Vec::from_iter(.0.iter().map(WrongLine::to_string)).join("\n")
    )]
    WrongLines(Vec<WrongLine>),
    /// There is nothing to merge: no file was given, or all are empty.
    #[error("there is no journal to merge: every file is empty")]
    NothingToMerge,
}

impl JournalError {
    /// For `map_err`, on a failure to `action` the file.
    pub(super) fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { action, path: path.to_owned(), cause }
    }
}

/// A line of a journal whose units do not add up to its sum.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongLine {
    /// The file.
    pub path: PathBuf,
    /// The line, from 1.
    pub line: u64,
    /// The sum that the line states.
    pub stated: u128,
    /// The sum that its units had when they were counted again.
    pub found: u128,
}

impl fmt::Display for WrongLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { path, line, stated, found } = self;
        write!(
            formatter,
            "{}: line {line}: it states {stated}, but its units give {found}",
            path.display()
        )
    }
}
