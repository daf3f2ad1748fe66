//! Running a shard's unfinished units, and recording them as they finish.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, mem};

use super::error::JournalError;
use super::folder::plans_beside;
use super::format::{self, Header};
use super::ranges::NumberedRanges;
use super::reader::{Contents, Reader};
use super::shard::Shard;
use super::storage::{Storage, System};
use super::subtotal::Subtotal;
use super::supervise::supervise;
use super::total;
use crate::cancel::Cancel;
use crate::count::{CountError, Counter, Kernel, Plan, Progress, require_countable};

/// Writes start close together, so that even a job that is always killed young gets somewhere.
/// The pause then doubles up to the longest.
const FIRST_PAUSE: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

/// A count, or one [`Shard`] of it, that keeps its finished work in a file.
///
/// Finished units are written every three seconds, and at once on cancellation. Opening the
/// same file again resumes the count, on any machine, with any kernel and number of threads, and
/// in any later release.
///
/// ```
/// use queens::{Counter, Journal, Shard};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("q10.journal");
/// let journal = Journal::open(&path, 10, Shard::WHOLE)?;
/// assert_eq!(journal.run(&Counter::new())?, Some(724));
///
/// let progress = Journal::open(&path, 10, Shard::WHOLE)?.progress();
/// assert_eq!(progress.done, progress.total);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Journal {
    storage: Storage,
    header: Header,
    contents: Contents,
    /// The plans of the count's other shards, if this one is new.
    plans_beside: Vec<Plan>,
    on_write_failure: Option<fn(&JournalError)>,
    has_given_up: bool,
}

impl Journal {
    /// Opens or creates the journal for `shard` of the empty board of `size` rows, and locks it
    /// against other writers.
    ///
    /// # Errors
    ///
    /// If `size` is above 32, or the file cannot be written, is in use, is damaged, belongs to
    /// another count or is no journal.
    pub fn open(path: impl AsRef<Path>, size: usize, shard: Shard) -> Result<Self, JournalError> {
        Self::open_on(System::NATIVE, path.as_ref(), size, shard)
    }

    pub(super) fn open_on(
        system: System,
        path: &Path,
        size: usize,
        shard: Shard,
    ) -> Result<Self, JournalError> {
        require_countable(size)?;
        let storage = Storage::open(path, system)?;
        let mut reader = Reader::new(&storage.file, path);
        let (header, contents, plans_beside) = match reader.header()? {
            Some(found) if (found.size, found.shard) == (size, shard) => {
                (found, reader.finish()?, Vec::new())
            }
            Some(Header { size, shard, .. }) => {
                return Err(JournalError::OtherCount { path: storage.path, size, shard });
            }
            // An empty file is not read on, as a rival may be writing its first line just now.
            None => {
                let plans = plans_beside(path, size, shard);
                let plan = plans.first().copied().unwrap_or(Plan::fastest(size));
                (Header::new(size, plan, shard)?, Contents::default(), plans)
            }
        };
        Ok(Self {
            storage,
            header,
            contents,
            plans_beside,
            on_write_failure: None,
            has_given_up: false,
        })
    }

    /// If the file cannot be written, calls `report` and counts on without it, instead of failing.
    #[must_use]
    pub fn on_write_failure(self, report: fn(&JournalError)) -> Self {
        Self { on_write_failure: Some(report), ..self }
    }

    /// The plan whose units the file records.
    ///
    /// A journal that has begun keeps its plan. A new one takes the plan that the counter of its
    /// first [`run`](Self::run) was given. Failing that, it takes this one: the plan of the count's
    /// other shards in its folder, or else the fastest.
    #[must_use]
    pub fn plan(&self) -> Plan {
        self.header.plan
    }

    /// Why the file is not locked, if it is not: some network file systems have no locks.
    ///
    /// The count can still run. If two processes then write the file, the first to notice the
    /// other stops with [`JournalError::InUse`]. They may damage a line, but never change a total.
    #[must_use]
    pub fn lock_failure(&self) -> Option<&io::Error> {
        self.storage.lock_failure.as_ref()
    }

    /// How many of the shard's units the file already holds.
    #[must_use]
    pub fn progress(&self) -> Progress {
        Progress { done: self.contents.subtotal.units(), total: self.header.share() }
    }

