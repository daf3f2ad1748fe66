//! Runs the shell sessions in the manual, and compares their output with what is shown.
//!
//! In a `console` block, a line that starts with `$ ` is a command, and the lines up to the next
//! are its standard output and standard error. The commands of one page share a scratch folder.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::{env, fs, iter};

use assert_cmd::Command;
use tempfile::TempDir;

/// Other commands, such as those of cargo, are shown but not run.
const PROGRAMS: [&str; 3] = ["queens", "echo", "printf"];

struct Example {
    line: usize,
    command: String,
    output: String,
}

fn examples(page: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    let mut in_console = false;
    for (line, text) in (1..).zip(page.lines()) {
        if text.starts_with("```") {
            in_console = text == "```console";
        } else if in_console {
            match (text.strip_prefix("$ "), examples.last_mut()) {
                (Some(command), _) => {
                    examples.push(Example { line, command: command.into(), output: String::new() });
                }
                (None, Some(last)) if last.command.ends_with('\\') => {
                    last.command.extend(["\n", text]);
                }
                (None, Some(last)) => last.output.extend([text, "\n"]),
                (None, None) => panic!("line {line}: output without a command"),
            }
        }
    }
    examples.retain(|example| PROGRAMS.contains(&example.command.split(' ').next().unwrap()));
    examples
}

/// Runs the `examples`, and describes each one whose output differs.
fn mismatches(examples: &[Example]) -> Vec<String> {
    let binaries = Path::new(env!("CARGO_BIN_EXE_queens")).parent().unwrap().to_owned();
    let inherited = env::var_os("PATH").unwrap();
    let path = env::join_paths(iter::once(binaries).chain(env::split_paths(&inherited))).unwrap();
    let folder = TempDir::new().unwrap();
    let mut last_code = 0;
    let mismatch = |Example { line, command, output }: &Example| {
        // Restoring the exit code lets a page show it with `echo $?`.
        let script = format!("exec 2>&1; (exit {last_code}); {command}");
        let mut shell = Command::new("sh");
        let run = shell.args(["-c", &script]).env("PATH", &path).current_dir(&folder).output();
        let run = run.unwrap();
        last_code = run.status.code().unwrap();
        let actual = String::from_utf8_lossy(&run.stdout);
        (actual != *output).then(|| format!("{line}: $ {command}\n{actual}but shown is\n{output}"))
    };
    examples.iter().filter_map(mismatch).collect()
}

fn pages() -> Vec<PathBuf> {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let root = package.ancestors().nth(2).unwrap();
    [root, &root.join("docs"), package]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

#[test]
fn the_manual_shows_what_the_commands_print() {
    let (mut count, mut report) = (0, String::new());
    for page in pages() {
        let examples = examples(&fs::read_to_string(&page).unwrap());
        count += examples.len();
        for mismatch in mismatches(&examples) {
            report += &format!("{}:{mismatch}\n", page.display());
        }
    }
    assert!(report.is_empty(), "{report}");
    assert!(count >= 10, "only {count} examples were found");
}

#[test]
fn a_wrong_example_is_caught() {
    let page = "```console\n$ queens 4\n2\n$ queens 5\n11\n$ echo $?\n0\n```\n";
    assert_eq!(mismatches(&examples(page)), ["4: $ queens 5\n10\nbut shown is\n11\n"]);
}
