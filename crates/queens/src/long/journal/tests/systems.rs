//! What other systems and file systems do, brought about by putting in their errors.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;

use tempfile::TempDir;

use super::{SIZE, TOTAL, counter, entry, finished, header, resume, sealed, units, write};
use crate::long::journal::storage::System;
use crate::long::journal::{Journal, JournalError, Shard, merge};

const WITHOUT_LOCKS: System =
    System { lock: |_| Err(TryLockError::Error(ErrorKind::Unsupported.into())), ..System::UNIX };
/// As with Lustre's `localflock`, where each machine has locks of its own.
const WITH_LOCAL_LOCKS: System = System { lock: |_| Ok(()), ..System::UNIX };

fn open(path: &Path, system: System) -> Result<Journal, JournalError> {
    Journal::open_on(system, path, SIZE, Shard::WHOLE)
}

#[test]
fn a_count_goes_on_without_locks() {
    let folder = TempDir::new().unwrap();
    let journal = open(&folder.path().join("journal"), WITHOUT_LOCKS).unwrap();
    assert_eq!(journal.lock_failure().map(io::Error::kind), Some(ErrorKind::Unsupported));
    assert_eq!(journal.run(&counter()).unwrap(), Some(TOTAL));
}

#[test]
fn a_writer_that_no_lock_kept_out_stops_before_it_does_harm() {
    let begun = sealed(&[header(), entry(Some(0..3), 0)]);
    let torn = [&begun[..], b"done 3-"].concat();
    for system in [WITHOUT_LOCKS, WITH_LOCAL_LOCKS] {
        for start in [&[][..], &begun, &torn] {
            let folder = TempDir::new().unwrap();
            let path = write(&folder, "journal", start);
            let [quick, slow] = [(); 2].map(|()| open(&path, system).unwrap());
            assert_eq!(quick.run(&counter()).unwrap(), Some(TOTAL));
            let written = fs::read(&path).unwrap();
            assert!(matches!(slow.run(&counter()), Err(JournalError::InUse(_))));
            assert_eq!(fs::read(&path).unwrap(), written);
        }
    }
}

#[test]
fn a_rival_line_of_the_same_length_is_noticed() {
    let folder = TempDir::new().unwrap();
    let [ours, theirs] = [0, 1].map(|unit| sealed(&[header(), format!("done {unit} sum 0")]));
    let path = write(&folder, "journal", &ours);
    let journal = open(&path, WITHOUT_LOCKS).unwrap();
    fs::write(&path, theirs).unwrap();
    assert!(matches!(journal.run(&counter()), Err(JournalError::InUse(_))));
}

/// A cache can hide two writers from each other. Each then cuts the file where it left off, and
/// writes there, so that any mix of their steps may end up on the disk.
#[test]
fn no_mix_of_two_blind_writers_yields_a_wrong_total() {
    let (folder, mut random) = (TempDir::new().unwrap(), fastrand::Rng::with_seed(1));
    let writers =
        [finished(), sealed(&[header(), entry(Some(0..5), 0), entry(Some(5..units()), 0)])];
    let (mut right, mut refused) = (0, 0);
    for _ in 0..300 {
        let mut file = Vec::new();
        let mut turns = writers.each_ref().map(|bytes| {
            let lines = bytes.split_inclusive(|&byte| byte == b'\n');
            (0, lines.flat_map(|line| [None, Some(line)]))
        });
        for _ in 0..random.usize(4..30) {
            let (start, steps) = &mut turns[random.usize(..2)];
            match steps.next() {
                Some(None) => file.resize(*start, 0),
                Some(Some(line)) => {
                    file.resize(file.len().max(*start + line.len()), 0);
                    file[*start..][..line.len()].copy_from_slice(line);
                    *start += line.len();
                }
                None => {}
            }
        }
        let path = write(&folder, "journal", &file);
        match resume(&path) {
            Ok(total) => {
                assert_eq!(total, TOTAL);
                right += 1;
            }
            Err(JournalError::Damaged { .. } | JournalError::NotAJournal(_)) => refused += 1,
            Err(error) => panic!("{error}"),
        }
    }
    assert!(right > 0 && refused > 0, "{right} right and {refused} refused");
}

#[test]
#[cfg(unix)]
fn a_refused_sync_is_done_plainly_but_a_failed_one_is_an_error() {
    use rustix::io::Errno;
    let folder = TempDir::new().unwrap();
    let refuses = System { sync: |_| Err(Errno::NOTSUP.into()), ..System::UNIX };
    let journal = open(&folder.path().join("share"), refuses).unwrap();
    assert_eq!(journal.run(&counter()).unwrap(), Some(TOTAL));

    let fails = System { sync: |_| Err(Errno::IO.into()), ..System::UNIX };
    let failure =
        open(&folder.path().join("bad disk"), fails).unwrap().run(&counter()).unwrap_err();
    assert!(matches!(failure, JournalError::Io { action: "write", .. }));
}

#[test]
#[cfg(unix)]
fn a_journal_that_is_deleted_or_replaced_by_a_copy_gets_all_its_work() {
    let begun = sealed(&[header(), entry(Some(0..3), 0)]);
    let run_after = |replacement: Option<&[u8]>| {
        let folder = TempDir::new().unwrap();
        let path = write(&folder, "journal", &begun);
        let journal = open(&path, System::NATIVE).unwrap();
        match replacement {
            Some(bytes) => fs::rename(write(&folder, "copy", bytes), &path).unwrap(),
            None => fs::remove_file(&path).unwrap(),
        }
        let outcome = journal.run(&counter()).map(|_| merge([&path]).unwrap().total());
        (outcome, fs::read(path).unwrap())
    };
    for copy in [None, Some(&begun[..]), Some(&begun[..begun.len() - 3]), Some(&[])] {
        assert_eq!(run_after(copy).0.unwrap(), Some(TOTAL));
    }
    let (outcome, left) = run_after(Some(b"my thesis"));
    assert!(matches!(outcome, Err(JournalError::Replaced(_))) && left == b"my thesis");
}

#[test]
fn a_count_that_may_do_without_its_journal_outlasts_a_failed_write() {
    let folder = TempDir::new().unwrap();
    let path = write(&folder, "journal", &sealed(&[header()]));
    let full = System { sync: |_| Err(ErrorKind::StorageFull.into()), ..System::UNIX };
    let journal = open(&path, full).unwrap().on_write_failure(|_| {});
    assert_eq!(journal.run(&counter()).unwrap(), Some(TOTAL));
    assert_eq!(merge([path]).unwrap().total(), None);
}

#[test]
fn on_windows_a_writer_lets_readers_in() {
    let folder = TempDir::new().unwrap();
    let path = write(&folder, "journal", &sealed(&[header()]));
    let _writer = open(&path, System::WINDOWS).unwrap();
    // There, a read fails whenever this lock would.
    File::open(&path).unwrap().try_lock_shared().unwrap();
    assert_eq!(merge([&path]).unwrap().missing(), [1..=1]);
}

#[test]
fn on_windows_a_sharing_violation_means_another_writer() {
    let taken = System { open: |_, _| Err(io::Error::from_raw_os_error(32)), ..System::WINDOWS };
    assert!(matches!(open(Path::new("journal"), taken), Err(JournalError::InUse(_))));
}
