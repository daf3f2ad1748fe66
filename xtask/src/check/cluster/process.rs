//! Processes that run in the background and must not outlive the task.

use std::fs::File;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use xshell::Cmd;

const PATIENCE: Duration = Duration::from_secs(300);

/// A running process. Dropping it sends SIGTERM and waits for its end.
pub(super) struct Background(Child);

impl Background {
    /// Starts `command`, with its output in the file `log` of its working folder.
    pub(super) fn start(command: Cmd<'_>, log: &str) -> Result<Self> {
        eprintln!("$ {command} &");
        let mut command = Command::from(command);
        let log = File::create(command.get_current_dir().context("no working folder")?.join(log))?;
        Ok(Self(command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).spawn()?))
    }

    pub(super) fn is_running(&mut self) -> bool {
        matches!(self.0.try_wait(), Ok(None))
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if self.is_running() {
            // `Child::kill` sends SIGKILL, which would orphan the process's own children.
            let _ = Command::new("sh").arg("-c").arg(format!("kill {}", self.0.id())).status();
            if wait_until("a process to end", || Ok(!self.is_running())).is_err() {
                let _ = self.0.kill();
            }
        }
    }
}

pub(super) fn wait_until(
    event: &str,
    mut has_happened: impl FnMut() -> Result<bool>,
) -> Result<()> {
    let start = Instant::now();
    while !has_happened()? {
        ensure!(start.elapsed() < PATIENCE, "gave up waiting for {event}");
        sleep(Duration::from_millis(100));
    }
    Ok(())
}
