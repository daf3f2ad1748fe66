//! Counts that meet signals, rivals and failing disks.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use assert_cmd::Command;
use libc::{SIG_DFL, SIGINT, SIGTERM};
use queens::Plan;
use tempfile::TempDir;

use crate::signals::{stop, with_sigint};
use crate::support::{Outcome, process, queens_in};

const BINARY: &str = env!("CARGO_BIN_EXE_queens");

/// Starts a count that takes minutes, and waits until its journal `j` has `lines` lines.
fn start_long_count(folder: &TempDir, lines: usize) -> Child {
    let mut count = with_sigint(process("count 22 --threads 1 --journal j"), SIG_DFL);
    let mut child = count.current_dir(folder).spawn().unwrap();
    wait_for_lines(&mut child, folder, lines);
    child
}

fn wait_for_lines(count: &mut Child, folder: &TempDir, lines: usize) {
    while journal(folder).lines().count() < lines {
        assert_eq!(count.try_wait().unwrap(), None);
        sleep(Duration::from_millis(5));
    }
}

fn journal(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("j")).unwrap_or_default()
}

#[test]
fn a_signal_leaves_a_journal_to_resume() {
    let folder = TempDir::new().unwrap();
    for (signal, name) in [(SIGINT, "SIGINT"), (SIGTERM, "SIGTERM")] {
        let before = journal(&folder);
        let child = start_long_count(&folder, before.lines().count().max(1) + 1);
        let message = format!("stopped by {name}; the same command resumes from j\n");
        assert_eq!(stop(child, signal), message);
        assert!(journal(&folder).starts_with(&before));
        queens_in(&folder, "merge j").fails(1, "incomplete");
    }
}

/// The shard is one unit of the largest board, where an average one would take hours. A count that
/// waited for it would be killed by the limit on CPU time, which no load on the machine brings nearer.
#[test]
fn a_signal_does_not_wait_for_a_long_unit() {
    let script = r#"ulimit -t 60 && exec "$0" 32 --plan "$1" --kernel portable \
        --shard 1000/1000000000 --journal j"#;
    for plan in Plan::ALL {
        let (folder, mut count) = (TempDir::new().unwrap(), process::Command::new("sh"));
        count.args(["-c", script, BINARY, plan.name()]).current_dir(&folder);
        let mut child = count.stderr(Stdio::piped()).spawn().unwrap();
        wait_for_lines(&mut child, &folder, 1);
        // Time for the unit to begin.
        sleep(Duration::from_millis(500));
        stop(child, SIGTERM);
        assert_eq!(journal(&folder).lines().count(), 1, "{plan}: the unit was recorded");
    }
}

#[test]
#[ignore = "slow"]
fn slow_a_count_that_is_killed_at_random_moments_ends_right() {
    Plan::ALL.iter().copied().for_each(kill_again_and_again);
}

fn kill_again_and_again(plan: Plan) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut kills = 0;
    while kills < 40 {
        let folder = TempDir::new().unwrap();
        // Lives grow longer, so that the count ends on a slow machine too.
        for longest_life in (60..).step_by(5) {
            let (threads, kernel) = (random.u8(1..4), ["auto", "portable"][random.usize(..2)]);
            let arguments =
                format!("count 17 --plan {plan} --journal j --threads {threads} --kernel {kernel}");
            let mut child = process(&arguments).current_dir(&folder).spawn().unwrap();
            sleep(Duration::from_millis(random.u64(..longest_life)));
            child.kill().unwrap();
            let output = child.wait_with_output().unwrap();
            if let Some(code) = output.status.code() {
                assert_eq!((code, &output.stdout[..]), (0, &b"95815104\n"[..]), "{output:?}");
                break;
            }
            kills += 1;
        }
        assert_eq!(queens_in(&folder, "merge j").answer(), "95815104\n");
    }
}

#[test]
fn a_second_writer_is_refused_but_a_reader_is_not() {
    let folder = TempDir::new().unwrap();
    let first = start_long_count(&folder, 1);
    let second =
        queens_in(&folder, "count 22 --journal j").timeout(Duration::from_secs(60)).assert();
    let reader = queens_in(&folder, "merge j --missing").assert();
    stop(first, SIGTERM);
    second.code(2).stderr("error: the journal j is in use: another process is writing it\n");
    reader.success().stdout("1\n");
}

/// A limit on the size of files makes writes fail as they do on a full disk.
#[test]
fn a_full_disk_stops_the_count_and_loses_nothing() {
    let folder = TempDir::new().unwrap();
    let fails_without_room = |size: &str| {
        let script = r#"ulimit -f 0 && exec "$0" count "$1" --journal j"#;
        let mut command = Command::new("sh");
        command.args(["-c", script, BINARY, size]).current_dir(&folder);
        command.timeout(Duration::from_secs(60)).fails(2, "cannot write the journal j");
    };
    fails_without_room("22");
    assert_eq!(journal(&folder), "");

    stop(start_long_count(&folder, 2), SIGTERM);
    let before = journal(&folder);
    fails_without_room("22");
    assert_eq!(journal(&folder), before);
}

#[test]
fn a_read_only_folder_is_named() {
    let folder = TempDir::new().unwrap();
    let mut command = process::Command::new(BINARY);
    if folder.path().metadata().unwrap().uid() == 0 {
        // Root may write anywhere, so another user runs a copy that it can reach.
        Command::new("cp").arg(BINARY).arg(folder.path()).assert().success();
        command = process::Command::new(folder.path().join("queens"));
        command.uid(65534);
    }
    fs::set_permissions(&folder, Permissions::from_mode(0o555)).unwrap();
    command.args(["count", "8", "--journal", "j"]).current_dir(&folder);
    Command::from_std(command).fails(2, "cannot open the journal j: Permission denied");
    fs::set_permissions(&folder, Permissions::from_mode(0o700)).unwrap();
}
