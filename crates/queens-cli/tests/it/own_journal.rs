//! The journal that a long count keeps without being asked.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Child;
use std::thread::sleep;
use std::time::Duration;

use libc::SIGTERM;
use tempfile::TempDir;

use crate::signals::stop;
use crate::support::{process, queens, sealed};

fn start(state: &TempDir, arguments: &str) -> Child {
    process(arguments).arg("--threads=1").env("XDG_STATE_HOME", state.path()).spawn().unwrap()
}

fn first_note(child: &mut Child) -> String {
    BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap()
}

fn journal(state: &TempDir) -> PathBuf {
    state.path().join("queens/22-colours-8.journal")
}

#[test]
fn a_stopped_count_resumes_from_its_sound_lines_and_a_rival_goes_without() {
    let state = TempDir::new().unwrap();
    let first = start(&state, "22");
    while fs::read_to_string(journal(&state)).unwrap_or_default().lines().count() < 2 {
        sleep(Duration::from_millis(5));
    }
    let mut rival = start(&state, "22");
    let note = first_note(&mut rival);
    assert_eq!(stop(rival, SIGTERM).matches("resumes").count(), 0);
    let path = journal(&state).display().to_string();
    assert!(stop(first, SIGTERM).ends_with(&format!("the same command resumes from {path}\n")));
    assert!(note.contains("without a journal") && note.contains("in use"), "{note}");

    let saved = fs::read_to_string(journal(&state)).unwrap();
    fs::write(journal(&state), saved + "a damaged line\n").unwrap();
    let mut again = start(&state, "22");
    let note = first_note(&mut again);
    stop(again, SIGTERM);
    assert!(note.starts_with("note: resuming at ") && note.ends_with(&path), "{note}");
}

/// The journal claims every unit, with the total from OEIS A000170. The other is from A002562.
#[test]
fn the_journal_is_deleted_once_the_answer_is_out_unless_it_is_not_used() {
    let state = TempDir::new().unwrap();
    fs::create_dir(state.path().join("queens")).unwrap();
    let header = "queens journal 1 size 22 plan colours-8 units 2877 shard 1/1";
    let finished = sealed([header, "done 0-2876 sum 2691008701644"]);
    let count = |arguments| {
        fs::write(journal(&state), &finished).unwrap();
        queens(arguments).env("XDG_STATE_HOME", state.path()).write_stdin("22").assert()
    };
    for (arguments, answer) in [("count", "2691008701644\n"), ("22 --unique", "336376244042\n")] {
        count(arguments).success().stdout(answer);
        assert!(!journal(&state).exists());
    }
    count("22 --no-journal --memory 1K").code(2);
    assert!(journal(&state).exists());
}

#[test]
fn a_count_goes_on_if_the_folder_cannot_be_made() {
    let state = TempDir::new().unwrap();
    fs::write(state.path().join("queens"), "").unwrap();
    let mut count = start(&state, "22");
    let note = first_note(&mut count);
    stop(count, SIGTERM);
    assert!(note.starts_with("note: counting without a journal: cannot make "), "{note}");
}
