//! Journals under every kind of interruption and damage.

mod damage;
mod merging;
mod resuming;
mod systems;
mod wrong_sums;

use std::fs;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::format::{Checksum, Header, write_entry};
use super::subtotal::Subtotal;
use super::{Journal, JournalError, Shard};
use crate::count::{Counter, Plan};

/// OEIS A000170.
const TOTALS: [u128; 17] =
    [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512];

/// The journals that these tests write by themselves are for this plan and size.
const PLAN: Plan = Plan::Halves8;
const SIZE: usize = 9;
const TOTAL: u128 = TOTALS[SIZE];

fn counter() -> Counter {
    Counter::new().threads(NonZeroUsize::MIN)
}

fn resume(path: &Path) -> Result<u128, JournalError> {
    Ok(Journal::open(path, SIZE, Shard::WHOLE)?.run(&counter())?.unwrap())
}

fn units() -> u64 {
    PLAN.divide(SIZE).unwrap().units()
}

fn header() -> String {
    header_of(SIZE, PLAN).to_string()
}

fn header_of(size: usize, plan: Plan) -> Header {
    Header::new(size, plan, Shard::WHOLE).unwrap()
}

/// The true entry for `ranges` of units, with `excess` added to its sum.
fn entry(ranges: impl IntoIterator<Item = Range<u64>>, excess: u128) -> String {
    let board = PLAN.divide(SIZE).unwrap();
    let mut subtotal = Subtotal { sum: excess, ..Subtotal::default() };
    for unit in ranges.into_iter().flatten() {
        subtotal.record(unit, counter().sum_units(&*board, 1, &|_| unit, &|_, _| {}).unwrap());
    }
    write_entry(&subtotal)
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
