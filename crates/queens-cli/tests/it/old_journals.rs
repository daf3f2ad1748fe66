//! Journals written by released versions, which every later one must resume and merge.
//! Add files to `tests/journals`, but never change one.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::{Outcome, queens_in};

/// A scratch copy of the journals in format version 1.
fn version_1() -> TempDir {
    let folder = TempDir::new().unwrap();
    let originals = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/journals/v1");
    for entry in fs::read_dir(originals).unwrap().map(Result::unwrap) {
        fs::write(folder.path().join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
    }
    folder
}

#[test]
fn finished_journals_answer() {
    let folder = version_1();
    let names = ["16-finished.journal", "colours-16-finished.journal"];
    for name in names {
        assert_eq!(queens_in(&folder, "count 16 --journal").arg(name).answer(), "14772512\n");
        assert_eq!(queens_in(&folder, "merge").arg(name).answer(), "14772512\n");
    }
    let both = queens_in(&folder, "merge --recheck all").args(names).assert();
    both.success().stdout("14772512\n").stderr(
        "counted 6 of 6 lines again: none differs\nthe plans halves-8 and colours-8 agree\n",
    );
}

/// These fail if a unit's number or value ever changes, on even boards or on odd ones.
#[test]
#[ignore = "slow"]
fn slow_unfinished_journals_resume() {
    let folder = version_1();
    for (size, name, total) in [
        (16, "16-unfinished.journal", "14772512\n"),
        (17, "17-unfinished.journal", "95815104\n"),
        (17, "17-torn.journal", "95815104\n"),
        (18, "colours-18-unfinished.journal", "666090624\n"),
        (19, "colours-19-torn.journal", "4968057848\n"),
    ] {
        queens_in(&folder, "merge").arg(name).fails(1, "incomplete");
        assert_eq!(queens_in(&folder, &format!("count {size} --journal {name}")).answer(), total);
        assert_eq!(queens_in(&folder, "merge").arg(name).answer(), total);
    }
}

#[test]
fn old_shards_merge_with_new_ones() {
    for (prefix, other) in [("", "colours-"), ("colours-", "")] {
        let folder = version_1();
        queens_in(&folder, "count 17 --shard 3/3 --journal new").fails(2, "choose one with --plan");
        for index in [1, 2] {
            fs::remove_file(folder.path().join(format!("{other}17-shard-{index}.journal")))
                .unwrap();
        }
        let [first, second] = [1, 2].map(|index| format!("{prefix}17-shard-{index}.journal"));
        let merge = format!("merge {first} {second}");
        assert_eq!(queens_in(&folder, &merge).arg("--missing").answer(), "2-3\n");
        for (index, name) in [(1, "again"), (2, &second), (3, "new")] {
            queens_in(&folder, &format!("count 17 --shard {index}/3 --journal {name}")).answer();
        }
        assert_eq!(queens_in(&folder, &merge).args(["again", "new"]).answer(), "95815104\n");
    }
}
