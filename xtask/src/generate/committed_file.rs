//! Files that a task writes and the repository keeps.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::Shell;

/// Brings the file at `path` up to date or, if `check` is set, fails unless it already is.
/// `command` is the one that writes it.
pub(crate) fn update(
    sh: &Shell,
    path: impl AsRef<Path>,
    contents: &str,
    command: &str,
    check: bool,
) -> Result<()> {
    let path = path.as_ref();
    // Git may check a file out with CRLF.
    if sh.read_file(path).is_ok_and(|old| old.replace("\r\n", "\n") == contents) {
        eprintln!("{} is up to date", path.display());
        return Ok(());
    }
    ensure!(!check, "{} is stale: run `{command}`", path.display());
    sh.write_file(path, contents)?;
    eprintln!("wrote {}", path.display());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_check_fails_on_a_missing_or_edited_file_and_leaves_it_alone() -> Result<()> {
        let sh = Shell::new()?;
        let folder = sh.create_temp_dir()?;
        let path = folder.path().join("table");
        let check = || update(&sh, &path, "92\n", "regenerate", true);
        assert!(check().is_err());

        sh.write_file(&path, "93\n")?;
        assert!(check().unwrap_err().to_string().ends_with("is stale: run `regenerate`"));
        assert_eq!(sh.read_file(&path)?, "93\n");

        update(&sh, &path, "92\n", "regenerate", false)?;
        check()
    }
}
