//! Running the command and judging what comes back.

use std::path::Path;
use std::process::{self, Stdio};

use assert_cmd::Command;

/// The command, with `arguments` split at spaces and nothing on standard input.
pub(crate) fn queens(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command.args(arguments.split_whitespace());
    command
}

/// The command, run in `folder`.
pub(crate) fn queens_in(folder: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = queens(arguments);
    command.current_dir(folder);
    command
}

/// The command as a plain process with piped output, for tests that act while it runs.
pub(crate) fn process(arguments: &str) -> process::Command {
    let mut command = process::Command::new(env!("CARGO_BIN_EXE_queens"));
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The two outcomes that tests expect of a command.
pub(crate) trait Outcome {
    /// Standard output, after checking for exit 0 and an empty standard error.
    fn answer(&mut self) -> String;

    /// Checks for exit `code`, an empty standard output and a message that contains `cause`.
    fn fails(&mut self, code: i32, cause: &str);
}

impl Outcome for Command {
    #[track_caller]
    fn answer(&mut self) -> String {
        let run = self.assert().success().stderr("");
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }

    #[track_caller]
    fn fails(&mut self, code: i32, cause: &str) {
        let run = self.assert().code(code).stdout("");
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.contains(cause), "expected {cause:?} in {message:?}");
    }
}
