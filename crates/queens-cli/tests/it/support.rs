//! Running the command and judging what comes back.

use std::path::Path;
use std::process::{self, Stdio};

use assert_cmd::Command;

/// The command, with `arguments` split at spaces and nothing on standard input.
pub(crate) fn queens(arguments: &str) -> Command {
    Command::from_std(process(arguments))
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
    // No test may touch the user's own journals.
    command
        .envs(["XDG_STATE_HOME", "LOCALAPPDATA"].map(|name| (name, env!("CARGO_TARGET_TMPDIR"))));
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// A journal of these `lines`, with the checksums that the manual defines.
pub(crate) fn sealed(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut checksum = crc32fast::Hasher::new();
    let mut seal = |text: &str| {
        checksum.update(text.as_bytes());
        format!("{text} crc {:08x}\n", checksum.clone().finalize())
    };
    lines.into_iter().map(|line| seal(line.as_ref())).collect()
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
