//! `count --journal`, `--shard` and `merge`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Outcome, queens_in};

fn run_shards(folder: &TempDir, size: usize, indices: &[u64], parts: u64) {
    for index in indices {
        let arguments = format!("count {size} --shard {index}/{parts} --journal {index}");
        assert_eq!(queens_in(folder, &arguments).answer(), "");
    }
}

#[test]
fn a_finished_journal_answers_again() {
    let folder = TempDir::new().unwrap();
    assert_eq!(queens_in(&folder, "count 10 --journal j").answer(), "724\n");
    let written = fs::read(folder.path().join("j")).unwrap();
    assert_eq!(queens_in(&folder, "count 10 --journal j --kernel portable").answer(), "724\n");
    assert_eq!(queens_in(&folder, "count 10 --journal j --unique").answer(), "92\n");
    assert_eq!(queens_in(&folder, "merge j").answer(), "724\n");
    assert_eq!(fs::read(folder.path().join("j")).unwrap(), written);
}

#[test]
fn merge_names_the_missing_shards_until_none_is() {
    let folder = TempDir::new().unwrap();
    run_shards(&folder, 12, &[1, 3, 7], 7);
    queens_in(&folder, "merge 1 3 7").fails(1, "2,4-6");
    assert_eq!(queens_in(&folder, "merge 1 3 7 --missing").answer(), "2,4-6\n");

    run_shards(&folder, 12, &[2, 4, 5, 6], 7);
    assert_eq!(queens_in(&folder, "merge 7 6 5 4 3 2 1 1").answer(), "14200\n");
    assert_eq!(queens_in(&folder, "merge 1 2 3 4 5 6 7 --missing").answer(), "");

    let json = |arguments| -> Value {
        serde_json::from_str(&queens_in(&folder, arguments).arg("--format=json").answer()).unwrap()
    };
    assert_eq!(
        json("merge 1 2 3 4 5 6 7"),
        json!({"n": 12, "count": "14200", "shards": 7, "plan": "halves-8"})
    );
    assert_eq!(
        json("merge 1 --missing"),
        json!({
            "n": 12, "missing": [[2, 7]], "units_done": 36, "units": 252, "shards": 7, "plan": "halves-8",
        })
    );
    queens_in(&folder, "merge 1").fails(1, "14.2% done, with 36 of 252 units");
}

#[test]
fn a_folder_stands_for_its_journals() {
    let folder = TempDir::new().unwrap();
    queens_in(&folder, "merge .").fails(2, "the folder . has no *.journal file");
    for other in ["slurm-1_1.out", "._1.journal"] {
        fs::write(folder.path().join(other), "something else").unwrap();
    }
    queens_in(&folder, "count 8 --shard 1/2 --journal 1.journal").answer();
    assert_eq!(queens_in(&folder, "merge . --missing").answer(), "2\n");
    run_shards(&folder, 8, &[2], 2);
    assert_eq!(queens_in(&folder, "merge . 2").answer(), "92\n");
}

#[test]
fn even_the_only_shard_prints_no_number() {
    run_shards(&TempDir::new().unwrap(), 8, &[1], 1);
}

#[test]
fn journals_of_different_counts_do_not_merge() {
    let folder = TempDir::new().unwrap();
    run_shards(&folder, 8, &[1], 2);
    run_shards(&folder, 9, &[2], 2);
    run_shards(&folder, 8, &[3], 3);
    queens_in(&folder, "merge 1 2").fails(2, "sizes 8 and 9");
    queens_in(&folder, "merge 1 3").fails(2, "2 and 3 shards");
    queens_in(&folder, "merge 1 absent").fails(2, "cannot open the journal absent");
}

#[test]
fn a_bad_command_creates_no_file() {
    let folder = TempDir::new().unwrap();
    for (arguments, cause) in [
        ("8 --journal j --shard 0/5", "shards run from 1 to 5"),
        ("8 --journal j --shard 6/5", "shards run from 1 to 5"),
        ("8 --journal j --shard 1/0", "0 shards"),
        ("8 --journal j --shard 3", "I/K"),
        ("8 --shard 1/2", "--journal"),
        ("8 --journal j --shard 1/2 --unique", "--unique"),
        ("8 --journal j --kernel backtrack", "backtrack"),
        ("33 --journal j", "the limit is 32"),
        ("--journal j", "<N>"),
        ("8 --journal absent/j", "cannot open the journal absent/j"),
        ("8 --journal .", "not a queens journal"),
    ] {
        queens_in(&folder, &format!("count {arguments}")).fails(2, cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_file_that_is_not_this_counts_journal_is_left_untouched() {
    let folder = TempDir::new().unwrap();
    run_shards(&folder, 8, &[1], 2);
    fs::write(folder.path().join("notes"), "buy milk\n").unwrap();
    fs::write(folder.path().join("newer"), "queens journal 2 size 8\n").unwrap();
    for (name, arguments, cause) in [
        ("1", "9 --shard 1/2", "another count: size 8, shard 1/2"),
        ("1", "8 --shard 2/2", "another count: size 8, shard 1/2"),
        ("1", "8", "another count: size 8, shard 1/2"),
        ("notes", "8", "notes is not a queens journal"),
        ("newer", "8", "needs a newer release"),
    ] {
        let before = fs::read(folder.path().join(name)).unwrap();
        queens_in(&folder, &format!("count {arguments} --journal {name}")).fails(2, cause);
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), before);
    }
}
