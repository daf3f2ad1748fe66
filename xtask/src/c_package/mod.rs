//! `cargo xtask c-package`: the C library as a folder that any build can use.

mod archive;
mod check;
mod folder;
mod target;

use std::path::{self, PathBuf};

use anyhow::Result;
use xshell::Shell;

pub(crate) use check::run as check;
use target::Target;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The Rust target, such as thumbv6m-none-eabi [default: this machine]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// The folder to write. Other files in it are left alone
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
}

pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    let target = Target::installed(sh, args.target.as_deref())?;
    // A relative path starts where the user is, and not where the shell is.
    folder::write(sh, &target, &path::absolute(&args.out)?)?;
    eprintln!("wrote the package for {} to {}", target.triple, args.out.display());
    Ok(())
}
