//! Running a shard's unfinished units, and recording them as they finish.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::mem;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::format::{self, Header};
use super::reader::{self, Contents, Reader};
use super::tally::Tally;
use super::{JournalError, Shard};
use crate::count::Plan;
use crate::join::Work;
use crate::long::supervise::supervise;
use crate::{Cancel, Counter, Kernel, Progress};

/// Writes start close together, so that even a job that is always killed young gets somewhere.
/// The pause then doubles up to the longest, which leaves a slow disk two of the promised five seconds.
const FIRST_PAUSE: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

/// A count, or one [`Shard`] of it, that keeps its finished work in a file.
///
/// Work reaches the disk at least every five seconds, and at once on cancellation. Opening the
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
    file: File,
    path: PathBuf,
    header: Header,
    contents: Contents,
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
        let path = path.as_ref().to_owned();
        let units = Plan::new(size)?.units();
        let header = Header { size, plan: Plan::NAME.to_owned(), units, shard };

        let file = reader::open(&path, File::options().read(true).write(true).create(true))?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => JournalError::InUse(path.clone()),
            TryLockError::Error(cause) => JournalError::io("lock", &path)(cause),
        })?;

        let mut reader = Reader::new(&file, &path);
        let found = reader.header()?;
        if let Some(&Header { size, shard, .. }) = found.as_ref().filter(|&found| *found != header)
        {
            return Err(JournalError::OtherCount { path, size, shard });
        }
        let contents = reader.finish()?;

        let mut journal = Self { file, path, header, contents };
        if found.is_none() {
            journal.append(&journal.header.to_string())?;
            sync_folder_of(&journal.path);
        }
        Ok(journal)
    }

    /// How many of the shard's units the file already holds.
    #[must_use]
    pub fn progress(&self) -> Progress {
        Progress { done: self.contents.tally.units(), total: self.header.share() }
    }

    /// Counts the units that the file lacks. Returns the board's total if this is the only shard;
    /// otherwise the total comes from [`merge`](crate::merge).
    ///
    /// The counter's progress reports include the units of earlier runs.
    ///
    /// # Errors
    ///
    /// If the count fails or is cancelled, the file cannot be written, or the counter's kernel is
    /// [`Kernel::Backtrack`]. The file can still be resumed.
    pub fn run(mut self, counter: &Counter) -> Result<Option<u128>, JournalError> {
        if counter.kernel == Kernel::Backtrack {
            return Err(JournalError::Backtrack);
        }
        if self.contents.tally.units() < self.header.share() {
            self.count_the_rest(counter)?;
        }
        Ok((self.header.shard == Shard::WHOLE).then_some(self.contents.tally.sum))
    }

    fn count_the_rest(&mut self, caller: &Counter) -> Result<(), JournalError> {
        let (plan, shard) = (Plan::new(self.header.size)?, self.header.shard);
        let Progress { done, total } = self.progress();
        let gaps: Vec<_> = self.contents.tally.positions.gaps(&(0..total)).collect();

        let stop = Cancel::new();
        let reporter = caller.clone();
        let counter = caller.clone().cancel_on(stop.clone()).on_progress(move |this_run| {
            reporter.report(Progress { done: done + this_run.done, total });
        });

        let unsaved = Mutex::new(Tally::default());
        let unsaved = || unsaved.lock().unwrap_or_else(PoisonError::into_inner);
        let take_unsaved = || mem::take(&mut *unsaved());
        let count = || {
            counter.sum_units(
                &plan,
                total - done,
                &|job| shard.unit_at(nth_in(&gaps, job)),
                &|job, value| unsaved().record(nth_in(&gaps, job), value),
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

    fn save(&mut self, entry: &Tally) -> Result<(), JournalError> {
        if !entry.positions.is_empty() {
            self.contents.tally.absorb(entry).expect("only missing units are counted, once each");
            self.append(&format::write_entry(entry))?;
        }
        Ok(())
    }

    /// Writes a line over any torn one, and waits until it is on the disk.
    fn append(&mut self, text: &str) -> Result<(), JournalError> {
        let (line, start) = (self.contents.checksum.seal(text), self.contents.bytes);
        let mut write = || -> io::Result<()> {
            self.file.set_len(start)?;
            self.file.seek(SeekFrom::Start(start))?;
            self.file.write_all(line.as_bytes())?;
            self.file.sync_data()
        };
        if let Err(cause) = write() {
            // Half a header would make the file unusable once there is room again.
            let _ = self.file.set_len(start);
            return Err(JournalError::io("write", &self.path)(cause));
        }
        self.contents.bytes += line.len() as u64;
        Ok(())
    }
}

/// The `n`-th number, from 0, in `ranges`.
fn nth_in(ranges: &[Range<u64>], mut n: u64) -> u64 {
    for range in ranges {
        match n.checked_sub(range.end - range.start) {
            Some(rest) => n = rest,
            None => return range.start + n,
        }
    }
    unreachable!("there is one job for each missing unit")
}

/// Makes a new file's name survive a power cut, on the systems where a folder can be synced.
fn sync_folder_of(path: &Path) {
    let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
}
