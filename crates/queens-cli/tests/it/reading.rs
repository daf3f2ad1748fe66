//! `check` as a grader, `show`, `--cells`, and the notes on other readings.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::boards::fed;
use crate::support::{Outcome, queens, queens_in};

/// Checks for exit 0 with `answer`, and for a note that contains `note`.
#[track_caller]
fn assert_noted(mut command: Command, answer: &str, note: &str) {
    let run = command.assert().success().stdout(answer.to_owned());
    let notes = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(notes.contains(note), "expected {note:?} in {notes:?}");
}

#[test]
fn a_wrong_solution_after_a_prompt_is_exit_1() {
    fed("check", "Size: (1, 2, 3, 4)\n(2, 4, 1, 3)\n").fails(1, "attack each other");
    let pairs = "[(0, 1), (1, 3), (2, 0), (3, 2)]\n";
    assert_eq!(fed("check", pairs).answer(), "valid (the input counts from 0)\n");
    assert_eq!(fed("check --zero-based", pairs).answer(), "valid\n");
}

#[test]
fn a_whole_answer_is_graded() {
    let all = queens("list 8").answer();
    let backwards: Vec<_> = all.lines().rev().collect();
    assert_eq!(fed("check --complete", backwards.join("\n")).answer(), "valid: all 92 solutions\n");
    let twice = all.replace("1 6 8 3 7 4 2 5", "1 5 8 6 3 7 2 4");
    fed("check --complete", twice)
        .fails(1, "1 6 8 3 7 4 2 5 is missing, and line 2 repeats line 1");

    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("board"), "8/8/8/3Q4/1Q6/8/8/8").unwrap();
    let graded = |answer: &str| {
        let mut command = queens_in(&folder, "check --complete --board board");
        command.write_stdin(answer);
        command
    };
    assert_eq!(graded("5 7 1 4 2 8 6 3\n5 1 8 4 2 7 3 6").answer(), "valid: all 2 solutions\n");
    graded("5 7 1 4 2 8 6 3").fails(1, "5 1 8 4 2 7 3 6 is missing");
}

#[test]
fn stars_on_a_board_are_blocked_until_cells_says_otherwise() {
    let queens_drawn = "..*.\n*...\n...*\n.*..\n";
    assert_eq!(fed("check", queens_drawn).answer(), "valid\n");
    assert_eq!(fed("check --cells queen=*", queens_drawn).answer(), "valid\n");
    assert_noted(fed("count --board -", queens_drawn), "1\n", "--cells 'queen=*'");

    let free_drawn = "*.**\n****\n****\n****\n";
    fed("solve --board -", free_drawn).fails(1, "--cells 'free=*,blocked=.'");
    for command in ["solve", "list"] {
        let arguments = format!("{command} --board - --cells free=*,blocked=.");
        assert_eq!(fed(&arguments, free_drawn).answer(), "3 1 4 2\n");
    }
    assert_eq!(fed("count --board - --cells free=*,blocked=.", free_drawn).answer(), "1\n");

    fed("list --board -", "o.\n..").fails(2, "--cells names other symbols");
    queens("list 8 --cells queen=o").fails(2, "add --board");
    queens("check --cells king=K").fails(2, "expected queen=");
}

#[test]
fn a_list_that_could_start_with_its_size_gets_a_note() {
    let list = "5 0 0 0 0 0";
    assert_noted(fed("count --board -", list), "1\n", "read as N = 6");
    assert_eq!(fed("count --strict --board -", list).answer(), "1\n");
    assert_eq!(fed("count 5 --board -", list).answer(), "10\n");
    assert_eq!(fed("count 6 --board -", list).answer(), "1\n");
    fed("check", "4 2 4 1 3").fails(1, "read as N = 5");
    assert_noted(fed("solve --board -", "1\n0\n"), "1\n", "read as the size");
    fed("solve 2 --board -", "1\n0\n").fails(1, "no solution");
}

#[test]
fn a_list_of_squares_points_to_the_flags_for_them() {
    for squares in ["8 2\n1 1\n2 5\n", "8\n(1, 1)\n", "[(0, 0), (1, 4)]"] {
        fed("count --board -", squares).fails(
            2,
            "a list of squares, which is no form of a board; name squares with --place and --block",
        );
    }
}

