//! `queens table --emit`. The library's tests compile and run what it writes.

use std::fs::{self, File};
use std::time::SystemTime;

use queens::{Export, ExportLanguage};
use tempfile::TempDir;

use crate::support::{Outcome, queens, queens_in};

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
        (
            "c --solutions 6,4 5 --solutions 4",
            Export::new(ExportLanguage::C).solutions(4).solutions(5).solutions(6),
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
    let text = queens("table --packed --unique --solutions 5 7 --emit c").answer();
    let command = text.lines().nth(1).unwrap().strip_prefix("//     queens ").unwrap();
    assert_eq!(queens_in(&folder, command).answer(), "");
    assert_eq!(fs::read_to_string(folder.path().join("FILE")).unwrap(), text);
}

#[test]
fn a_refusal_names_the_cause_and_makes_nothing() {
    let folder = TempDir::new().unwrap();
    for (flags, cause) in [
        ("--emit c --solutions 14,15", "the last size that fits is 14"),
        ("--emit c --solutions -1", "cannot be negative"),
        ("--emit c --packed", "--solutions"),
        ("--emit c --unique", "--solutions"),
        ("--solutions 8", "--emit"),
        ("--emit python", "c, rust, json"),
        ("--emit c --format json", "cannot be used with"),
        ("--format json", "cannot be used with"),
        ("--emit c --check --force", "cannot be used with"),
    ] {
        queens_in(&folder, &format!("table {flags} --out new/table.h")).fails(2, cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    queens("table --check").fails(2, "--emit");
    queens("table --emit c --check").fails(2, "--check needs a file");
    queens("table --emit c --check --out -").fails(2, "--check needs a file");
    queens_in(&folder, "table --emit c --out .").fails(2, "cannot write .");
}

#[test]
fn only_an_export_is_replaced_without_force() {
    let folder = TempDir::new().unwrap();
    let (path, new) = (folder.path().join("file"), queens("table --emit c").answer());
    let foreign: [&[u8]; 4] =
        [b"int main(void) {}\n", b"// N-Queens tables, by hand\n", b"{\"n\": 8}", b"\xff\0"];
    for old in foreign {
        fs::write(&path, old).unwrap();
        queens_in(&folder, "table --emit c --out file").fails(2, "add --force to replace it");
        assert_eq!(fs::read(&path).unwrap(), old);
        queens_in(&folder, "table --emit c --out file --force").answer();
        assert_eq!(fs::read_to_string(&path).unwrap(), new);
    }
    for old in [
        "",
        &queens("table --emit rust").answer(),
        &queens("table --emit json").answer(),
        "// N-Queens tables, written by queens 0.1.0. To write them again:\n",
        "\u{feff}{\r\n  \"generator\": \"queens 0.1.2\",\r\n",
        r#"{"generator":"queens 0.1.1","command":"#,
    ] {
        fs::write(&path, old).unwrap();
        queens_in(&folder, "table --emit c --out file").answer();
        assert_eq!(fs::read_to_string(&path).unwrap(), new, "{old}");
    }
}

#[test]
fn a_check_writes_nothing_and_nor_does_a_run_that_changes_nothing() {
    let folder = TempDir::new().unwrap();
    let run = |flags| queens_in(&folder, &format!("table --emit c --out a/b/table.h {flags}"));
    run("--check").fails(1, "table.h is not up to date");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    run("").answer();
    let path = folder.path().join("a/b/table.h");
    let text = fs::read_to_string(&path).unwrap();
    for saved in [text.replace('\n', "\r\n"), format!("\u{feff}{text}"), text.clone()] {
        fs::write(&path, saved).unwrap();
        let file = File::options().write(true).open(&path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        run("--check").answer();
        run("--check --solutions 4").fails(1, "not up to date");
        run("").answer();
        assert_eq!(fs::metadata(&path).unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
    }
    for edited in [text.replace("(92)", "(93)"), text + "\n", "int x;".into()] {
        fs::write(&path, edited).unwrap();
        run("--check").fails(1, "not up to date");
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_table_and_nothing_else() {
    let folder = TempDir::new().unwrap();
    queens_in(&folder, "table --emit c --out table.h").answer();
    let script = r#"ulimit -f 16; exec "$0" table --emit c --solutions 10 --out table.h"#;
    let mut limited = assert_cmd::Command::new("sh");
    limited.args(["-c", script, env!("CARGO_BIN_EXE_queens")]).current_dir(&folder);
    limited.fails(2, "cannot write table.h");
    queens_in(&folder, "table --emit c --out table.h --check").answer();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn links_permissions_and_pipes_stay_as_they_are() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = TempDir::new().unwrap();
    let [link, table, other] = ["link", "table.h", "other"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("table.h", &link).unwrap();
    fs::write(&other, "").unwrap();
    queens_in(&folder, "table --emit rust --out link").answer();
    assert_eq!(mode(&table), mode(&other));

    fs::set_permissions(&table, PermissionsExt::from_mode(0o640)).unwrap();
    queens_in(&folder, "table --emit c --out link").answer();
    assert!(link.is_symlink() && mode(&table) == 0o640);
    let piped = queens("table --emit c --out /dev/stdout").answer();
    assert_eq!(fs::read_to_string(&table).unwrap(), piped);
}
