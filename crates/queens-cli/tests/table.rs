//! `queens table --emit`. The library's tests compile and run what it writes.

#[allow(dead_code)]
#[path = "it/support.rs"]
mod support;

use std::fs;

use queens::{Export, ExportLanguage};
use support::{Outcome, queens, queens_in};
use tempfile::TempDir;

#[test]
fn each_flag_reaches_the_export() {
    let cases = [
        ("c", Export::new(ExportLanguage::C)),
        ("C --solutions 6 --out -", Export::new(ExportLanguage::C).solutions(6)),
        (
            "rust --solutions 8 --unique",
            Export::new(ExportLanguage::Rust).solutions(8).unique(true),
        ),
        (
            "json --solutions 7 --packed",
            Export::new(ExportLanguage::Json).solutions(7).packed(true),
        ),
    ];
    for (flags, export) in cases {
        let text = queens(&format!("table --emit {flags}")).answer();
        assert_eq!(text, export.build().unwrap().to_string());
    }
}

#[test]
fn the_command_in_a_file_writes_that_file_again() {
    let folder = TempDir::new().unwrap();
    let text = queens("table --packed --unique --solutions 5 --emit c").answer();
    let command = text.lines().nth(1).unwrap().strip_prefix("//     queens ").unwrap();
    assert_eq!(queens_in(&folder, command).answer(), "");
    assert_eq!(fs::read_to_string(folder.path().join("FILE")).unwrap(), text);
}

#[test]
fn a_refusal_names_the_cause_and_leaves_the_file() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("old.h"), "kept").unwrap();
    for (flags, cause) in [
        ("--emit c --solutions 15", "the last size that fits is 14"),
        ("--emit c --solutions -1", "cannot be negative"),
        ("--emit c --packed", "--solutions"),
        ("--emit c --unique", "--solutions"),
        ("--solutions 8", "--emit"),
        ("--emit python", "c, rust, json"),
        ("--emit c --format json", "cannot be used with"),
        ("--format json", "cannot be used with"),
    ] {
        queens_in(&folder, &format!("table {flags} --out old.h")).fails(2, cause);
    }
    assert_eq!(fs::read_to_string(folder.path().join("old.h")).unwrap(), "kept");
    queens_in(&folder, "table --emit c --out absent/new.h").fails(2, "cannot write absent/new.h");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    queens("table --emit c --out /dev/full").fails(2, "cannot write /dev/full");
}
