//! Journals on file systems that refuse a call, which a preloaded library stands in for.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::support::{Outcome, process, queens_in};

/// Builds a library in which the C function `call` always fails with `error`.
fn failing(folder: &TempDir, call: &str, error: &str) -> PathBuf {
    let library = folder.path().join(format!("{call}-{error}.so"));
    let source = format!("#include <errno.h>\nint {call}(void) {{ errno = {error}; return -1; }}");
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-xc", "-", "-o"]).arg(&library);
    compiler.write_stdin(source).assert().success();
    library
}

#[test]
fn without_locks_a_count_goes_on_with_a_warning() {
    let folder = TempDir::new().unwrap();
    for error in ["ENOSYS", "ENOLCK"] {
        let mut count = queens_in(&folder, &format!("count 12 --journal {error}"));
        let run = count.env("LD_PRELOAD", failing(&folder, "flock", error)).assert();
        let warning = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
        run.success().stdout("14200\n");
        assert!(warning.starts_with(&format!("warning: cannot lock the journal {error}: ")));
    }
}

#[test]
#[ignore = "slow"]
fn slow_without_locks_rivals_never_reach_a_wrong_total() {
    let (folder, mut random) = (TempDir::new().unwrap(), fastrand::Rng::with_seed(1));
    let library = failing(&folder, "flock", "ENOSYS");
    for _ in 0..5 {
        let rivals = [(); 3].map(|()| {
            sleep(Duration::from_millis(random.u64(..30)));
            let mut count = process("count 17 --plan halves-8 --threads 1 --journal j");
            count.current_dir(&folder).env("LD_PRELOAD", &library).spawn().unwrap()
        });
        let outputs = rivals.map(|rival| rival.wait_with_output().unwrap());
        let merged = queens_in(&folder, "merge j").output().unwrap();
        for output in outputs.iter().chain([&merged]) {
            let message = String::from_utf8_lossy(&output.stderr);
            let is_refused =
                ["in use", "damaged", "incomplete"].iter().any(|why| message.contains(why));
            assert_eq!(
                output.stdout,
                if is_refused { &b""[..] } else { b"95815104\n" },
                "{message}"
            );
        }
        fs::remove_file(folder.path().join("j")).unwrap();
    }
}

#[test]
fn a_refused_sync_is_done_plainly_but_a_failed_one_stops_the_count() {
    let folder = TempDir::new().unwrap();
    let count = |error| {
        let mut count = queens_in(&folder, &format!("count 12 --journal {error}"));
        count.env("LD_PRELOAD", failing(&folder, "fdatasync", error));
        count
    };
    assert_eq!(count("ENOTSUP").answer(), "14200\n");
    count("EIO").fails(2, "cannot write the journal EIO: Input/output error");
}
