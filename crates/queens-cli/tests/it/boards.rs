//! `solve`, `list`, `check`, and `count` with a BOARD.

use std::fs::{self, File};
use std::io::Read;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::support::{Outcome, process, queens, queens_in};

pub(crate) fn fed(arguments: &str, input: impl Into<Vec<u8>>) -> Command {
    let mut command = queens(arguments);
    command.write_stdin(input);
    command
}

#[test]
fn known_answers() {
    assert_eq!(queens("list --place b4,d5").answer(), "5 1 8 4 2 7 3 6\n5 7 1 4 2 8 6 3\n");
    assert_eq!(queens("count --place b4 --place D5").answer(), "2\n");
    assert_eq!(queens("--block c6,f3,g3,d2").answer(), "65\n");
    assert_eq!(fed("solve --board -", "4\n3 0 0 0\n").answer(), "3 1 4 2\n");
    fed("solve --board -", "4\n0 0 0 1\n").fails(1, "no solution");
    assert_eq!(queens("list 8 --unique").answer().lines().count(), 12);
    assert_eq!(queens("list 8 --limit 2").answer(), "1 5 8 6 3 7 2 4\n1 6 8 3 7 4 2 5\n");
}

#[test]
fn a_file_and_squares_add_up() {
    assert_eq!(fed("count 8 --board - --place d5", "0 0 0 0 2 0 0 0").answer(), "2\n");
    let json = queens("count 4 --block b4 --format json").answer();
    assert!(json.starts_with(r#"{"n":4,"count":"1","#), "{json}");
}

#[test]
fn no_solution_is_exit_1_and_a_count_of_0() {
    let attack = "the queens on c3 (row 6, column 3) and a1 (row 8, column 1) attack each other";
    for command in ["solve", "list", "list --format svg"] {
        queens(&format!("{command} 3")).fails(1, "no solution");
        queens(&format!("{command} --place a1,c3")).fails(1, attack);
        queens(&format!("{command} --place a1 --block a1")).fails(1, "a blocked square");
    }
    let count = queens("count --place a1,c3").assert().success().stdout("0\n");
    assert!(String::from_utf8_lossy(&count.get_output().stderr).contains(attack));
}

#[test]
fn running_out_of_time_is_exit_3() {
    // About six open squares a row is where boards are hardest, and this size is far out of reach.
    let mut rng = fastrand::Rng::with_seed(1);
    let mut cell = |on_path| if on_path || rng.u8(..200) < 5 { '.' } else { '*' };
    let mut row = |row| (0..200).map(|column| cell(column == row * 3 % 200)).collect::<String>();
    let grid = (0..200).map(|index| row(index) + "\n").collect::<String>();
    fed("solve --board - --timeout 0.05", grid).fails(3, "it is not known");
    assert_eq!(queens("solve 4 --place b4 --timeout 1e30").answer(), "2 4 1 3\n");
}

#[test]
fn check_reads_back_every_format() {
    for format in ["columns", "board", "fen", "json"] {
        let one = queens(&format!("solve 50 --seed 1 --format {format}")).answer();
        assert_eq!(fed("check", one).answer(), "valid\n");
        let all = queens(&format!("list 8 --format {format}")).answer();
        assert_eq!(fed("check -", all).answer(), "valid: 92 solutions read\n");
    }
    assert_eq!(fed("check", queens("solve 99991").answer()).answer(), "valid\n");
}

#[test]
fn check_names_the_fault() {
    fed("check", "2 4 1 2").fails(1, "b4 (row 1, column 2) and b1 (row 4, column 2) attack");
    fed("check", "0 1 2 3").fails(1, "attack each other (the input counts from 0)");
    assert_eq!(fed("check --zero-based", "1 3 0 2 4").answer(), "valid\n");
    fed("check", "2 4 1 3\n2 4 1 0").fails(1, "(from line 2): row 4 is empty");

    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("board"), "3 0 0 0").unwrap();
    fs::write(folder.path().join("answer"), "2 4 1 3").unwrap();
    queens_in(&folder, "check answer --board board").fails(1, "c4 (row 1, column 3) is missing");
}

#[test]
fn seeds_repeat() {
    let solve = |seed| queens(&format!("solve 500 --seed {seed}")).answer();
    assert_eq!(solve(1), solve(1));
    assert_ne!(solve(1), solve(2));
}

#[test]
fn bad_files_are_exit_2_with_the_line() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("ragged.txt"), "....\n...\n....\n....\n").unwrap();
    File::create(folder.path().join("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    for command in ["count --board", "solve --board", "list --board", "check", "check --board"] {
        let run = |file| queens_in(&folder, &format!("{command} {file}"));
        run("ragged.txt").fails(2, "ragged.txt: line 2: this row has 3 cells");
        run("missing.txt").fails(2, "missing.txt: ");
        run(".").fails(2, ".: ");
        run("huge").fails(2, "the limit is 256 MiB");
    }
    fed("solve --board -", "").fails(2, "standard input: the input is empty");
    fed("check", "2 4 9 3").fails(2, "line 1: column 9 is out of range");
}

