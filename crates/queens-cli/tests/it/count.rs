//! `count` on empty boards, with the size as an argument or on standard input.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use queens::{Kernel, Plan};
use serde_json::{Value, json};

use crate::support::{Outcome, process, queens};

#[test]
fn count_is_the_default_command() {
    assert_eq!(queens("8").answer(), "92\n");
    assert_eq!(queens("count 8").answer(), "92\n");
    assert_eq!(queens("--unique 8 --threads 3").answer(), "12\n");
}

#[test]
fn every_kernel_answers_or_is_refused() {
    for kernel in Kernel::ALL {
        let mut command = queens(&format!("count --kernel {kernel}"));
        command.write_stdin("0\n1\n2\n3\n4\n5\n6\n7\n");
        if kernel.is_supported() {
            assert_eq!(command.answer(), "1\n1\n0\n0\n2\n10\n4\n40\n");
        } else {
            command.fails(2, &format!("this CPU cannot run the {kernel} kernel"));
        }
    }
}

#[test]
fn json_gives_the_count_as_a_string() {
    let answer: Value = serde_json::from_str(&queens("8 --format json").answer()).unwrap();
    let (kernel, plan) = (Kernel::fastest().name(), Plan::fastest(8).name());
    assert_eq!(
        answer,
        json!({"n": 8, "count": "92", "unique": false, "kernel": kernel, "plan": plan})
    );
}

#[test]
fn sizes_are_read_however_they_were_saved() {
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        "\u{feff}8\r\n\r\n10\r\n".encode_utf16().flat_map(order).collect()
    };
    let plain = ["8\n10\n", "8\n10", "8\r10\r", "\n  8 \t\r\n\r\n10\r\n\n", "\u{feff}8\n10\n"]
        .map(Vec::from);
    for input in plain.into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        assert_eq!(queens("").write_stdin(input).answer(), "92\n724\n");
    }
}

#[test]
fn each_answer_comes_before_the_next_size_is_read() {
    let mut child = process("").stdin(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (size, count) in [(4, "2"), (8, "92")] {
        writeln!(child.stdin.as_ref().unwrap(), "{size}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), count);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_size_is_named_wherever_it_comes_from() {
    for (size, cause) in [
        ("abc", "expected a whole number"),
        ("8.5", "expected a whole number"),
        ("-1", "cannot be negative"),
        ("33", "the limit is 32"),
        ("1234567890123456789012345678901234567890", "too large"),
    ] {
        for expected in [size, cause] {
            queens(size).fails(2, expected);
            queens("count").arg(size).fails(2, expected);
            queens("").write_stdin(size).fails(2, expected);
        }
    }
}

#[test]
fn bad_input_is_named() {
    queens("").fails(2, "standard input is empty");
    queens("count").write_stdin(" \r\n\n").fails(2, "standard input is empty");
    queens("").write_stdin(*b"\x80\xff\n").fails(2, "not text");
    queens("").write_stdin(*b"8\0\n").fails(2, "not text");
    queens("").write_stdin(*b"\xff\xfe8\0\n").fails(2, "not text");
    queens("").write_stdin("8 9\n").fails(2, "--board");
    queens("").write_stdin(".Q..\n....\n").fails(2, "--board");
}

#[test]
fn bad_options_are_named() {
    queens("8 --threads 0").fails(2, "at least 1");
    queens("8 --threads -2").fails(2, "negative");
    queens("8 --threads 1000000").fails(2, "the limit is 4096");
    queens("8 --kernel gpu").fails(2, "backtrack");
    queens("8 --format svg").fails(2, "text, json");
}

#[test]
fn an_endless_line_is_refused() {
    let child = process("").stdin(Stdio::piped()).spawn().unwrap();
    while child.stdin.as_ref().unwrap().write_all(&[b'1'; 1024]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &[][..]));
    assert!(String::from_utf8_lossy(&output.stderr).contains("line 1: the line is too long"));
}

#[test]
fn answers_before_a_bad_line_are_kept() {
    let run = queens("").write_stdin("4\r\n\r\n33\r\n8\r\n").assert().code(2).stdout("2\n");
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("line 3"));
}

#[test]
fn a_row_of_digits_is_not_a_size() {
    queens("").write_stdin("0000\n0010\n0000\n0000\n").fails(2, "--board -");
    queens("").write_stdin("00000010\n").fails(2, "--board -");
    assert_eq!(queens("").write_stdin("0\n10\n").answer(), "1\n724\n");
}

#[test]
fn a_journal_needs_a_file_in_a_folder() {
    queens("8 --journal -").fails(2, "has to be a file");
    queens("8 --journal no-such-folder/8.journal").fails(2, "there is no folder no-such-folder");
}
