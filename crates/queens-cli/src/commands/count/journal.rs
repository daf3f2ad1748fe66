//! Counting into a journal: the user's, or one that the command keeps by itself.

use std::error::Error;
use std::fmt::Display;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use queens::{CountError, Counter, Journal, JournalError, Plan, Shard};

use crate::failure::Failure;
use crate::terminal::output;
use crate::terminal::progress::Watch;

/// From this size on a count takes minutes, which it would hurt to lose.
const WORTH_A_JOURNAL: usize = 22;

/// The total, if the journal is of a whole count, and the plan that was followed.
pub(super) fn count(
    counter: &Counter,
    size: usize,
    shard: Option<Shard>,
    path: &Path,
) -> Result<(Option<u128>, Plan), Failure> {
    if path.as_os_str() == "-" {
        return Err(Failure::error("a journal has to be a file, not standard input or output"));
    }
    if let Some(folder) = path.parent().filter(|folder| !folder.join(".").exists()) {
        let (journal, folder) = (path.display(), folder.display());
        return Err(Failure::error(format!(
            "cannot open the journal {journal}: there is no folder {folder}"
        )));
    }
    let mut journal = Journal::open(path, size, shard.unwrap_or(Shard::WHOLE))?;
    journal.begin(counter)?;
    let plan = journal.plan();
    Ok((run(journal, counter, path)?, plan))
}

/// The total and the journal that holds it, or `None` if the count has to go without one.
pub(super) fn count_unasked(
    counter: &Counter,
    size: usize,
) -> Result<Option<(u128, PathBuf)>, Failure> {
    if !(WORTH_A_JOURNAL..=queens_core::MAX_SIZE).contains(&size) {
        return Ok(None);
    }
    let (journal, path) = match open_own(size, counter.plan_for(size)) {
        Ok(opened) => opened,
        Err(cause) => {
            note_no_journal(&cause);
            return Ok(None);
        }
    };
    let progress = journal.progress();
    if progress.done > 0 {
        let percent = 100 * progress.done / progress.total;
        output::note(format!("note: resuming at {percent}% from {}", path.display()));
    }
    let journal = journal.on_write_failure(|cause| note_no_journal(cause));
    Ok(run(journal, counter, &path)?.map(|total| (total, path)))
}

fn note_no_journal(cause: &dyn Display) {
    output::note(format!("note: counting without a journal: {cause}"));
}

fn open_own(size: usize, plan: Plan) -> Result<(Journal, PathBuf), Box<dyn Error>> {
    let folders = etcetera::choose_base_strategy()?;
    let folder = folders.state_dir().unwrap_or_else(|| folders.cache_dir()).join("queens");
    fs::create_dir_all(&folder)
        .map_err(|cause| format!("cannot make {}: {cause}", folder.display()))?;
    let path = folder.join(format!("{size}-{plan}.journal"));
    // Nobody looks after this file, so after a crash it is cut back to its sound lines.
    let sound_lines = match Journal::open(&path, size, Shard::WHOLE) {
        Err(JournalError::Damaged { line, .. }) => line as usize - 1,
        Err(JournalError::NotAJournal(_)) if path.is_file() => 0,
        opened => return Ok((opened?, path)),
    };
    let bytes = fs::read(&path)?;
    let sound = bytes.split_inclusive(|&byte| byte == b'\n').take(sound_lines).map(<[u8]>::len);
    File::options().write(true).open(&path)?.set_len(sound.sum::<usize>() as u64)?;
    Ok((Journal::open(&path, size, Shard::WHOLE)?, path))
}

fn run(journal: Journal, counter: &Counter, path: &Path) -> Result<Option<u128>, Failure> {
    let progress = journal.progress();
    if let Some(cause) = journal.lock_failure().filter(|_| progress.done < progress.total) {
        output::note(format!(
            "warning: cannot lock the journal {}: {cause}; going on, so let no other process write it",
            path.display()
        ));
    }
    let resumes = format!("the same command resumes from {}", path.display());
    let counted =
        Watch { resumed_at: progress.done }.run(counter, |counter| match journal.run(counter) {
            Err(JournalError::Count(error @ CountError::OutOfMemory { .. })) => {
                Err(Failure::Error(format!("{error}; with more, {resumes}")))
            }
            Err(error @ JournalError::WrongTotal { .. }) => Err(Failure::Error(format!(
                "{error}\n`queens merge --recheck all` looks for the bad line in {}. Without that \
                 file, the count starts afresh",
                path.display()
            ))),
            outcome => Ok(outcome?),
        });
    counted.map_err(|failure| match failure {
        Failure::Signal(signal, cause) => Failure::Signal(signal, format!("{cause}; {resumes}")),
        failure => failure,
    })
}
