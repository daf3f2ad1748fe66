//! Journals under every kind of interruption and damage.

use std::fs;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::format::{Checksum, Header, write_entry};
use super::tally::Tally;
use super::{Journal, JournalError, Shard, merge};
use crate::count::Plan;
use crate::join::Work;
use crate::{Cancel, CountError, Counter, Kernel};

/// OEIS A000170.
const TOTALS: [u128; 17] =
    [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512];

const SIZE: usize = 9;
const TOTAL: u128 = TOTALS[SIZE];

fn counter() -> Counter {
    Counter::new().threads(NonZeroUsize::MIN)
}

fn resume(path: &Path) -> Result<u128, JournalError> {
    Ok(Journal::open(path, SIZE, Shard::WHOLE)?.run(&counter())?.unwrap())
}

fn units() -> u64 {
    Plan::new(SIZE).unwrap().units()
}

fn header() -> String {
    Header { size: SIZE, plan: Plan::NAME.into(), units: units(), shard: Shard::WHOLE }.to_string()
}

/// The true entry for `ranges` of units, with `excess` added to its sum.
fn entry(ranges: impl IntoIterator<Item = Range<u64>>, excess: u128) -> String {
    let plan = Plan::new(SIZE).unwrap();
    let mut tally = Tally { sum: excess, ..Tally::default() };
    for unit in ranges.into_iter().flatten() {
        tally.record(unit, counter().sum_units(&plan, 1, &|_| unit, &|_, _| {}).unwrap());
    }
    write_entry(&tally)
}

fn sealed(lines: &[String]) -> Vec<u8> {
    let mut checksum = Checksum::default();
    lines.iter().flat_map(|line| checksum.seal(line).into_bytes()).collect()
}

/// A finished journal whose units ended out of order, as they do on several threads.
fn finished() -> Vec<u8> {
    sealed(&[
        header(),
        entry([0..2, 3..4, 6..8], 0),
        entry([2..3, 4..5], 0),
        entry([5..6, 8..units()], 0),
    ])
}

fn write(folder: &TempDir, name: &str, bytes: &[u8]) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, bytes).unwrap();
    path
}

/// Checks that both resuming and merging refuse `bytes`, name the cause and change nothing.
#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    let folder = TempDir::new().unwrap();
    let path = write(&folder, "journal", bytes);
    for error in [resume(&path).unwrap_err(), merge([&path]).unwrap_err()] {
        assert!(error.to_string().contains(cause), "expected {cause:?} in: {error}");
    }
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn shards_deal_out_every_unit_once() {
    for (units, parts) in (0..30).flat_map(|units| (1..35).map(move |parts| (units, parts))) {
        let shards = (1..=parts).map(|index| Shard::new(index, parts).unwrap());
        let mut dealt: Vec<_> = shards
            .flat_map(|shard| (0..shard.share_of(units)).map(move |at| shard.unit_at(at)))
            .collect();
        dealt.sort_unstable();
        assert_eq!(dealt, Vec::from_iter(0..units));
    }
}

#[test]
fn merged_shards_equal_the_total() {
    for (size, total) in TOTALS.into_iter().enumerate() {
        let units = Plan::new(size).unwrap().units();
        let more_than_units = (size <= 9).then_some(units + 3);
        for parts in [1, 2, 3, 7, 16].into_iter().chain(more_than_units) {
            let folder = TempDir::new().unwrap();
            let path = |index: u64| folder.path().join(index.to_string());
            for index in 1..=parts {
                let journal = Journal::open(path(index), size, Shard::new(index, parts).unwrap());
                let answer = journal.unwrap().run(&Counter::new()).unwrap();
                assert_eq!(answer, (parts == 1).then_some(total));
            }
            let merged = merge((1..=parts).rev().map(path)).unwrap();
            assert_eq!(merged.total(), Some(total), "size {size} in {parts} shards");
        }
    }
}

