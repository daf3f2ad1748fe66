//! `cargo xtask arduino`: the C library in the layout of a precompiled Arduino library.

use std::path::PathBuf;

use anyhow::Result;
use xshell::Shell;

use super::archive;
use super::folder::Folder;
use super::header::Header;
use super::target::{AVR, Target};

/// What the example sketches need, and little enough for an Uno's 2 KiB of RAM.
pub(crate) const MAX_SIZE: u8 = 8;

/// Arduino's name for each processor, its `build.mcu`, and the Rust target.
pub(crate) const PROCESSORS: [(&str, &str); 3] =
    [("atmega328p", AVR), ("atmega2560", AVR), ("cortex-m0plus", "thumbv6m-none-eabi")];

/// Each text file, and the folder of the library that it goes to.
const FILES: [(&str, &str); 5] = [
    ("crates/queens-ffi/arduino/library.properties", ""),
    ("crates/queens-ffi/arduino/Count.ino", "examples/Count/"),
    ("crates/queens-ffi/arduino/Puzzle.ino", "examples/Puzzle/"),
    ("LICENSE-APACHE", ""),
    ("LICENSE-MIT", ""),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The largest board, from 8 to 32. A larger one takes more RAM
    #[arg(long, value_name = "N", default_value_t = MAX_SIZE)]
    #[arg(value_parser = clap::value_parser!(u8).range(i64::from(MAX_SIZE)..=32))]
    max_size: u8,
    /// The library's folder, such as ~/Arduino/libraries/Queens. Other files in it are left alone
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Replace even those files of the library that you have edited, such as its sketches
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    write(sh, &Header::new(sh, args.max_size)?, Folder::new(&args.out, args.force)?)?;
    eprintln!("wrote the Arduino library to {}", args.out.display());
    Ok(())
}

pub(crate) fn write(sh: &Shell, header: &Header, mut folder: Folder) -> Result<()> {
    // A missing target is reported before the first build.
    let targets = PROCESSORS.iter().map(|&(mcu, triple)| {
        Ok((mcu, Target::find(sh, Some(triple), (triple == AVR).then_some(mcu))?))
    });
    for (mcu, target) in targets.collect::<Result<Vec<_>>>()? {
        folder.add(format!("src/{mcu}/libqueens.a"), archive::build(sh, &target, header)?);
    }
    folder.add("src/queens.h", header.text.as_str());
    folder.add_texts(sh, &FILES, &[])?;
    folder.write()
}
