//! Counting lines of journals again, to catch sums from a faulty machine.

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::error::{JournalError, WrongLine};
use super::format::Header;
use super::ranges::NumberedRanges;
use super::reader::Reader;
use crate::count::{Counter, Kernel, Progress};

/// One line of a journal, other than its first.
struct Line<'a> {
    path: &'a Path,
    number: u64,
    header: Header,
    positions: Vec<Range<u64>>,
    sum: u128,
}

/// Counts the units of `lines` lines again, chosen at random from all these journals, and compares
/// the sums. With the same `seed` and files, the lines are the same. If there are no more than
/// `lines`, it takes them all.
///
/// With [`Kernel::Backtrack`], the units are counted from the plan's definition, by code that the
/// other kernels do not share. That takes far longer.
///
/// Returns how many lines it counted, of how many. The counter's progress reports are in units.
///
/// # Errors
///
/// [`JournalError::WrongLines`] names each line that differs. Otherwise, if a file cannot be read,
/// is damaged or is no journal, or if the count fails or is cancelled.
///
/// ```
/// use queens::{Counter, Journal, Shard, recheck};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("q10.journal");
/// Journal::open(&path, 10, Shard::WHOLE)?.run(&Counter::new())?;
/// let lines = recheck([&path], u64::MAX, 0, &Counter::new())?;
/// assert_eq!(lines.done, lines.total);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn recheck(
    paths: impl IntoIterator<Item = impl AsRef<Path>>,
    lines: u64,
    seed: u64,
    counter: &Counter,
) -> Result<Progress, JournalError> {
    let (mut paths, mut seen) = (Vec::from_iter(paths), BTreeSet::new());
    paths.retain(|path| fs::canonicalize(path).map_or(true, |file| seen.insert(file)));
    let (mut chosen, total) = choose(paths.iter().map(AsRef::as_ref), lines, seed)?;

    let count_of = |line: &Line| (line.header.size, line.header.plan.name());
    chosen.sort_by_key(|line| (count_of(line), line.path, line.number));
    let mut wrong = Vec::new();
    for lines in chosen.chunk_by(|one, other| count_of(one) == count_of(other)) {
        for (line, found) in lines.iter().zip(count_again(lines, counter)?) {
            if found != line.sum {
                let (path, stated) = (line.path.to_owned(), line.sum);
                wrong.push(WrongLine { path, line: line.number, stated, found });
            }
        }
    }
    if !wrong.is_empty() {
        return Err(JournalError::WrongLines(wrong));
    }
    Ok(Progress { done: chosen.len() as u64, total })
}

/// A fair sample of `wanted` lines, kept as a reservoir, and the number of lines in all.
fn choose<'a>(
    paths: impl Iterator<Item = &'a Path>,
    wanted: u64,
    seed: u64,
) -> Result<(Vec<Line<'a>>, u64), JournalError> {
    let (mut random, mut chosen, mut total) = (fastrand::Rng::with_seed(seed), Vec::new(), 0);
    for path in paths {
        let (mut reader, Some(header)) = Reader::open(path)? else { continue };
        while let Some(entry) = reader.next_entry()? {
            let (number, positions) = (reader.line_number(), Vec::from_iter(entry.positions));
            let line = Line { path, number, header, positions, sum: entry.sum };
            total += 1;
            if total <= wanted {
                chosen.push(line);
            } else if let Some(place) = Some(random.u64(..total)).filter(|&place| place < wanted) {
                chosen[place as usize] = line;
            }
        }
    }
    Ok((chosen, total))
}

/// The true sum of each of `lines`, which have one size and plan. They make up a single count, so
/// that all threads have work even where a line has just one unit.
fn count_again(lines: &[Line], counter: &Counter) -> Result<Vec<u128>, JournalError> {
    let Header { size, plan, .. } = lines[0].header;
    let line_of_range = Vec::from_iter(
        lines
            .iter()
            .enumerate()
            .flat_map(|(index, line)| line.positions.iter().map(move |_| index)),
    );
    let jobs = NumberedRanges::new(lines.iter().flat_map(|line| line.positions.iter().cloned()));
    let sums = Mutex::new(vec![0; lines.len()]);
    let (board, counter) = match counter.kernel {
        // These units take no notice of the kernel that they are given.
        Kernel::Backtrack => {
            (plan.divide_by_definition(size)?, counter.clone().kernel(Kernel::Portable))
        }
        _ => (plan.divide(size)?, counter.clone()),
    };
    counter.sum_units(
        &*board,
        jobs.len(),
        &|job| {
            let (range, position) = jobs.locate(job);
            lines[line_of_range[range]].header.shard.unit_at(position)
        },
        &|job, value| {
            let line = line_of_range[jobs.locate(job).0];
            sums.lock().unwrap_or_else(PoisonError::into_inner)[line] += value;
        },
    )?;
    Ok(sums.into_inner().unwrap_or_else(PoisonError::into_inner))
}