#[test]
fn the_largest_shard_numbers_do_not_overflow() {
    let folder = TempDir::new().unwrap();
    for index in [1, u64::MAX] {
        let path = folder.path().join(index.to_string());
        let journal = Journal::open(&path, SIZE, Shard::new(index, u64::MAX).unwrap()).unwrap();
        assert_eq!(journal.run(&counter()).unwrap(), None);
        let first_missing = if index == 1 { 2 } else { 1 };
        assert_eq!(merge([path]).unwrap().missing(), [first_missing..=units()]);
    }
}

#[test]
fn a_journal_cut_at_any_byte_resumes_or_is_refused_untouched() {
    let (folder, whole) = (TempDir::new().unwrap(), finished());
    let header_length = sealed(&[header()]).len();
    for length in 0..whole.len() {
        if (1..header_length).contains(&length) {
            assert_refused(&whole[..length], "journal");
            continue;
        }
        let path = write(&folder, "cut", &whole[..length]);
        assert_eq!(merge([&path]).ok().and_then(|merged| merged.total()), None);
        assert_eq!(resume(&path).unwrap(), TOTAL, "cut at {length}");
        assert_eq!(merge([&path]).unwrap().total(), Some(TOTAL), "cut at {length}");
    }
}

#[test]
fn no_changed_byte_yields_a_wrong_total() {
    let (folder, whole) = (TempDir::new().unwrap(), finished());
    let last_line = whole[..whole.len() - 1].iter().rposition(|&byte| byte == b'\n').unwrap();
    for at in 0..whole.len() {
        let flips = (0..8).map(|bit| whole[at] ^ 1 << bit);
        for byte in flips.chain(*b"\0\n\r ,-09").filter(|&byte| byte != whole[at]) {
            let mut changed = whole.clone();
            changed[at] = byte;
            let path = write(&folder, "changed", &changed);
            assert_eq!(merge([&path]).ok().and_then(|merged| merged.total()), None);
            match resume(&path) {
                // Only a change that looks like a torn last line is mended.
                Ok(total) => assert!(total == TOTAL && at >= last_line, "{byte} at {at}"),
                Err(_) => assert_eq!(fs::read(&path).unwrap(), changed),
            }
        }
    }
}

#[test]
fn a_dropped_moved_or_repeated_line_is_named() {
    let whole = finished();
    let lines: Vec<_> = whole.split_inclusive(|&byte| byte == b'\n').collect();
    assert_refused(&[lines[0], lines[2], lines[3]].concat(), "line 2: its checksum");
    assert_refused(&[lines[0], lines[1], lines[3], lines[2]].concat(), "line 3: its checksum");
    assert_refused(&[&whole, lines[3]].concat(), "line 5: its checksum");
}

#[test]
fn a_sound_checksum_does_not_excuse_nonsense() {
    let refused = |lines: &[&str], cause| {
        let lines = lines.iter().map(ToString::to_string);
        assert_refused(&sealed(&Vec::from_iter([header()].into_iter().chain(lines))), cause);
    };
    refused(&["done 0-3 sum 0", "done 3 sum 0"], "line 3: it repeats a unit");
    refused(&[&format!("done 0 sum {}", u128::MAX)], "line 2: its sum is impossibly large");
    for ranges in ["1,1", "3-2", "", "0-18446744073709551615", &units().to_string()] {
        refused(&[&format!("done {ranges} sum 0")], "line 2: it is malformed");
    }
    assert_refused(&sealed(&[header().replace("units ", "units 1")]), "do not fit the plan");
    assert_refused(&sealed(&[header().replace("size ", "size 9")]), "do not fit the plan");
}

#[test]
fn other_files_are_refused_untouched() {
    assert_refused(b"my thesis\n", "is not a queens journal");
    assert_refused(b"no line end", "is not a queens journal");
    assert_refused(&vec![0; 3 << 20], "is not a queens journal");
    assert_refused(&[sealed(&[header()]), vec![b'x'; 3 << 20]].concat(), "line 2");
    assert_refused(b"queens journal 2 in a new style\n", "format version 2");
    assert_refused(&sealed(&[header().replace(Plan::NAME, "later")]), "the plan \"later\"");
}

