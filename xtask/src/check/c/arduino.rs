//! The Arduino library: its sketches, built with Arduino's AVR core and run under simavr.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use object::{Object, ObjectSection};
use queens_core::Board;
use xshell::{Shell, cmd};

use super::{avr, symbols};
use crate::package::arduino::{self, MAX_SIZE, PROCESSORS};
use crate::package::folder::Folder;
use crate::package::header::Header;
use crate::support::skips::Skips;
use crate::support::{cross, emulator};

/// Where Debian keeps the core, and the builder's own settings.
const HARDWARE: [&str; 2] = ["/usr/share/arduino/hardware", "/usr/share/arduino-builder"];
const BOARDS: [(&str, &str); 2] =
    [("arduino:avr:uno", "atmega328p"), ("arduino:avr:mega:cpu=atmega2560", "atmega2560")];
/// This leaves no room for the code that counts a large board, which the maximum does not need.
const COUNT_FLASH_BUDGET: u64 = 4096;
const PUZZLE_FLASH_BUDGET: u64 = 16 * 1024;
const RAM_BUDGET: u64 = 1024;

pub(super) fn run(sh: &Shell, skips: &mut Skips) -> Result<()> {
    if !skips.can_run("the Arduino library", "arduino-builder", "arduino-builder arduino-core-avr")
    {
        return Ok(());
    }
    let scratch = cross::target_dir().join("c/arduino");
    sh.remove_path(&scratch)?;
    let (library, header) = (scratch.join("libraries/Queens"), Header::new(sh, MAX_SIZE)?);
    arduino::write(sh, &header, Folder::new(&library, false)?)?;
    for (mcu, _) in PROCESSORS {
        let archive = sh.read_binary_file(library.join("src").join(mcu).join("libqueens.a"))?;
        symbols::check(&archive, &header.symbols())?;
    }

    for (board, chip) in BOARDS {
        let count = build(sh, &library, board, chip, "Count")?;
        check_size(sh, &count, COUNT_FLASH_BUDGET)?;
        let output = converse(sh, chip, &count, "?")?;
        let line = output.lines().find(|line| line.starts_with("92 solutions in "));
        println!("{}", line.with_context(|| format!("Count on {chip} printed:\n{output}"))?);

        let puzzle = build(sh, &library, board, chip, "Puzzle")?;
        check_size(sh, &puzzle, PUZZLE_FLASH_BUDGET)?;
        let output = converse(sh, chip, &puzzle, &format!("9 1\n1 1\n1 1\n{}", "\n".repeat(40)))?;
        judge_puzzle(&output).with_context(|| format!("Puzzle on {chip} printed:\n{output}"))?;
    }
    Ok(())
}

fn build(sh: &Shell, library: &Path, board: &str, chip: &str, sketch: &str) -> Result<PathBuf> {
    let libraries = library.parent().context("the library is in a folder")?;
    // The sketches share it, so that the core is compiled once.
    let cache = sh.create_dir(libraries.with_file_name("cache"))?;
    let built = sh.create_dir(libraries.with_file_name(format!("{sketch}-{chip}")))?;
    let hardware = HARDWARE.iter().flat_map(|folder| ["-hardware", folder]);
    cmd!(sh, "arduino-builder {hardware...} -tools /usr/bin -libraries {libraries} -fqbn {board}")
        // Debian's builder is older than `precompiled=true`. This is what a newer one makes of it.
        .arg(format!(
            "-prefs=compiler.libraries.ldflags=\"-L{}/src/{chip}\" -lqueens",
            library.display()
        ))
        // Its core uses this name, which its compiler's <float.h> does not give to C++.
        .arg("-prefs=compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__")
        .args([Path::new("-build-cache"), &cache, Path::new("-build-path"), &built])
        .arg(library.join(format!("examples/{sketch}/{sketch}.ino")))
        .ignore_stdout()
        .run()?;
    Ok(built.join(format!("{sketch}.ino.elf")))
}

/// Types `input` on the serial port, and gives what the sketch printed.
///
/// Simavr reads its input from a trace in VCD format, and stops at the end of that.
fn converse(sh: &Shell, chip: &str, image: &Path, input: &str) -> Result<String> {
    let mut trace = String::from("$timescale 1us $end\n$var wire 8 ! uar0_0 $end\n");
    trace += "$enddefinitions $end\n";
    for (index, byte) in (1..).zip(input.bytes()) {
        trace += &format!("#{}\nb{byte:08b} !\n", index * 100_000);
    }
    let path = image.with_extension("vcd");
    sh.write_file(&path, trace)?;
    let output = emulator::run(avr::simavr(chip).arg("--input").arg(path), image)?;
    // Simavr colours each line, and shows its CR and LF as dots.
    Ok(output.replace("\x1b[32m", "").replace("\x1b[0m", "").replace("..\n", "\n"))
}

/// The first board must have one solution, and the hints must lead to it.
fn judge_puzzle(output: &str) -> Result<()> {
    let (game, _) = output.split_once("Solved!").context("the hints did not solve it")?;
    ensure!(game.contains("The squares are"), "a square off the board was taken");
    ensure!(game.contains("is ruled out"), "a medium puzzle needs a square ruled out");
    let boards = game.split("1 2 3 4 5 6 7 8\n").skip(1).map(|picture| {
        let mut board = Board::<8>::new();
        for (row, line) in picture.lines().take(8).enumerate() {
            let cells = line.split(' ').skip(1).enumerate();
            cells.filter(|(_, cell)| *cell == "Q").try_for_each(|(c, _)| board.place(row, c))?;
        }
        Ok(board)
    });
    let boards = boards.collect::<Result<Vec<_>>>()?;
    let [dealt, moved, moved_back, .., solved] = boards[..] else {
        bail!("there are too few boards");
    };
    ensure!(moved != dealt && moved_back == dealt, "a move was not made and taken back");
    ensure!(dealt.solutions().map(Board::from).eq([solved]), "it is not the only solution");
    Ok(())
}

/// Flash and RAM are counted as the Arduino IDE counts them, which leaves out the stack.
fn check_size(sh: &Shell, image: &Path, flash_budget: u64) -> Result<()> {
    let bytes = sh.read_binary_file(image)?;
    let file = object::File::parse(&*bytes)?;
    let size = |name| file.section_by_name(name).map_or(0, |section| section.size());
    let (flash, ram) = (size(".text") + size(".data"), size(".data") + size(".bss"));
    println!("{}: {flash} B of flash, and {ram} B of static RAM", image.display());
    ensure!(
        flash <= flash_budget && ram <= RAM_BUDGET,
        "the sketch is over its budget of {flash_budget} B of flash and {RAM_BUDGET} B of RAM"
    );
    Ok(())
}
