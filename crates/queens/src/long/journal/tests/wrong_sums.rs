//! Sums that are wrong although their checksums are right, as from a faulty machine.

use std::path::PathBuf;

use queens_core::tables;
use tempfile::TempDir;

use super::{PLAN, SIZE, counter, entry, header, header_of, sealed, write};
use crate::count::Plan;
use crate::long::journal::{Journal, JournalError, Shard, WrongLine, merge, recheck};

/// A complete journal that claims `total`.
fn claim(folder: &TempDir, size: usize, plan: Plan, total: u128) -> PathBuf {
    let header = header_of(size, plan);
    let line = format!("done 0-{} sum {total}", header.units - 1);
    write(folder, plan.name(), &sealed(&[header.to_string(), line]))
}

/// Whether a claim is believed, which must be the same for merging and for resuming.
fn is_believed(size: usize, plan: Plan, total: u128) -> bool {
    let folder = TempDir::new().unwrap();
    let path = claim(&folder, size, plan, total);
    let resumed = Journal::open(&path, size, Shard::WHOLE).unwrap().run(&counter());
    let verdicts =
        [resumed, merge([&path]).map(|merged| merged.total())].map(|found| match found {
            Err(JournalError::WrongTotal { .. }) => false,
            found => found.unwrap() == Some(total),
        });
    assert_eq!(verdicts[0], verdicts[1]);
    verdicts[0]
}

#[test]
fn only_the_published_total_is_believed() {
    for (&plan, size) in Plan::ALL.iter().flat_map(|plan| (0..=28).map(move |size| (plan, size))) {
        if header_of(size, plan).units == 0 {
            continue;
        }
        let published = u128::from(tables::total(size).unwrap());
        let believed = [0, 1, 4, 8].map(|excess| is_believed(size, plan, published + excess));
        assert_eq!(believed, [true, false, false, false], "{plan}: size {size}");
    }
}

#[test]
fn a_total_for_29_must_confirm_the_published_one_and_any_other_must_fit_the_symmetries() {
    let believed = |size, total: u128| {
        [0, 4, 8].map(|excess| is_believed(size, Plan::Colours8, total + excess))
    };
    assert_eq!(believed(29, 28_898_919_943_828_158_328), [true, false, false]);
    assert_eq!(believed(30, 1 << 68), [true, false, true]);
}

/// An unfinished journal, so that no total gives it away, whose lines have these excesses.
fn with_excesses(folder: &TempDir, name: &str, excesses: [u128; 4]) -> PathBuf {
    let units = [vec![0..2, 9..11], vec![2..3, 4..6], vec![3..4, 7..9], vec![6..7, 11..12]];
    let lines = units.into_iter().zip(excesses).map(|(units, excess)| entry(units, excess));
    write(folder, name, &sealed(&Vec::from_iter([header()].into_iter().chain(lines))))
}

fn wrong_lines(paths: &[PathBuf], lines: u64, seed: u64) -> Vec<WrongLine> {
    match recheck(paths, lines, seed, &counter()) {
        Err(JournalError::WrongLines(wrong)) => wrong,
        outcome => outcome.map(|_| Vec::new()).unwrap(),
    }
}

#[test]
fn a_recheck_of_all_lines_names_each_wrong_one() {
    let folder = TempDir::new().unwrap();
    let paths = [("a", [0, 8, 0, 0]), ("b", [0; 4]), ("c", [1, 0, 0, 16])]
        .map(|(name, excesses)| with_excesses(&folder, name, excesses));
    assert_eq!(merge(&paths[..1]).unwrap().total(), None);
    let found = wrong_lines(&paths, u64::MAX, 0);
    let found = found.iter().map(|wrong| (&wrong.path, wrong.line, wrong.stated - wrong.found));
    assert_eq!(Vec::from_iter(found), [(&paths[0], 3, 8), (&paths[2], 2, 1), (&paths[2], 5, 16)]);

    let sound = recheck([&paths[1], &paths[1]], u64::MAX, 0, &counter()).unwrap();
    assert_eq!((sound.done, sound.total), (4, 4));
}

#[test]
fn every_line_is_as_likely_to_be_rechecked() {
    let folder = TempDir::new().unwrap();
    let paths = ["a", "b"].map(|name| with_excesses(&folder, name, [8; 4]));
    let mut times = [[0; 4]; 2];
    for seed in 0..400 {
        let chosen = wrong_lines(&paths, 2, seed);
        assert_eq!(chosen.len(), 2);
        for WrongLine { path, line, .. } in chosen {
            times[usize::from(path == paths[1])][line as usize - 2] += 1;
        }
    }
    // Each is expected 100 times, give or take 9.
    assert!(times.as_flattened().iter().all(|times| (70..130).contains(times)), "{times:?}");
}

#[test]
fn a_recheck_finds_the_units_of_each_shard_and_plan() {
    let folder = TempDir::new().unwrap();
    let mut paths = vec![write(&folder, "empty", b"")];
    for (&plan, index) in Plan::ALL.iter().flat_map(|plan| (1..=3).map(move |index| (plan, index)))
    {
        let (path, shard) = (folder.path().join(format!("{plan} {index}")), Shard::new(index, 3));
        Journal::open(&path, 12, shard.unwrap()).unwrap().run(&counter().plan(plan)).unwrap();
        paths.push(path);
    }
    paths.push(claim(&folder, SIZE, PLAN, 360));
    let [wrong] = &wrong_lines(&paths, u64::MAX, 0)[..] else { panic!("not one wrong line") };
    assert_eq!((wrong.stated, wrong.found), (360, 352));
}

/// No published count can tell which is right here, so only the comparison can refuse them.
#[test]
fn two_plans_must_agree() {
    let folder = TempDir::new().unwrap();
    let merge_claims = |totals: [u128; 2]| {
        let claims = [Plan::Halves8, Plan::Colours8].into_iter().zip(totals);
        merge(claims.map(|(plan, total)| claim(&folder, 30, plan, total)))
    };
    let agreed = merge_claims([1 << 61; 2]).unwrap();
    assert_eq!((agreed.plan(), agreed.confirmed_by()), (Plan::Halves8, &[Plan::Colours8][..]));
    let totals = [1 << 61, (1 << 61) + 8];
    assert!(matches!(merge_claims(totals),
        Err(JournalError::PlansDisagree { totals: named, .. }) if named == totals));
}