#[test]
fn zeros_from_a_power_cut_are_a_torn_line() {
    let (folder, mut bytes) = (TempDir::new().unwrap(), finished());
    let end = bytes.len();
    bytes[end - 20..end - 5].fill(0);
    assert_eq!(resume(&write(&folder, "journal", &bytes)).unwrap(), TOTAL);
}

#[test]
fn a_copy_with_crlf_resumes() {
    let folder = TempDir::new().unwrap();
    let text = String::from_utf8(sealed(&[header(), entry([0..2, 4..7], 0)])).unwrap();
    let path = write(&folder, "journal", text.replace('\n', "\r\n").as_bytes());
    assert_eq!(resume(&path).unwrap(), TOTAL);
    assert_eq!(merge([path]).unwrap().total(), Some(TOTAL));
}

#[test]
fn a_finished_journal_answers_without_counting_or_writing() {
    let folder = TempDir::new().unwrap();
    let path = write(&folder, "journal", &finished());
    let idle = counter().on_progress(|_| panic!("a unit was counted again"));
    assert_eq!(Journal::open(&path, SIZE, Shard::WHOLE).unwrap().run(&idle).unwrap(), Some(TOTAL));
    assert_eq!(fs::read(&path).unwrap(), finished());
}

#[test]
fn cancelling_saves_every_finished_unit() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("journal");
    let open = || Journal::open(&path, 20, Shard::WHOLE).unwrap();
    for _ in 0..2 {
        let (journal, cancel) = (open(), Cancel::new());
        let enough = journal.progress().done + 5;
        let counter = counter().cancel_on(cancel.clone()).on_progress(move |progress| {
            if progress.done >= enough {
                cancel.cancel();
            }
        });
        let stopped = journal.run(&counter);
        assert!(matches!(stopped, Err(JournalError::Count(CountError::Cancelled))));
        assert!(open().progress().done >= enough);
    }
}

#[test]
fn backtracking_keeps_no_journal() {
    let folder = TempDir::new().unwrap();
    let journal = Journal::open(folder.path().join("journal"), SIZE, Shard::WHOLE).unwrap();
    let refused = journal.run(&counter().kernel(Kernel::Backtrack));
    assert!(matches!(refused, Err(JournalError::Backtrack)));
}

#[test]
fn runs_of_one_shard_check_each_other() {
    let folder = TempDir::new().unwrap();
    let good = write(&folder, "good", &finished());
    let agrees = |entries: &[String]| {
        let other = write(&folder, "other", &sealed(&[&[header()], entries].concat()));
        let verdicts = [[&good, &other], [&other, &good]].map(|paths| match merge(paths) {
            Ok(merged) => merged.total().is_some_and(|total| total == TOTAL),
            Err(JournalError::Disagreement { .. }) => false,
            Err(error) => panic!("{error}"),
        });
        assert_eq!(verdicts[0], verdicts[1]);
        verdicts[0]
    };
    assert!(agrees(&[]));
    assert!(agrees(&[entry(Some(0..7), 0)]));
    assert!(agrees(&[entry(Some(0..7), 0), entry(Some(7..units()), 0)]));
    assert!(!agrees(&[entry(Some(0..units()), 1)]));
    assert!(!agrees(&[entry([0..5, 6..8], 1)]));
    assert!(!agrees(&[entry(Some(0..7), TOTAL + 1)]));
}

#[test]
fn an_empty_file_holds_no_units() {
    let folder = TempDir::new().unwrap();
    let (empty, whole) = (write(&folder, "empty", b""), write(&folder, "whole", &finished()));
    assert_eq!(merge([&empty, &whole]).unwrap().total(), Some(TOTAL));
    assert!(matches!(merge([&empty]), Err(JournalError::NothingToMerge)));
}
