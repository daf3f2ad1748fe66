//! `cargo xtask header`: `queens.h`, from the source of `queens-ffi`.

use anyhow::{Result, anyhow};
use xshell::Shell;

use super::committed_file;
use crate::package::header::PATH;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Write nothing, and fail if the header is stale
    #[arg(long)]
    pub(crate) check: bool,
}

pub(crate) fn update(sh: &Shell, check: bool) -> Result<()> {
    let ffi = sh.current_dir().join("crates/queens-ffi");
    let config = cbindgen::Config::from_file(ffi.join("cbindgen.toml")).map_err(|e| anyhow!(e))?;
    let builder = cbindgen::Builder::new().with_config(config).with_src(ffi.join("src/lib.rs"));
    let mut header = Vec::new();
    builder.generate()?.write(&mut header);
    committed_file::update(sh, PATH, &String::from_utf8(header)?, "cargo xtask header", check)
}
