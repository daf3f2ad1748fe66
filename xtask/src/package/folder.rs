//! The files of a package. None names the folder that it is in, so the package can be moved.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::Shell;

use super::archive;
use super::header::Header;
use super::target::Target;

pub(crate) const ARCHIVE: &str = "lib/libqueens.a";

/// Each text file, and the folder of the package that it goes to.
const FILES: [(&str, &str); 5] = [
    ("crates/queens-ffi/package/queens-config.cmake", "lib/cmake/queens"),
    ("crates/queens-ffi/package/queens-config-version.cmake", "lib/cmake/queens"),
    ("crates/queens-ffi/package/queens.pc", "lib/pkgconfig"),
    ("LICENSE-APACHE", "share/licenses/queens"),
    ("LICENSE-MIT", "share/licenses/queens"),
];

pub(crate) fn write(sh: &Shell, target: &Target, header: &Header, out: &Path) -> Result<()> {
    let mut folder = Folder::new(out)?;
    folder.add(ARCHIVE, archive::build(sh, target, header)?);
    folder.add("include/queens.h", header.text.as_str());
    let (name, pointer_bytes) = (target.to_string(), target.pointer_bytes()?.to_string());
    folder.add_texts(sh, &FILES, &[("@TARGET@", &name), ("@POINTER_BYTES@", &pointer_bytes)])?;
    folder.write(sh)
}

/// Files that are held back until all are ready, so that a failed build leaves nothing behind.
pub(crate) struct Folder<'a> {
    out: &'a Path,
    files: Vec<(PathBuf, Vec<u8>)>,
}

impl<'a> Folder<'a> {
    pub(crate) fn new(out: &'a Path) -> Result<Self> {
        if let Some(nearest) = out.ancestors().find(|path| path.exists()) {
            ensure!(nearest.is_dir(), "{} is not a folder", nearest.display());
        }
        Ok(Self { out, files: Vec::new() })
    }

    pub(crate) fn add(&mut self, path: impl AsRef<Path>, contents: impl Into<Vec<u8>>) {
        self.files.push((self.out.join(path), contents.into()));
    }

    /// Adds each source to its folder, with the version and the other `blanks` filled in.
    pub(crate) fn add_texts(
        &mut self,
        sh: &Shell,
        files: &[(&str, &str)],
        blanks: &[(&str, &str)],
    ) -> Result<()> {
        for (source, folder) in files {
            let text = sh.read_file(source)?.replace("@VERSION@", env!("CARGO_PKG_VERSION"));
            let text = blanks.iter().fold(text, |text, (blank, value)| text.replace(blank, value));
            let name = Path::new(source).file_name().expect("each source is a file");
            self.add(Path::new(folder).join(name), text);
        }
        Ok(())
    }

    pub(crate) fn write(self, sh: &Shell) -> Result<()> {
        Ok(self.files.iter().try_for_each(|(path, contents)| sh.write_file(path, contents))?)
    }
}
