//! Exported tables on AVR, where they must be able to stay in flash.

use std::path::Path;

use anyhow::Result;
use queens::{Export, ExportLanguage};
use queens_core::DynBoard;
use xshell::Shell;

use super::avr;
use crate::support::cross::{self, FIRMWARE};

const CHIP: &str = "atmega328p";
/// The sizes that `avr_tables.c` reads, and whether each is packed.
const TABLES: [(usize, bool); 4] = [(6, false), (9, false), (7, true), (12, true)];
const BUILDS: [&[&str]; 3] = [
    &["-std=c99"],
    &["-std=c99", "-DQUEENS_PROGMEM"],
    &["-std=c++11", "-xc++", "-DQUEENS_PROGMEM"],
];

pub(super) fn run(sh: &Shell) -> Result<()> {
    let mut header = String::new();
    for (size, packed) in TABLES {
        let export = Export::new(ExportLanguage::C).solutions(size).packed(packed).build()?;
        header += &format!("{export}#define DIGEST_{size} {}u\n", digest(size)?);
    }
    let folder = cross::target_dir().join("c/avr");
    sh.write_file(folder.join("tables.h"), header)?;
    let source = Path::new(FIRMWARE).join("c/avr_tables.c");
    for flags in BUILDS {
        let build = avr::compiler(sh, CHIP).args(flags).arg("-I").arg(&folder).arg(&source);
        avr::test(build, CHIP, &folder.join("tables.elf"))?;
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
