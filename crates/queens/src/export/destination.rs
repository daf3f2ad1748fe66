//! The file that an export goes to, which is replaced whole or not at all.

use std::fmt::{self, Display};
use std::fs::{self, File, Metadata};
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// How exports begin, less the white space, which a formatter may have changed.
const SIGNATURES: [&str; 2] = ["//N-Queenstables,writtenbyqueens", r#"{"generator":"queens"#];

/// Enough to hold a signature.
const START_LEN: usize = 256;

pub(super) struct Destination {
    path: PathBuf,
    /// `None` if there is no such file yet.
    metadata: Option<Metadata>,
}

/// Takes text for as long as it is the same as these bytes.
struct Comparison<I>(I);

impl<I: Iterator<Item = u8>> fmt::Write for Comparison<I> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().all(|byte| self.0.next() == Some(byte)).then_some(()).ok_or(fmt::Error)
    }
}

impl Destination {
    pub(super) fn inspect(path: &Path) -> io::Result<Self> {
        let metadata = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            metadata => Some(metadata?),
        };
        Ok(Self { path: path.into(), metadata })
    }

    /// Whether it holds anything but an export.
    pub(super) fn is_foreign(&self) -> io::Result<bool> {
        let start = self.text()?.take(START_LEN).filter(|byte| !byte.is_ascii_whitespace());
        let start = Vec::from_iter(start);
        let has_bytes = self.metadata.as_ref().is_some_and(|file| file.is_file() && file.len() > 0);
        Ok(has_bytes && !SIGNATURES.iter().any(|ours| start.starts_with(ours.as_bytes())))
    }

    pub(super) fn holds(&self, text: &impl Display) -> io::Result<bool> {
        let mut rest = Comparison(self.text()?);
        Ok(fmt::write(&mut rest, format_args!("{text}")).is_ok() && rest.0.next().is_none())
    }

    /// The bytes, less the byte order mark and carriage returns that Git or an editor may add.
    fn text(&self) -> io::Result<impl Iterator<Item = u8>> {
        let is_file = self.metadata.as_ref().is_some_and(Metadata::is_file);
        let file = is_file.then(|| File::open(&self.path)).transpose()?;
        let bytes =
            file.into_iter().flat_map(|file| BufReader::new(file).bytes().map_while(Result::ok));
        Ok(bytes
            .skip_while(|byte| "\u{feff}".as_bytes().contains(byte))
            .filter(|&byte| byte != b'\r'))
    }

    pub(super) fn replace(self, text: &impl Display) -> io::Result<()> {
        let Self { mut path, metadata } = self;
        // A rename would put a file in the place of a device, a pipe or a link.
        if metadata.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return write(File::create(path)?, text);
        }
        while let Ok(target) = fs::read_link(&path) {
            path.pop();
            path.push(target);
        }
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        // Made in this way, it has the permissions of any new file, and is not private.
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        write(file.as_file(), text)?;
        if let Some(metadata) = metadata {
            file.as_file().set_permissions(metadata.permissions())?;
        }
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    }
}

/// A table's text is several times its size, so it is never held whole.
pub(super) fn write(output: impl Write, text: &impl Display) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    write!(output, "{text}").and_then(|()| output.flush())
}
