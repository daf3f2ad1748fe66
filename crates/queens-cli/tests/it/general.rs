//! What all commands share, and the two that only print: `table` and `completions`.

use std::io;

use serde_json::{Value, json};

use crate::support::{Outcome, process, queens};

#[test]
fn the_table_names_its_sources() {
    let text = queens("table").answer();
    let last: Vec<_> = text.lines().last().unwrap().split_whitespace().take(4).collect();
    assert_eq!(last, ["28", "2564269152506723832", "320533644219711383", "pnqueens,"]);

    let rows: Vec<Value> = serde_json::from_str(&queens("table --format json").answer()).unwrap();
    assert_eq!(rows.len(), 29);
    assert_eq!(rows[8], json!({"n": 8, "count": "92", "unique_count": "12", "source": "computed"}));
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(queens("completions").arg(shell).answer().contains("journal"), "{shell}");
    }
    queens("completions cmd").fails(2, "bash");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in ["8", "table", "table --format json", "completions bash", "deal"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = process(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_answer_that_cannot_be_written_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = process("8").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write to standard output"));
}

#[test]
fn a_mistyped_command_is_not_taken_for_a_size() {
    queens("estimat 8").fails(2, "a similar subcommand exists: 'estimate'");
    queens("8 9").fails(2, "unexpected argument '9'");
    assert!(queens("--help").answer().contains("Commands:"));
    assert!(queens("help merge").answer().contains("--missing"));
    assert!(queens("--version").answer().starts_with("queens "));
}