    /// Settles the [`plan`](Self::plan), and writes the first line of a new journal.
    /// [`run`](Self::run) does this too.
    ///
    /// # Errors
    ///
    /// If the file cannot be written. If the counter has another plan than the file, or
    /// [backtracks](crate::Kernel::Backtrack). If it has none, and the shards beside a new journal
    /// have several.
    pub fn begin(&mut self, counter: &Counter) -> Result<(), JournalError> {
        let (Header { size, plan, shard, .. }, path) = (self.header, self.storage.path.clone());
        match counter.plan {
            _ if counter.kernel == Kernel::Backtrack => Err(CountError::NoUnits.into()),
            Some(chosen) if self.contents.bytes > 0 && chosen != plan => {
                Err(JournalError::OtherPlan { path, plan })
            }
            _ if self.contents.bytes > 0 => Ok(()),
            None if self.plans_beside.len() > 1 => Err(JournalError::WhichPlan(path)),
            chosen => {
                if let Some(other) = chosen.filter(|&chosen| chosen != plan) {
                    self.header = Header::new(size, other, shard)?;
                }
                self.append(&self.header.to_string())
            }
        }
    }

    /// Counts the units that the file lacks. Returns the board's total if this is the only shard;
    /// otherwise the total comes from [`merge`](crate::merge).
    ///
    /// The counter's progress reports include the units of earlier runs.
    ///
    /// # Errors
    ///
    /// As for [`begin`](Self::begin). If the count fails or is cancelled: it can still be resumed.
    /// If the total breaks a rule of symmetry or differs from the published count.
    pub fn run(mut self, counter: &Counter) -> Result<Option<u128>, JournalError> {
        self.begin(counter)?;
        let Header { size, shard, .. } = self.header;
        if self.contents.subtotal.units() < self.header.share() {
            self.count_the_rest(counter)?;
        }
        (shard == Shard::WHOLE).then(|| total::check(size, self.contents.subtotal.sum)).transpose()
    }

    fn count_the_rest(&mut self, caller: &Counter) -> Result<(), JournalError> {
        let (board, shard) = (self.header.plan.divide(self.header.size)?, self.header.shard);
        let Progress { done, total } = self.progress();
        let missing = NumberedRanges::new(self.contents.subtotal.positions.gaps(&(0..total)));
        let position_of = |job| missing.locate(job).1;

        let stop = Cancel::new();
        let reporter = caller.clone();
        let counter = caller.clone().cancel_on(stop.clone()).on_progress(move |this_run| {
            reporter.report(Progress { done: done + this_run.done, total });
        });

        let unsaved = Mutex::new(Subtotal::default());
        let unsaved = || unsaved.lock().unwrap_or_else(PoisonError::into_inner);
        let take_unsaved = || mem::take(&mut *unsaved());
        let count = || {
            counter.sum_units(
                &*board,
                missing.len(),
                &|job| shard.unit_at(position_of(job)),
                &|job, value| unsaved().record(position_of(job), value),
            )
        };

        let mut saved = Ok(());
        let (mut last_save, mut pause) = (Instant::now(), FIRST_PAUSE);
        let counted = supervise(&caller.cancel, &stop, count, || {
            if saved.is_ok() && (last_save.elapsed() >= pause || stop.is_cancelled()) {
                (last_save, pause) = (Instant::now(), LONGEST_PAUSE.min(2 * pause));
                saved = self.save(&take_unsaved()).inspect_err(|_| stop.cancel());
            }
        });
        saved?;
        self.save(&take_unsaved())?;
        counted?;
        Ok(())
    }

    fn save(&mut self, entry: &Subtotal) -> Result<(), JournalError> {
        if !entry.positions.is_empty() {
            self.contents
                .subtotal
                .absorb(entry)
                .expect("only missing units are counted, once each");
            self.append(&format::write_entry(entry))?;
        }
        Ok(())
    }

    fn append(&mut self, text: &str) -> Result<(), JournalError> {
        let line = self.contents.checksum.seal(text);
        if !self.has_given_up
            && let Err(error) = self.storage.write_line(self.contents.bytes, line.as_bytes())
        {
            let Some(report) = self.on_write_failure else { return Err(error) };
            report(&error);
            self.has_given_up = true;
        }
        self.contents.bytes += line.len() as u64;
        Ok(())
    }
}
