//! Exported tables on AVR, where they must be able to stay in flash.

use std::process::Command;

use anyhow::{Result, ensure};
use queens::{Export, ExportLanguage};
use queens_core::DynBoard;
use xshell::{Shell, cmd};

use crate::cross::{self, FIRMWARE};
use crate::firmware::emulator;
use crate::skips::Skips;

const CHIP: &str = "atmega328p";
/// The sizes that `avr_tables.c` reads, and whether each is packed.
const TABLES: [(usize, bool); 4] = [(6, false), (9, false), (7, true), (12, true)];
const BUILDS: [&[&str]; 3] = [
    &["-std=c99"],
    &["-std=c99", "-DQUEENS_PROGMEM"],
    &["-std=c++11", "-xc++", "-DQUEENS_PROGMEM"],
];

pub(super) fn run(sh: &Shell, skips: &mut Skips) -> Result<()> {
    let check = "exported tables on AVR";
    if !(skips.can_run(check, "avr-gcc", "gcc-avr avr-libc")
        & skips.can_run(check, "simavr", "simavr"))
    {
        return Ok(());
    }
    let mut header = String::new();
    for (size, packed) in TABLES {
        let export = Export::new(ExportLanguage::C).solutions(size).packed(packed).build()?;
        header += &format!("{export}#define DIGEST_{size} {}u\n", digest(size)?);
    }
    let folder = cross::target_dir().join("c/avr");
    sh.write_file(folder.join("tables.h"), header)?;
    let image = folder.join("tables.elf");
    for flags in BUILDS {
        cmd!(sh, "avr-gcc -mmcu={CHIP} -Os -Wall -Wextra -Werror -pedantic {flags...} -I {folder}")
            .arg(format!("{FIRMWARE}/c/avr_tables.c"))
            .arg("-o")
            .arg(&image)
            .run()?;
        let output =
            emulator::run(Command::new("simavr").args(["-m", CHIP, "-f", "16000000"]), &image)?;
        ensure!(output.contains("passed"), "the tables are wrong on AVR with {flags:?}:\n{output}");
    }
    Ok(())
}

/// As `avr_tables.c` makes it, but from the core's search.
fn digest(size: usize) -> Result<u32> {
    let hashes = DynBoard::<16>::new(size)?.solutions().map(|solution| {
        solution
            .columns()
            .iter()
            .fold(0, |hash: u32, &column| hash.wrapping_mul(33) ^ u32::from(column))
    });
    Ok(hashes.fold(0, u32::wrapping_add))
}
