//! Sums that are wrong although their checksums are right, and `merge --recheck`.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Outcome, queens_in, sealed};

const FINISHED: &str = include_str!("../journals/v1/16-finished.journal");

/// Writes the first `lines` lines of a journal for 16 to `name`, with `old` changed to `new` and
/// each checksum made right.
fn forge(folder: &TempDir, name: &str, lines: usize, (old, new): (&str, &str)) {
    let texts = FINISHED.lines().map(|line| line.rsplit_once(" crc ").unwrap().0.replace(old, new));
    fs::write(folder.path().join(name), sealed(texts.take(lines))).unwrap();
}

const UNCHANGED: (&str, &str) = ("", "");
const OFF_BY_ONE: (&str, &str) = ("4642828", "4642829");
const OFF_BY_EIGHT: (&str, &str) = ("4642828", "4642836");

#[test]
fn an_impossible_total_is_refused() {
    let folder = TempDir::new().unwrap();
    for (change, cause) in [
        (OFF_BY_ONE, "14772513, which is wrong"),
        (OFF_BY_EIGHT, "14772520, which is wrong: the known count is 14772512"),
    ] {
        forge(&folder, "j", 4, change);
        for arguments in ["merge j", "merge j --missing", "count 16 --journal j"] {
            queens_in(&folder, arguments).fails(2, cause);
        }
    }
}

#[test]
fn a_total_for_29_confirms_or_contradicts_the_published_one() {
    let folder = TempDir::new().unwrap();
    let header = "queens journal 1 size 29 plan colours-8 units 9760982 shard 1/1";
    for (total, code, verdict) in
        [("28898919943828158328", 0, "confirms"), ("28898919943828158336", 2, "contradicts")]
    {
        let journal = sealed([header, &format!("done 0-9760981 sum {total}")]);
        fs::write(folder.path().join("j"), journal).unwrap();
        for arguments in ["merge j", "count 29 --journal j"] {
            let run = queens_in(&folder, arguments).assert().code(code);
            assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(verdict));
        }
    }
}

#[test]
fn a_recheck_names_the_line_whether_or_not_the_total_gives_it_away() {
    let folder = TempDir::new().unwrap();
    let finding = "\nbad: line 3: it states 4642836, but its units give 4642828\n";
    forge(&folder, "good", 4, UNCHANGED);
    for lines in [3, 4] {
        forge(&folder, "bad", lines, OFF_BY_EIGHT);
        queens_in(&folder, "merge bad --recheck all").fails(2, finding);
        queens_in(&folder, "merge good bad --recheck 6 --threads 1").fails(2, finding);
    }
}

#[test]
fn a_sound_journal_passes_a_recheck() {
    let folder = TempDir::new().unwrap();
    forge(&folder, "j", 4, UNCHANGED);
    let some = queens_in(&folder, "merge j --recheck 2 --seed 7 --kernel portable").assert();
    some.success()
        .stdout("14772512\n")
        .stderr("counted 2 of 3 lines again (seed 7): none differs\n");
    let all = queens_in(&folder, "merge j --recheck 99 --format json").assert().success();
    let answer: Value = serde_json::from_slice(&all.get_output().stdout).unwrap();
    assert_eq!(answer["rechecked"], 3);

    forge(&folder, "j", 3, UNCHANGED);
    queens_in(&folder, "merge j --recheck all").fails(1, "2 of 2 lines again: none differs");
}

#[test]
fn backtracking_rechecks_either_plan() {
    let folder = TempDir::new().unwrap();
    for plan in ["halves-8", "colours-8"] {
        queens_in(&folder, &format!("11 --plan {plan} --shard 2/3 --journal {plan}")).answer();
        let recheck = format!("merge {plan} --recheck all --kernel backtrack");
        queens_in(&folder, &recheck).fails(1, "none differs");
    }
    let wrong = ["queens journal 1 size 8 plan halves-8 units 23 shard 1/1", "done 0-22 sum 96"];
    fs::write(folder.path().join("j"), sealed(wrong)).unwrap();
    queens_in(&folder, "merge j --recheck 1 --kernel backtrack").fails(2, "its units give 92");
}

#[test]
fn bad_options_are_named() {
    let folder = TempDir::new().unwrap();
    forge(&folder, "j", 4, UNCHANGED);
    for (options, cause) in [
        ("--recheck 0", "at least 1"),
        ("--recheck -1", "negative"),
        ("--recheck some", "whole number"),
        ("--threads 2", "--recheck"),
        ("--seed 2", "--recheck"),
    ] {
        queens_in(&folder, &format!("merge j {options}")).fails(2, cause);
    }
}