#[test]
fn bad_arguments_and_limits_are_exit_2() {
    for (arguments, cause) in [
        ("solve", "give a size or a board"),
        ("list", "give a size or a board"),
        ("solve --place i1", "no square i1 on a board of 8"),
        ("solve --place a0", "no square a0"),
        ("count --block 4b", "--block: \"4b\" is not a square"),
        ("count --place a1 --unique", "cannot be used with"),
        ("count 8 --place a1 --journal file", "cannot be used with"),
        ("list --block a1 --unique", "cannot be used with"),
        ("list 8 --limit 0", "at least 1"),
        ("solve 8 --timeout -1", "a number of seconds"),
        ("solve 8 --timeout NaN", "a number of seconds"),
        ("check --board -", "cannot both be standard input"),
        ("count 33 --place a1", "the limit is 32"),
        ("list 33", "the limit is 32"),
        ("list 50000", "the limit is 32"),
        ("solve 1000000001", "the limit is 1000000000"),
        ("solve 10000001 --seed 1", "the limit is 10000000"),
        ("solve 10001 --place a1", "the limit is 10000"),
        ("solve 1001 --format board", "the limit is 1000"),
        ("solve 1001 --format fen", "the limit is 1000"),
        ("solve 1001 --format svg", "the limit is 1000"),
        ("list 13 --format svg", "add --limit"),
    ] {
        queens(arguments).fails(2, cause);
    }
    fed("solve 5 --board -", "3 0 0 0").fails(2, "N is 5, but the board has size 4");
}

#[test]
fn endless_answers_stream_and_end_quietly_with_their_reader() {
    for (arguments, start) in [("solve 1000000000", "2 4 6 8 "), ("list 20", "1 3 5 2 ")] {
        let mut child = process(arguments).spawn().unwrap();
        let mut first = [0; 8];
        child.stdout.take().unwrap().read_exact(&mut first).unwrap();
        assert_eq!(first, start.as_bytes());
        let end = child.wait_with_output().unwrap();
        assert!(end.status.success() && end.stderr.is_empty(), "{end:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_billion_queens_take_under_32_mib() {
    use std::io::{BufRead, BufReader};

    let mut child = process("solve 1000000000").spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    std::io::copy(&mut output.by_ref().take(4 << 20), &mut std::io::sink()).unwrap();
    let status = BufReader::new(File::open(format!("/proc/{}/status", child.id())).unwrap());
    let peak = status.lines().map(Result::unwrap).find(|line| line.starts_with("VmHWM:")).unwrap();
    drop(output);
    child.wait().unwrap();
    let kibibytes: u64 = peak.split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(kibibytes < 32 << 10, "{peak}");
}
