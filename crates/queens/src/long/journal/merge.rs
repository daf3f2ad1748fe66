//! Adding up the journals of a count's shards.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use rangemap::RangeSet;

use super::error::JournalError;
use super::format::Header;
use super::reader::Reader;
use super::subtotal::Subtotal;
use super::{ranges, total};
use crate::count::{Plan, Progress};

/// What a set of journals proves: the total, or which shards are missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merged {
    size: usize,
    plan: Plan,
    confirmed_by: Vec<Plan>,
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

    /// The plan of the journals. If they have several, it is the one that came first.
    #[must_use]
    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// The other plans whose journals are complete too, and have the same total.
    #[must_use]
    pub fn confirmed_by(&self) -> &[Plan] {
        &self.confirmed_by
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

    /// The same as text, such as `3,17-19`, which is the form that `sbatch --array` takes.
    #[must_use]
    pub fn missing_list(&self) -> String {
        ranges::write(self.missing.iter().cloned())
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
/// Shards of different plans do not add up, but complete sets of them check each other.
///
/// # Errors
///
/// If a file cannot be read, is damaged or is no journal; if the files are for different sizes or
/// numbers of shards; if they mix plans, and are not a complete set of each; if a file with no work stands
/// beside a complete set; if two runs of one shard disagree, or two plans do; or if the total breaks
/// a rule of symmetry or differs from the published count.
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
    let (mut sets, mut empty) = (Vec::<Set>::new(), None);
    for path in paths {
        let run = Run::read(path.as_ref())?;
        if run.as_ref().is_none_or(|run| run.subtotal.units() == 0 && run.header.share() > 0) {
            empty = Some(path.as_ref().to_owned());
        }
        let Some(run) = run else { continue };
        sets.iter().try_for_each(|set| set.first().check_same_count(&run))?;
        match sets.iter_mut().find(|set| set.first().header.plan == run.header.plan) {
            Some(set) => set.insert(run)?,
            None => sets.push(Set(BTreeMap::from([(run.header.shard.index(), vec![run])]))),
        }
    }
    let (first, others) = sets.split_first().ok_or(JournalError::NothingToMerge)?;
    let mut merged = first.add_up();
    for other in others {
        let (plan, totals) = (other.first().header.plan, [first.total()?, other.total()?]);
        if totals[0] != totals[1] {
            return Err(JournalError::PlansDisagree { plans: [merged.plan, plan], totals });
        }
        merged.confirmed_by.push(plan);
    }
    let total = merged.total().map(|total| total::check(merged.size, total)).transpose()?;
    empty.filter(|_| total.is_some()).map_or(Ok(merged), |path| Err(JournalError::NotBegun(path)))
}

/// The runs of one plan, by the index of their shard. It is never empty.
struct Set(BTreeMap<u64, Vec<Run>>);

impl Set {
    fn first(&self) -> &Run {
        self.0.values().flatten().next().expect("a set starts with a run")
    }

    fn insert(&mut self, run: Run) -> Result<(), JournalError> {
        let runs = self.0.entry(run.header.shard.index()).or_default();
        runs.iter().try_for_each(|earlier| earlier.check_agreement(&run))?;
        runs.push(run);
        Ok(())
    }

    fn total(&self) -> Result<u128, JournalError> {
        let Run { path, header, .. } = self.first();
        let unfinished = || JournalError::Unfinished { path: path.clone(), plan: header.plan };
        self.add_up().total().ok_or_else(unfinished)
    }

    /// Adds up the run of each shard that has come furthest.
    fn add_up(&self) -> Merged {
        let Header { size, plan, units, shard } = self.first().header;
        let (mut finished, mut done, mut sum) = (RangeSet::new(), 0, 0);
        let furthest =
            self.0.values().map(|runs| runs.iter().max_by_key(|run| run.subtotal.units()));
        for Run { header, subtotal, .. } in furthest.flatten() {
            done += subtotal.units();
            sum += subtotal.sum;
            if subtotal.units() == header.share() {
                finished.insert(header.shard.index() - 1..header.shard.index());
            }
        }
        // Shards beyond the number of units have none, so nothing is lost if they never ran.
        let needed = 0..shard.shards().min(units);
        let missing = finished.gaps(&needed).map(|gap| gap.start + 1..=gap.end).collect();
        let (progress, confirmed_by) = (Progress { done, total: units }, Vec::new());
        Merged { size, plan, confirmed_by, shards: shard.shards(), progress, sum, missing }
    }
}

/// One journal, read to its end.
struct Run {
    path: PathBuf,
    header: Header,
    subtotal: Subtotal,
}

impl Run {
    fn read(path: &Path) -> Result<Option<Self>, JournalError> {
        let (reader, Some(header)) = Reader::open(path)? else { return Ok(None) };
        Ok(Some(Self { path: path.to_owned(), header, subtotal: reader.finish()?.subtotal }))
    }

    fn check_same_count(&self, other: &Self) -> Result<(), JournalError> {
        let (ours, theirs) = (&self.header, &other.header);
        let difference = if ours.size != theirs.size {
            format!("sizes {} and {}", ours.size, theirs.size)
        } else if ours.plan == theirs.plan && ours.shard.shards() != theirs.shard.shards() {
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
        let (mut behind, mut ahead) = (Reader::open(&self.path)?.0, Reader::open(&other.path)?.0);
        while !behind.contents.subtotal.contradicts(&ahead.contents.subtotal) {
            if behind.contents.subtotal.units() > ahead.contents.subtotal.units() {
                std::mem::swap(&mut behind, &mut ahead);
            }
            if behind.next_entry()?.is_none() && ahead.next_entry()?.is_none() {
                return Ok(());
            }
        }
        let (first, second) = (self.path.clone(), other.path.clone());
        Err(JournalError::Disagreement { first, second, shard: self.header.shard })
    }
}
