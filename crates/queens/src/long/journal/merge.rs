//! Adding up the journals of a count's shards.

use std::collections::BTreeMap;
use std::fs::File;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use rangemap::RangeSet;

use super::JournalError;
use super::format::Header;
use super::reader::{self, Reader};
use super::tally::Tally;
use crate::Progress;

/// What a set of journals proves: the total, or which shards are missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merged {
    size: usize,
    shards: u64,
    progress: Progress,
    sum: u128,
    missing: Vec<RangeInclusive<u64>>,
}

impl Merged {
    /// The size of the board.
    #[must_use]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The number of shards that the count is cut into.
    #[must_use]
    pub fn shards(&self) -> u64 {
        self.shards
    }

    /// The number of solutions, if every unit is accounted for.
    #[must_use]
    pub fn total(&self) -> Option<u128> {
        self.missing.is_empty().then_some(self.sum)
    }

    /// The indices of the shards that are absent or unfinished, in ascending ranges.
    #[must_use]
    pub fn missing(&self) -> &[RangeInclusive<u64>] {
        &self.missing
    }

    /// How many units of the whole count are finished.
    #[must_use]
    pub fn progress(&self) -> Progress {
        self.progress
    }
}

/// Reads the journals of one count's shards, in any order, and accounts for every unit once.
///
/// A shard may appear more than once, and its runs then check each other. The files may still be
/// growing. An empty file, which a job killed at its very start leaves, holds no units.
///
/// # Errors
///
/// If a file cannot be read, is damaged or is no journal; if the files are for different sizes or
/// numbers of shards; or if two runs of one shard disagree.
///
/// ```
/// use queens::{Counter, Journal, Shard, merge};
///
/// # let folder = tempfile::tempdir()?;
/// # let folder = folder.path();
/// let paths = ["1.journal", "2.journal", "3.journal"].map(|name| folder.join(name));
/// for (index, path) in (1..).zip(&paths) {
///     Journal::open(path, 10, Shard::new(index, 3)?)?.run(&Counter::new())?;
/// }
/// assert_eq!(merge(&paths)?.total(), Some(724));
/// assert_eq!(merge(&paths[..1])?.missing(), [2..=3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn merge(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Merged, JournalError> {
    let mut shards: BTreeMap<u64, Vec<Run>> = BTreeMap::new();
    for path in paths {
        let Some(run) = Run::read(path.as_ref())? else { continue };
        if let Some(other) = shards.values().flatten().next() {
            other.check_same_count(&run)?;
        }
        let runs = shards.entry(run.header.shard.index()).or_default();
        runs.iter().try_for_each(|earlier| earlier.check_agreement(&run))?;
        runs.push(run);
    }
    add_up(shards.values().filter_map(|runs| runs.iter().max_by_key(|run| run.tally.units())))
}

/// Adds up `runs`, which are of different shards of one count.
fn add_up<'a>(runs: impl Iterator<Item = &'a Run>) -> Result<Merged, JournalError> {
    let mut runs = runs.peekable();
    let &Header { size, units, shard, .. } =
        &runs.peek().ok_or(JournalError::NothingToMerge)?.header;
    let (mut finished, mut done, mut sum) = (RangeSet::new(), 0, 0);
    for Run { header, tally, .. } in runs {
        done += tally.units();
        sum += tally.sum;
        if tally.units() == header.share() {
            finished.insert(header.shard.index() - 1..header.shard.index());
        }
    }
    // Shards beyond the number of units have none, so nothing is lost if they never ran.
    let needed = 0..shard.shards().min(units);
    let missing = finished.gaps(&needed).map(|gap| gap.start + 1..=gap.end).collect();
    let progress = Progress { done, total: units };
    Ok(Merged { size, shards: shard.shards(), progress, sum, missing })
}

/// One journal, read to its end.
struct Run {
    path: PathBuf,
    header: Header,
    tally: Tally,
}

impl Run {
    fn read(path: &Path) -> Result<Option<Self>, JournalError> {
        let (reader, Some(header)) = start_reading(path)? else { return Ok(None) };
        Ok(Some(Self { path: path.to_owned(), header, tally: reader.finish()?.tally }))
    }

    fn check_same_count(&self, other: &Self) -> Result<(), JournalError> {
        let (ours, theirs) = (&self.header, &other.header);
        let difference = if ours.size != theirs.size {
            format!("sizes {} and {}", ours.size, theirs.size)
        } else if ours.shard.shards() != theirs.shard.shards() {
            format!("cut into {} and {} shards", ours.shard.shards(), theirs.shard.shards())
        } else {
            return Ok(());
        };
        let (first, second) = (self.path.clone(), other.path.clone());
        Err(JournalError::Unrelated { first, second, difference })
    }

    /// Replays two runs of one shard side by side. Their lines break at different units, so the
    /// running sums are compared after every line.
    fn check_agreement(&self, other: &Self) -> Result<(), JournalError> {
        let (mut behind, mut ahead) = (start_reading(&self.path)?.0, start_reading(&other.path)?.0);
        while !behind.contents.tally.contradicts(&ahead.contents.tally) {
            if behind.contents.tally.units() > ahead.contents.tally.units() {
                std::mem::swap(&mut behind, &mut ahead);
            }
            if !behind.advance()? && !ahead.advance()? {
                return Ok(());
            }
        }
        let (first, second) = (self.path.clone(), other.path.clone());
        Err(JournalError::Disagreement { first, second, shard: self.header.shard })
    }
}

fn start_reading(path: &Path) -> Result<(Reader<'_, File>, Option<Header>), JournalError> {
    let mut reader = Reader::new(reader::open(path, File::options().read(true))?, path);
    let header = reader.header()?;
    Ok((reader, header))
}
