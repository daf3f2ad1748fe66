//! Writes the files of a package: all or none, and none over the user's own work.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempPath;
use xshell::Shell;

/// The list of what was last written to a folder. `docs/c.md` defines it.
const LIST: &str = ".queens-files";
const LIST_VERSION: &str = "queens-files 1\n";

/// Files that are held back until all are ready, so that a failed build leaves nothing behind.
pub(crate) struct Folder {
    out: PathBuf,
    force: bool,
    files: Vec<(String, Vec<u8>)>,
}

impl Folder {
    pub(crate) fn new(out: &Path, force: bool) -> Result<Self> {
        // A relative path starts where the user is, and not where the shell is.
        let out = path::absolute(out)?;
        if let Some(nearest) = out.ancestors().find(|path| path.exists()) {
            ensure!(nearest.is_dir(), "{} is not a folder", nearest.display());
        }
        Ok(Self { out, force, files: Vec::new() })
    }

    pub(crate) fn add(&mut self, name: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.files.push((name.into(), contents.into()));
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
            let name = source.rsplit_once('/').map_or(*source, |(_, name)| name);
            self.add(format!("{folder}{name}"), text);
        }
        Ok(())
    }

    pub(crate) fn write(mut self) -> Result<()> {
        let edited = self.edited()?;
        ensure!(
            self.force || edited.is_empty(),
            "nothing was written, as these files in {} are your own or have been edited:\n    {}\n\
             Move them away, or add --force to replace them",
            self.out.display(),
            edited.join("\n    ")
        );
        let entries = self.files.iter().map(|(name, contents)| entry(name, contents) + "\n");
        self.add(LIST, LIST_VERSION.to_owned() + &String::from_iter(entries));
        let staged = self.files.iter().map(|(name, contents)| {
            let path = self.out.join(name);
            let failed = || format!("cannot write {}", path.display());
            Ok((stage(&path, contents).with_context(failed)?, path))
        });
        for (temporary, path) in staged.collect::<Result<Vec<_>>>()? {
            temporary.persist(&path).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    /// The files that hold neither what is to be written, nor what was written last time.
    fn edited(&self) -> Result<Vec<&str>> {
        let list = fs::read_to_string(self.out.join(LIST)).unwrap_or_default();
        let list = list.strip_prefix(LIST_VERSION).unwrap_or_default();
        let mut edited = Vec::new();
        for (name, new) in &self.files {
            let path = self.out.join(name);
            let old = match fs::read(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                read => read.with_context(|| format!("cannot read {}", path.display()))?,
            };
            let old_entry = entry(name, &old);
            if old != *new && !list.lines().any(|line| line == old_entry) {
                edited.push(name.as_str());
            }
        }
        Ok(edited)
    }
}

fn entry(name: &str, contents: &[u8]) -> String {
    format!("{:08x} {name}", crc32fast::hash(contents))
}

/// Writes a temporary file beside `path`.
fn stage(path: &Path, contents: &[u8]) -> Result<TempPath> {
    let folder = path.parent().context("it has no folder")?;
    fs::create_dir_all(folder)?;
    // Made so, it has the permissions of any new file, and not a temporary one's private ones.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(contents)?;
    Ok(file.into_temp_path())
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 2] = ["queens.h", "examples/Puzzle.ino"];

    fn write(out: &Path, text: &str, force: bool) -> Result<()> {
        let mut folder = Folder::new(out, force)?;
        NAMES.into_iter().for_each(|name| folder.add(name, text));
        folder.write()
    }

    fn read(out: &Path) -> [String; 2] {
        NAMES.map(|name| fs::read_to_string(out.join(name)).unwrap_or_default())
    }

    #[test]
    fn an_edited_file_is_replaced_only_by_force() -> Result<()> {
        let out = tempfile::tempdir()?;
        let out = out.path();
        write(out, "first", false)?;
        write(out, "second", false)?;
        fs::write(out.join(NAMES[1]), "mine")?;
        let refusal = write(out, "third", false).unwrap_err().to_string();
        assert!(refusal.contains(NAMES[1]) && !refusal.contains(NAMES[0]), "{refusal}");
        assert_eq!(read(out), ["second", "mine"]);
        write(out, "third", true)?;
        assert_eq!(read(out), ["third", "third"]);
        Ok(())
    }

    #[test]
    fn only_a_list_of_version_1_lets_a_file_be_replaced() -> Result<()> {
        let out = tempfile::tempdir()?;
        let out = out.path();
        fs::write(out.join(NAMES[0]), "123456789")?;
        assert!(write(out, "new", false).is_err());
        fs::write(out.join(LIST), "queens-files 2\ncbf43926 queens.h\n")?;
        assert!(write(out, "new", false).is_err());
        assert_eq!(read(out), ["123456789", ""]);
        fs::write(out.join(LIST), "queens-files 1\ncbf43926 queens.h\n")?;
        write(out, "new", false)
    }
}
