//! The file that an export goes to, which is replaced whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// How exports begin, less the white space, which a formatter may have changed.
const SIGNATURES: [&str; 2] = ["//N-Queenstables,writtenbyqueens", r#"{"generator":"queens"#];

/// Enough to hold a signature.
const START_LEN: u64 = 256;

pub(super) struct Destination {
    path: PathBuf,
    /// `None` if there is no such file yet.
    metadata: Option<Metadata>,
    /// What it holds, though only the start of a foreign file.
    bytes: Vec<u8>,
}

impl Destination {
    pub(super) fn inspect(path: &Path) -> io::Result<Self> {
        let metadata = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            metadata => Some(metadata?),
        };
        let mut destination = Self { path: path.into(), metadata, bytes: Vec::new() };
        if destination.metadata.as_ref().is_some_and(Metadata::is_file) {
            let mut file = File::open(path)?;
            (&file).take(START_LEN).read_to_end(&mut destination.bytes)?;
            if !destination.is_foreign() {
                file.read_to_end(&mut destination.bytes)?;
            }
        }
        Ok(destination)
    }

    /// Whether it holds anything but an export.
    pub(super) fn is_foreign(&self) -> bool {
        let start = self.text().filter(|byte| !byte.is_ascii_whitespace()).take(START_LEN as usize);
        let start = Vec::from_iter(start);
        !self.bytes.is_empty() && !SIGNATURES.iter().any(|ours| start.starts_with(ours.as_bytes()))
    }

    pub(super) fn holds(&self, text: &str) -> bool {
        self.text().eq(text.bytes())
    }

    /// The bytes, less the byte order mark and carriage returns that Git or an editor may add.
    fn text(&self) -> impl Iterator<Item = u8> {
        let bytes = self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.bytes);
        bytes.iter().copied().filter(|&byte| byte != b'\r')
    }

    pub(super) fn replace(self, text: &str) -> io::Result<()> {
        let Self { mut path, metadata, .. } = self;
        // A rename would put a file in the place of a device, a pipe or a link.
        if metadata.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return fs::write(path, text);
        }
        while let Ok(target) = fs::read_link(&path) {
            path.pop();
            path.push(target);
        }
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        // Made in this way, it has the permissions of any new file, and is not private.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.as_file_mut().write_all(text.as_bytes())?;
        if let Some(metadata) = metadata {
            file.as_file().set_permissions(metadata.permissions())?;
        }
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    }
}
