//! The command line as a whole, where `count` may be left unsaid.

use std::env;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser};

use super::Command;

const EXAMPLES: &str = "\
Examples:
  queens 16                         count the solutions of the 16 x 16 board
  echo 8 | queens                   count each size on standard input
  queens solve 8                    show one solution
  queens list --place b4,d5         show every way to finish a puzzle
  queens deal --level hard          make a puzzle with one solution
  ./mine | queens check --complete  grade a program's whole answer
  queens count 22 --journal FILE    keep a long count's work in FILE

Exit codes: 0 answered, 1 the answer is no, 2 bad input or an I/O error, 3 out of time";

/// Count, solve, list and check N-Queens boards
#[derive(Parser)]
#[command(name = "queens", version, after_help = EXAMPLES)]
#[command(override_usage = "queens <COMMAND>\n       queens [N]    (short for `queens count`)")]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// The command to run. For help or a usage error, this prints it and exits.
pub(crate) fn parse() -> Command {
    let mut words: Vec<_> = env::args_os().collect();
    if is_short_for_count(words.get(1).map(|word| word.to_string_lossy()).as_deref()) {
        words.insert(words.len().min(1), "count".into());
    }
    Cli::parse_from(words).command
}

/// Whether the first word is no command, no near miss of one, and no request for help.
fn is_short_for_count(first: Option<&str>) -> bool {
    let Some(first) = first else { return true };
    let root = Cli::command();
    root.find_subcommand(first).is_none()
        && root.try_get_matches_from(["queens", first]).is_err_and(|error| {
            !matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion)
                && error.get(ContextKind::SuggestedSubcommand).is_none()
        })
}
