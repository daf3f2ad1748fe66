//! The source of `queens_core::tables`.

use std::thread;

use anyhow::{Result, ensure};
use queens::Counter;
use queens_core::{DynBoard, MAX_SIZE};

use super::published;

pub(super) const PATH: &str = "crates/queens-core/src/tables/generated.rs";

/// Each size more makes the check about seven times as slow.
const LARGEST_COMPUTED: usize = 18;

pub(super) fn source() -> Result<String> {
    let (mut total, mut unique) = (String::new(), String::new());
    for (size, &published) in published::COUNTS.iter().enumerate() {
        let (counts, credit) = if size <= LARGEST_COMPUTED {
            (compute(size, published)?, "computed")
        } else {
            (published, "cited")
        };
        total += &format!("    {}, // {size}: {credit}\n", counts.0);
        unique += &format!("    {}, // {size}: {credit}\n", counts.1);
    }
    let sizes = published::COUNTS.len();
    let searches =
        Vec::from_iter((1..=MAX_SIZE).map(|size| thread::spawn(move || first_line(size))));
    let lines = searches.into_iter().map(|search| search.join().expect("a search cannot panic"));
    let first = lines.collect::<Result<String>>()?;
    let first_len: usize = (1..=MAX_SIZE).sum();
    Ok(format!(
        "//! Written by `cargo xtask tables`. Do not edit.

pub(super) const LARGEST_COMPUTED: usize = {LARGEST_COMPUTED};

pub(super) const TOTALS: [u64; {sizes}] = [
{total}];

pub(super) const UNIQUES: [u64; {sizes}] = [
{unique}];

pub(super) static FIRST: [u8; {first_len}] = [
{first}];
"
    ))
}

fn compute(size: usize, published: (u64, u64)) -> Result<(u64, u64)> {
    let counter = Counter::new();
    let counts = (counter.total(size)?.try_into()?, counter.unique(size)?.try_into()?);
    ensure!(counts == published, "size {size} gave {counts:?}, but OEIS has {published:?}");
    Ok(counts)
}

/// The first solution of `size`, or as many zeros if there is none.
fn first_line(size: usize) -> Result<String> {
    Ok(match DynBoard::<MAX_SIZE>::new(size)?.solutions().next() {
        Some(solution) => format!("    {}, // {size}\n", list(solution.columns())),
        None => format!("    {}, // {size}: none\n", list(vec![0; size])),
    })
}

/// `1, 3, 0, 2`
fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}
