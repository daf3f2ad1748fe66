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

/// Each archive's Rust target and chip, and the processors that run it, by Arduino's `build.mcu`.
/// Without hard float, a larger Cortex-M runs the code of an M0.
pub(crate) const ARCHIVES: [(&str, Option<&str>, &[&str]); 3] = [
    (AVR, Some("atmega328p"), &["atmega328p", "atmega32u4"]),
    (AVR, Some("atmega2560"), &["atmega2560"]),
    (
        "thumbv6m-none-eabi",
        None,
        &[
            "cortex-m0",
            "cortex-m0plus",
            "cortex-m3",
            "cortex-m4",
            "cortex-m7",
            "cortex-m23",
            "cortex-m33",
        ],
    ),
];

/// The end of the header, which stops a build for any other processor.
const GUARD: &str = "crates/queens-ffi/arduino/processors.h";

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
    let targets = ARCHIVES.iter().map(|&(triple, chip, _)| Target::find(sh, Some(triple), chip));
    for (target, (.., processors)) in targets.collect::<Result<Vec<_>>>()?.iter().zip(ARCHIVES) {
        let archive = archive::build(sh, target, header)?;
        processors.iter().for_each(|name| folder.add(format!("src/{name}/libqueens.a"), &*archive));
    }
    folder.add("src/queens.h", header.text.clone() + &sh.read_file(GUARD)?);
    folder.add_texts(sh, &FILES, &[])?;
    folder.write()
}
