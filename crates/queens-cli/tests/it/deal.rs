//! `queens deal`

use std::collections::HashSet;

use queens_core::{Dealer, Level};
use serde_json::Value;

use crate::support::{Outcome, queens};

#[test]
fn a_seed_deals_what_a_device_deals() {
    let device = |level, seed| format!("{}\n", Dealer::<8>::new(level, seed).finish().unwrap());
    assert_eq!(queens("deal --seed 7 --format board").answer(), device(Level::Medium, 7));
    for (name, level) in [("easy", Level::Easy), ("hard", Level::Hard)] {
        let dealt =
            queens("deal --seed 4294967295 --count 2 --format board --level").arg(name).answer();
        assert_eq!(dealt, [device(level, u32::MAX), device(level, 0)].join("\n"));
    }
}

#[test]
fn without_a_seed_the_puzzles_vary() {
    assert_eq!(queens("deal").answer().split(' ').count(), 8);
    assert_ne!(queens("deal 32").answer(), queens("deal 32").answer());
}

#[test]
fn a_puzzle_reads_back_in_each_format() {
    for size in [0, 1, 4, 5, 8, 10, 11, 32] {
        let deal = |format| queens(&format!("deal {size} --level easy --seed 3 --format {format}"));
        let json = deal("json").answer();
        for format in ["columns", "board", "fen", "json"] {
            let text = deal(format).assert().success().get_output().stdout.clone();
            let read = queens("show --format json --board -").write_stdin(text).assert();
            read.success().stdout(json.clone());
        }
        assert_eq!(queens("count --board -").write_stdin(json).answer(), "1\n");
    }
}

#[test]
fn a_list_that_starts_like_a_size_reads_back_whole() {
    let dealt = queens("deal --seed 0 --count 200").answer();
    let line = dealt.lines().find(|line| line.starts_with("7 ") && !line.contains('8')).unwrap();
    let line = format!("{line}\n");
    queens("show --format columns --board -").write_stdin(&*line).assert().success().stdout(line);
}

#[test]
fn the_puzzles_differ() {
    let lines = queens("deal --count 500 --seed 1 --format json").answer();
    let puzzles = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let columns = Vec::from_iter(puzzles.map(|puzzle| puzzle["columns"].to_string()));
    assert_eq!((columns.len(), HashSet::<_>::from_iter(&columns).len()), (500, 500));

    let sheet = queens("deal --count 6 --format svg").answer();
    assert!(sheet.contains("<title>6 boards for 8 queens</title>"), "{sheet}");
}

#[test]
fn too_few_puzzles_are_printed_and_the_answer_is_no() {
    // The board of 4 has two solutions, and any one of their eight queens makes a puzzle.
    for (format, each) in [("columns", "\n"), ("svg", "href=\"#given\" x=")] {
        let run = queens("deal 4 --level easy --count 9 --format").arg(format).assert().code(1);
        let output = run.get_output();
        assert_eq!(String::from_utf8_lossy(&output.stdout).matches(each).count(), 8);
        assert!(String::from_utf8_lossy(&output.stderr).contains("only 8 of the 9"));
    }
    queens("deal 3 --level easy --format svg").fails(1, "no easy puzzle of size 3");
    queens("deal 5 --level hard").fails(1, "no hard puzzle of size 5");
}

#[test]
fn bad_arguments_are_named() {
    queens("deal 33").fails(2, "the limit is 32");
    queens("deal -1").fails(2, "cannot be negative");
    queens("deal --count 0").fails(2, "at least 1");
    queens("deal --seed 4294967296").fails(2, "the limit is 4294967295");
    queens("deal --level tough").fails(2, "easy, medium, hard");
    queens("deal 32 --count 20001 --format svg").fails(2, "the limit is 20000; lower --count");
}
