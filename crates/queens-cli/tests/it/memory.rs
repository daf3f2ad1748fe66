//! `--memory`, and counts under real caps.

use std::fs;

use queens::Plan;
use tempfile::TempDir;

use crate::support::{Outcome, queens, queens_in};

#[test]
fn little_memory_means_fewer_threads_and_the_same_answer() {
    for plan in Plan::ALL {
        let run = queens(&format!("17 --plan {plan} --threads 64 --memory 16M")).assert();
        let note = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
        run.success().stdout("95815104\n");
        assert!(note.starts_with("note: using ") && note.contains("to fit in 16 MiB"), "{note}");
    }
}

#[test]
fn too_little_memory_is_refused_with_the_need() {
    for plan in Plan::ALL {
        for command in ["count", "estimate"] {
            queens(&format!("{command} 27 --plan {plan} --memory 1M")).fails(2, "the count needs");
        }
    }
    queens("8 --memory 512").fails(2, "add a unit");
    queens("8 --memory -1G").fails(2, "such as 512M");
}

#[test]
fn a_journal_outlives_a_lack_of_memory() {
    let folder = TempDir::new().unwrap();
    let begun = include_str!("../journals/v1/17-unfinished.journal");
    fs::write(folder.path().join("j"), begun).unwrap();
    queens_in(&folder, "17 --journal j --memory 1K").fails(2, "the same command resumes from j");
    assert_eq!(fs::read_to_string(folder.path().join("j")).unwrap(), begun);
    assert_eq!(queens_in(&folder, "17 --journal j --memory 1G --threads 2").answer(), "95815104\n");
}

/// A few units of a large board, which `merge` compares with a run that had no cap.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn slow_under_a_cap_a_count_is_right_or_refused() {
    for (plan, shard) in [(Plan::Halves8, "7/200003"), (Plan::Colours8, "2500/5003")] {
        let folder = TempDir::new().unwrap();
        let shard = format!("count 24 --plan {plan} --threads 12 --shard {shard} --journal");
        queens_in(&folder, &shard).arg("free.journal").assert().success();
        for (limit, mebibytes) in [("-v", 64), ("-d", 64), ("-v", 150), ("-v", 400), ("-d", 1024)] {
            let journal = format!("{mebibytes}{limit}.journal");
            let answer = under_cap(&folder, limit, mebibytes << 10, &format!("{shard} {journal}"));
            assert!(answer.is_some() || mebibytes < 400, "{plan}: {journal}");
        }
        queens_in(&folder, "merge . --missing").answer();
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn slow_a_cap_with_room_for_one_thread_gives_the_answer_however_many_are_asked_for() {
    let folder = TempDir::new().unwrap();
    for (plan, limit, mebibytes, threads) in [
        (Plan::Colours8, "-d", 48, 64),
        (Plan::Colours8, "-d", 64, 16),
        (Plan::Colours8, "-d", 128, 64),
        (Plan::Colours8, "-v", 600, 64),
        (Plan::Halves8, "-d", 128, 64),
    ] {
        let count = format!("17 --plan {plan} --threads {threads}");
        let answer = under_cap(&folder, limit, mebibytes << 10, &count);
        assert_eq!(answer.as_deref(), Some("95815104\n"), "{limit} {mebibytes}M: {count}");
    }
}

/// Among these caps are those that leave a thread its stack, and nothing more.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn slow_under_the_lowest_caps_a_count_is_right_or_refused() {
    for plan in Plan::ALL {
        for journal in ["", "--journal j"] {
            let count = format!("10 --plan {plan} --threads 1 {journal}");
            let capped = |kibibytes| under_cap(&TempDir::new().unwrap(), "-d", kibibytes, &count);
            let answers = Vec::from_iter((1024..9216).step_by(96).filter_map(capped));
            assert!(!answers.is_empty() && answers.iter().all(|answer| answer == "724\n"));
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_board_that_does_not_fit_is_refused() {
    let folder = TempDir::new().unwrap();
    for (mebibytes, arguments) in [
        (100, "solve 10000000 --seed 1"),
        (40, "solve 10000 --place a1"),
        (20, "show 10000 --format json"),
        (20, "table --emit c --solutions 16 --packed"),
    ] {
        assert_eq!(under_cap(&folder, "-v", mebibytes << 10, arguments), None, "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn slow_an_export_needs_no_room_for_its_text() {
    let folder = TempDir::new().unwrap();
    for check in ["", "--check"] {
        let export = format!("table --emit c --solutions 14 --out t.h {check}");
        assert_eq!(under_cap(&folder, "-v", 36 << 10, &export).as_deref(), Some(""));
    }
}

/// The command's output under a `ulimit`, or `None` if it exits 2 for want of memory.
#[cfg(target_os = "linux")]
fn under_cap(folder: &TempDir, limit: &str, kibibytes: u64, arguments: &str) -> Option<String> {
    let script = format!(r#"ulimit {limit} {kibibytes} && exec "$0" {arguments}"#);
    let mut capped = assert_cmd::Command::new("sh");
    capped.args(["-c", &script, env!("CARGO_BIN_EXE_queens")]).current_dir(folder);
    // Printing a backtrace without memory can hang.
    let output = capped.env("RUST_BACKTRACE", "0").output().unwrap();
    let is_refused = output.status.code() == Some(2)
        && String::from_utf8_lossy(&output.stderr).contains("memory");
    assert!(output.status.success() || is_refused, "{script}: {output:?}");
    (!is_refused).then(|| String::from_utf8(output.stdout).unwrap())
}
