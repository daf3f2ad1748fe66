//! The subcommands. Each module has its `Args` and a `run` that writes the answer.

pub(crate) mod count;

use crate::failure::Failure;
use crate::output::Output;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Count the solutions of a board (the default command)
    Count(count::Args),
}

impl Command {
    pub(crate) fn run(self, output: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Count(args) => count::run(&args, output),
        }
    }
}
