//! An oracle, and a way to run a program beside some exports.

use std::io::{self, Write};
use std::process::Command;
use std::{env, fs};

use queens::{Export, ExportLanguage};
use tempfile::TempDir;

pub(crate) const PLAIN: (bool, bool) = (false, false);
pub(crate) const UNIQUE: (bool, bool) = (true, false);
pub(crate) const PACKED: (bool, bool) = (false, true);
pub(crate) const UNIQUE_PACKED: (bool, bool) = (true, true);

pub(crate) fn export(
    language: ExportLanguage,
    sizes: &[usize],
    (unique, packed): (bool, bool),
) -> String {
    let export = Export::new(language).unique(unique).packed(packed);
    sizes.iter().copied().fold(export, Export::solutions).build().unwrap().to_string()
}

/// The solutions in lexicographic order, or the least of each class, by the rules alone.
pub(crate) fn oracle(size: usize, unique: bool) -> Vec<Vec<u8>> {
    let mut partial = vec![Vec::<u8>::new()];
    for _ in 0..size {
        let extend = |above: &Vec<u8>| {
            let safe = |&column: &u8| {
                (1..).zip(above.iter().rev()).all(|(up, c)| ![0, up].contains(&c.abs_diff(column)))
            };
            Vec::from_iter(
                (0..size as u8).filter(safe).map(|column| [&above[..], &[column]].concat()),
            )
        };
        partial = partial.iter().flat_map(extend).collect();
    }
    partial.retain(|solution| !unique || is_least(solution));
    partial
}

/// Flipping and transposing in turn passes through all eight images.
fn is_least(solution: &[u8]) -> bool {
    let mut image = solution.to_vec();
    (0..8).all(|turn| {
        if turn % 2 == 0 {
            image.reverse();
        } else {
            let row_of = |column| image.iter().position(|&c| c == column).unwrap() as u8;
            image = (0..image.len() as u8).map(row_of).collect();
        }
        solution <= &image[..]
    })
}

/// Only `cc` has to be there. Any other compiler is skipped if it is not, unless `CI` is `true`.
#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) fn is_installed(compiler: &&str) -> bool {
    let program = compiler.split(' ').next().unwrap();
    let is_missing = program != "cc" && Command::new(program).arg("--version").output().is_err();
    if is_missing {
        assert_ne!(env::var("CI").as_deref(), Ok("true"), "{program} is missing");
        // Unlike `eprintln!`, this is shown for a test that passes.
        let _ = writeln!(io::stderr(), "skipped: compiling exported tables (needs {program})");
    }
    !is_missing
}

/// Builds the first of `files` with `compiler`, and gives the program's output.
#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) fn run(compiler: &str, files: &[(&str, String)]) -> String {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let script = format!("{compiler} {} -o program && ./program", files[0].0);
    let output = Command::new("sh").args(["-c", &script]).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
