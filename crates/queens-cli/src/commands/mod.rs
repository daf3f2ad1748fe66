//! The subcommands. Each module has its `Args` and a `run` that writes the answer.

mod check;
mod completions;
mod count;
mod deal;
mod estimate;
pub(crate) mod line;
mod list;
mod merge;
mod show;
mod solve;
mod table;

use crate::failure::Failure;
use crate::terminal::output::Output;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Count the solutions of a board (the default command)
    Count(count::Args),
    /// Find one solution, or prove that there is none
    Solve(solve::Args),
    /// List the solutions in lexicographic order
    List(list::Args),
    /// Deal puzzles that have exactly one solution
    Deal(deal::Args),
    /// Check the solutions that a program printed, and name the queens at fault
    Check(check::Args),
    /// Draw a board as it is read, with its conflicts marked
    Show(show::Args),
    /// Print the known counts, or export tables as C, Rust or JSON
    Table(table::Args),
    /// Estimate a long count: its result, time and memory
    Estimate(estimate::Args),
    /// Add up the journals of a count's shards
    Merge(merge::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

impl Command {
    /// `root` describes the whole command line, for the completion scripts.
    pub(crate) fn run(
        self,
        root: fn() -> clap::Command,
        output: &mut Output,
    ) -> Result<(), Failure> {
        match self {
            Self::Count(args) => count::run(&args, output),
            Self::Solve(args) => solve::run(&args, output),
            Self::List(args) => list::run(&args, output),
            Self::Deal(args) => deal::run(&args, output),
            Self::Check(args) => check::run(&args, output),
            Self::Show(args) => show::run(&args, output),
            Self::Table(args) => table::run(&args, output),
            Self::Estimate(args) => estimate::run(&args, output),
            Self::Merge(args) => merge::run(&args, output),
            Self::Completions(args) => completions::run(&args, root(), output),
        }
    }
}
