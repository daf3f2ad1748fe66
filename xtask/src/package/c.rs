//! `cargo xtask c-package`: the C library as a folder that any build can use.

use std::path::PathBuf;

use anyhow::Result;
use xshell::Shell;

use super::archive;
use super::folder::Folder;
use super::header::{FULL_SIZE, Header};
use super::target::Target;

pub(crate) const ARCHIVE: &str = "lib/libqueens.a";

/// Each text file, and the folder of the package that it goes to. None names the folder that it is
/// in, so the package can be moved.
const FILES: [(&str, &str); 5] = [
    ("crates/queens-ffi/package/queens-config.cmake", "lib/cmake/queens/"),
    ("crates/queens-ffi/package/queens-config-version.cmake", "lib/cmake/queens/"),
    ("crates/queens-ffi/package/queens.pc", "lib/pkgconfig/"),
    ("LICENSE-APACHE", "share/licenses/queens/"),
    ("LICENSE-MIT", "share/licenses/queens/"),
];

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
    /// Replace even those files of the package that you have edited
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    let target = Target::find(sh, args.target.as_deref(), args.mcu.as_deref())?;
    let header = Header::new(sh, args.max_size)?;
    write(sh, &target, &header, Folder::new(&args.out, args.force)?)?;
    eprintln!("wrote the package for {target} to {}", args.out.display());
    Ok(())
}

pub(crate) fn write(
    sh: &Shell,
    target: &Target,
    header: &Header,
    mut folder: Folder,
) -> Result<()> {
    folder.add(ARCHIVE, archive::build(sh, target, header)?);
    folder.add("include/queens.h", header.text.as_str());
    let (name, pointer_bytes) = (target.to_string(), target.pointer_bytes()?.to_string());
    folder.add_texts(sh, &FILES, &[("@TARGET@", &name), ("@POINTER_BYTES@", &pointer_bytes)])?;
    folder.write()
}
