//! A journal's file: keeping other writers out, and getting each line onto the disk.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};

use super::error::JournalError;

/// Enough to hold a line's checksum, which stands for all the lines up to it.
const ENDING_BYTES: u64 = 16;

/// The calls that differ between systems. Tests make them fail as other systems do.
#[derive(Clone, Copy, Debug)]
pub(super) struct System {
    pub(super) open: fn(&mut OpenOptions, &Path) -> io::Result<File>,
    /// The code with which `open` says that the file has a writer already.
    pub(super) in_use_code: Option<i32>,
    pub(super) lock: fn(&File) -> Result<(), TryLockError>,
    pub(super) sync: fn(&File) -> io::Result<()>,
}

impl System {
    pub(super) const NATIVE: Self = if cfg!(windows) { Self::WINDOWS } else { Self::UNIX };

    pub(super) const UNIX: Self = Self {
        open: |options, path| options.open(path),
        in_use_code: None,
        lock: File::try_lock,
        sync: File::sync_data,
    };

    /// A lock would shut out readers too. Sharing the file with readers alone does the job.
    pub(super) const WINDOWS: Self = Self {
        open: |options, path| {
            #[cfg(windows)]
            {
                const FILE_SHARE_READ: u32 = 1;
                std::os::windows::fs::OpenOptionsExt::share_mode(options, FILE_SHARE_READ);
            }
            options.open(path)
        },
        // ERROR_SHARING_VIOLATION
        in_use_code: Some(32),
        lock: |_| Ok(()),
        sync: File::sync_data,
    };
}

/// A device or a pipe could block for ever, or lose what is written.
pub(super) fn require_regular(path: &Path) -> Result<(), JournalError> {
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(JournalError::NotAJournal(path.to_owned()));
    }
    Ok(())
}

/// A journal's file, open for writing.
///
/// Some network file systems have no locks, and some have locks that other machines do not see.
/// So before each write, this checks that nobody else has written since its last.
#[derive(Debug)]
pub(super) struct Storage {
    pub(super) file: File,
    pub(super) path: PathBuf,
    /// The same path, wherever the program goes afterwards.
    absolute: PathBuf,
    pub(super) lock_failure: Option<io::Error>,
    system: System,
    last_seen: Ending,
}

/// The length and last bytes of a file.
#[derive(Debug, PartialEq, Eq)]
struct Ending {
    length: u64,
    bytes: Vec<u8>,
}

impl Ending {
    fn of(mut file: &File) -> io::Result<Self> {
        let (length, mut bytes) = (file.metadata()?.len(), Vec::new());
        file.seek(SeekFrom::Start(length.saturating_sub(ENDING_BYTES)))?;
        file.take(ENDING_BYTES).read_to_end(&mut bytes)?;
        file.rewind()?;
        Ok(Self { length, bytes })
    }
}

impl Storage {
    /// Opens or creates the file, ready to be read from its start.
    pub(super) fn open(path: &Path, system: System) -> Result<Self, JournalError> {
        require_regular(path)?;
        let in_use = || JournalError::InUse(path.to_owned());
        let opened = (system.open)(File::options().read(true).write(true).create(true), path);
        let file = opened.map_err(|cause| match cause.raw_os_error() {
            code @ Some(_) if code == system.in_use_code => in_use(),
            _ => JournalError::io("open", path)(cause),
        })?;
        let lock_failure = match (system.lock)(&file) {
            Ok(()) => None,
            Err(TryLockError::WouldBlock) => return Err(in_use()),
            Err(TryLockError::Error(cause)) => Some(cause),
        };
        let last_seen = Ending::of(&file).map_err(JournalError::io("read", path))?;
        let absolute = path::absolute(path).map_err(JournalError::io("open", path))?;
        Ok(Self { file, path: path.to_owned(), absolute, lock_failure, system, last_seen })
    }

    /// Writes `line` at `start`, over any torn line there, and waits until it is on the disk.
    pub(super) fn write_line(&mut self, start: u64, line: &[u8]) -> Result<(), JournalError> {
        if Ending::of(&self.file).map_err(JournalError::io("read", &self.path))? != self.last_seen {
            return Err(JournalError::InUse(self.path.clone()));
        }
        let mut write = || -> io::Result<()> {
            self.file.set_len(start)?;
            self.file.seek(SeekFrom::Start(start))?;
            self.file.write_all(line)?;
            (self.system.sync)(&self.file).or_else(|cause| sync_plainly(&self.file, cause))
        };
        if let Err(cause) = write() {
            // Half a header would make the file unusable once there is room again.
            let _ = self.file.set_len(start);
            return Err(JournalError::io("write", &self.path)(cause));
        }
        let bytes = line[line.len().saturating_sub(ENDING_BYTES as usize)..].to_vec();
        self.last_seen = Ending { length: start + line.len() as u64, bytes };
        if start == 0 {
            // Makes a new file's name survive a power cut, where a folder can be synced.
            let _ = File::open(self.path.with_file_name(".")).and_then(|folder| folder.sync_all());
        }
        if self.has_lost_its_name() { self.move_back() } else { Ok(()) }
    }

    /// Whether the file was deleted, or replaced as a sync tool would. Windows allows neither.
    fn has_lost_its_name(&self) -> bool {
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            let identity = |file: std::fs::Metadata| (file.dev(), file.ino());
            self.absolute.metadata().map(identity).ok() != self.file.metadata().map(identity).ok()
        }
        #[cfg(not(unix))]
        false
    }

    /// Goes on in the file that has the name now, if that is new or an earlier copy of this one.
    fn move_back(&mut self) -> Result<(), JournalError> {
        let named = Self { path: self.path.clone(), ..Self::open(&self.absolute, self.system)? };
        let [ours, theirs] =
            [&*self, &named].map(|storage| storage.start(self.last_seen.length + 1));
        let (ours, theirs) = (ours?, theirs?);
        if !ours.starts_with(&theirs) {
            return Err(JournalError::Replaced(named.path));
        }
        *self = named;
        // The copy may end within a line.
        let whole = theirs.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        if whole == ours.len() { Ok(()) } else { self.write_line(whole as u64, &ours[whole..]) }
    }

    /// The first `length` bytes, or all of them.
    fn start(&self, length: u64) -> Result<Vec<u8>, JournalError> {
        let (mut file, mut bytes) = (&self.file, Vec::new());
        let read = file.rewind().and_then(|()| file.take(length).read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(JournalError::io("read", &self.path))
    }
}

/// On macOS the standard library syncs with `F_FULLFSYNC`, which network shares refuse. Any other
/// `failure` stands, as a second sync can succeed though the first has lost the data.
#[cfg(unix)]
fn sync_plainly(file: &File, failure: io::Error) -> io::Result<()> {
    use rustix::io::Errno;
    let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS];
    match Errno::from_io_error(&failure) {
        Some(code) if refusals.contains(&code) => Ok(rustix::fs::fsync(file)?),
        _ => Err(failure),
    }
}

#[cfg(not(unix))]
fn sync_plainly(_: &File, failure: io::Error) -> io::Result<()> {
    Err(failure)
}
