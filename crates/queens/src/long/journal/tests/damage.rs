//! Files that were cut, changed or never journals.

use std::fs;

use tempfile::TempDir;

use super::{PLAN, TOTAL, entry, finished, header, resume, sealed, units, write};
use crate::long::journal::merge;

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
    assert_refused(&sealed(&[header().replace(PLAN.name(), "later")]), "the plan \"later\"");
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
