//! `cargo xtask c-package`: the C library as a folder that any build can use.

use std::path::{self, PathBuf};

use anyhow::Result;
use xshell::Shell;

use super::folder;
use super::header::{FULL_SIZE, Header};
use super::target::Target;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The Rust target, such as thumbv6m-none-eabi [default: this machine]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// The chip, such as atmega328p. The target avr-none needs one, and no other takes one
    #[arg(long, value_name = "CHIP")]
    mcu: Option<String>,
    /// The largest board, from 1 to 32. A smaller one takes less RAM
    #[arg(long, value_name = "N", default_value_t = FULL_SIZE)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=32))]
    max_size: u8,
    /// The folder to write. Other files in it are left alone
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
}

pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    let target = Target::find(sh, args.target.as_deref(), args.mcu.as_deref())?;
    let header = Header::new(sh, args.max_size)?;
    // A relative path starts where the user is, and not where the shell is.
    folder::write(sh, &target, &header, &path::absolute(&args.out)?)?;
    eprintln!("wrote the package for {target} to {}", args.out.display());
    Ok(())
}
