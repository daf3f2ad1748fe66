//! A package as a user might keep it.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use xshell::Shell;

use super::symbols;
use crate::package::c::{self, ARCHIVE};
use crate::package::folder::Folder;
use crate::package::header::Header;
use crate::package::target::Target;
use crate::support::cross;

/// Writes a package in a clean folder, moves it to a name with a space, and checks its symbols.
pub(super) fn moved_package(sh: &Shell, target: &Target, header: &Header) -> Result<PathBuf> {
    let scratch = cross::target_dir().join("c").join(header.symbol(&target.to_string()));
    sh.remove_path(&scratch)?;
    let (written, moved) = (scratch.join("written"), scratch.join("moved package"));
    c::write(sh, target, header, Folder::new(&written, false)?)?;
    fs::rename(written, &moved)?;
    symbols::check(&sh.read_binary_file(moved.join(ARCHIVE))?, &header.symbols())?;
    Ok(moved)
}
