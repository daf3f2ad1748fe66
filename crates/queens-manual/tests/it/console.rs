//! Runs the shell sessions in the manual, and compares their output with what is shown.
//!
//! In a `console` block, a line that starts with `$ ` is a command, and the lines up to the next
//! are its standard output and standard error. The blocks of one page share a scratch folder.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::blocks::{Block, blocks, pages};
use crate::support::{path, root};

/// Each command of a session, and the output that is shown for it.
fn session(lines: &[&str]) -> Vec<(String, String)> {
    let mut session: Vec<(String, String)> = Vec::new();
    for &text in lines {
        match (text.strip_prefix("$ "), session.last_mut()) {
            (Some(command), _) => session.push((command.into(), String::new())),
            (None, Some((command, _))) if command.ends_with('\\') => command.extend(["\n", text]),
            (None, Some((_, output))) => output.extend([text, "\n"]),
            (None, None) => panic!("output without a command: {text}"),
        }
    }
    session
}

/// Runs the commands of `page`, and describes each one whose output differs.
fn mismatches(page: &str) -> Vec<String> {
    let (folder, mut last_code, mut found) = (TempDir::new().unwrap(), 0, Vec::new());
    for Block { line, language, marker, lines } in blocks(page) {
        if let Some(("file", name)) = marker {
            fs::write(folder.path().join(name), lines.join("\n") + "\n").unwrap();
        }
        if marker.is_some() || language != "console" {
            continue;
        }
        for (command, shown) in session(&lines) {
            // Restoring the exit code lets a page show it with `echo $?`.
            let script = format!("exec 2>&1; (exit {last_code}); {command}");
            let mut shell = Command::new("sh");
            shell.args(["-c", &script]).env("PATH", path()).env("XDG_STATE_HOME", folder.path());
            let run = shell.current_dir(&folder).output().unwrap();
            last_code = run.status.code().unwrap();
            let printed = String::from_utf8_lossy(&run.stdout);
            if printed != shown {
                found.push(format!("{line}: $ {command}\n{printed}but shown is\n{shown}"));
            }
        }
    }
    found
}

#[test]
fn the_manual_shows_what_the_commands_print() {
    let (pages, mut report) = (pages(), String::new());
    for (name, page) in &pages {
        report.extend(mismatches(page).iter().map(|mismatch| format!("{name}:{mismatch}\n")));
    }
    assert!(report.is_empty(), "{report}");
    assert!(pages.iter().any(|page| page.0 == "docs/command.md"));
}

#[test]
fn a_wrong_example_is_caught() {
    let page =
        "<!-- file: n -->\n```text\n5\n```\n```console\n$ cat n | queens\n11\n$ echo $?\n0\n```";
    assert_eq!(mismatches(page), ["5: $ cat n | queens\n10\nbut shown is\n11\n"]);
}

#[test]
fn the_sheet_of_twelve_is_current() {
    let command = "queens list 8 --unique --format svg";
    let drawn = Command::new("sh").args(["-c", command]).env("PATH", path()).output().unwrap();
    let stored = fs::read(root().join("docs/eight.svg")).unwrap();
    assert!(stored == drawn.stdout, "run: {command} > docs/eight.svg");
}