#[test]
fn show_draws_a_board_in_every_format() {
    let sheet = "Mine\n;Q;;\n;;;\nx;;;\n;;;\n";
    for arguments in ["show", "show -", "show --board -"] {
        assert_eq!(fed(arguments, sheet).answer(), ".Q..\n....\n*...\n....\n");
    }
    assert_eq!(queens("show 2").answer(), "..\n..\n");
    for format in ["columns", "fen"] {
        fed(&format!("show --format {format}"), sheet).fails(2, "blocked squares: use json");
    }

    let show =
        |format| queens(&format!("show 4 --place a4,c4,d1,b1 --block b1,a1 --format {format}"));
    let attack = "conflict: the queens on a4 (row 1, column 1) and c4 (row 1, column 3)";
    assert_noted(show("board"), "!.!.\n....\n....\n*!.!\n", attack);
    let unblocked = |format| queens(&format!("show 4 --place a4,c4,d1,b1 --format {format}"));
    assert_noted(unblocked("fen"), "Q1Q1/4/4/1Q1Q\n", attack);
    unblocked("columns").fails(2, "row 1 has more than one queen");
    let svg = String::from_utf8(show("svg").output().unwrap().stdout).unwrap();
    assert_eq!(svg.matches("<use href=\"#conflict\"").count(), 4);
    let json = show("json").output().unwrap().stdout;
    assert_noted(fed("show", json), "!.!.\n....\n....\n*!.!\n", attack);
}

#[test]
fn a_list_that_runs_out_of_time_is_exit_3() {
    let run = queens("list 20 --timeout 0.2").assert().code(3);
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("the time ran out"));
    queens("list 8 --timeout 0").fails(3, "the time ran out");
    assert_eq!(queens("list 4 --timeout 1000").answer(), "2 4 1 3\n3 1 4 2\n");
}

#[test]
fn every_command_skips_a_title_in_silence_and_strict_refuses_it() {
    for (command, answer) in [
        ("check", "valid\n"),
        ("show --format columns", "3 1 4 2\n"),
        ("count --board -", "1\n"),
        ("solve --board -", "3 1 4 2\n"),
        ("list --board -", "3 1 4 2\n"),
    ] {
        let (text, strict) = ("Week 3\n3 1 4 2\n", format!("{command} --strict"));
        assert_eq!(fed(command, text).answer(), answer);
        fed(&strict, text).fails(2, "line 1: \"Week 3\"");
        assert_eq!(fed(&strict, "n = 4\n\n3 1 4 2\n").answer(), answer);
        fed(command, "3 1 4 2\nKilled at 10:30\n").fails(2, "line 2: \"Killed at 10:30\"");
    }
    queens("count 4 --strict").fails(2, "add --board");

    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("board"), "Mine\n3 0 0 0").unwrap();
    let mut graded = queens_in(&folder, "check --strict --board board");
    graded.write_stdin("3 1 4 2").fails(2, "board: line 1: \"Mine\"");
}

#[test]
fn a_grid_that_names_its_squares_another_way_takes_no_chess_names() {
    let grid = ",a,b,c,d\n1,,Q,,\n2,,,,\n3,,,,\n4,,,,\n";
    assert_eq!(fed("count --board -", grid).answer(), "1\n");
    fed("count --board - --place b1", grid).fails(2, "line 2: a1 is not the bottom left");
}

#[test]
fn a_board_with_columns_from_zero_gets_a_note() {
    assert_noted(fed("count --board -", "2 0 3 1"), "0\n", "columns count from 1");
}

#[test]
#[cfg(target_os = "linux")]
fn short_memory_is_exit_2() {
    // Each text fits, but for the first, and what is made of it does not.
    for (input, command) in [
        ("yes 2 4 1 3", "check"),
        ("yes 2 4 1 3 | head -n 500000", "check --complete"),
        ("yes 2 | head -n 5000000 | tr '\\n' ' '", "check"),
        ("{ echo '{\"columns\": ['; yes 1, | head -n 3000000; echo 1]}; }", "check"),
        ("echo '{\"n\": 10000}'", "show"),
    ] {
        let script = format!(r#"{input} | (ulimit -d 24000 && exec "$0" {command})"#);
        let mut capped = Command::new("sh");
        capped.args(["-c", &script, env!("CARGO_BIN_EXE_queens")]).fails(2, " memory");
    }
}
