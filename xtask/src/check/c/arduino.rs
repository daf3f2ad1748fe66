//! The Arduino library: its sketches, built with Arduino's AVR core and run under simavr.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use object::{Object, ObjectSection};
use queens_core::Board;
use xshell::{Cmd, Shell, cmd};

use super::{avr, bare, symbols};
use crate::package::arduino::{self, ARCHIVES, MAX_SIZE};
use crate::package::folder::Folder;
use crate::package::header::Header;
use crate::support::cross::{self, FIRMWARE};
use crate::support::skips::Skips;
use crate::support::{emulator, markdown};

/// Each is the builder's name for a board, and its chip.
const UNO: (&str, &str) = ("arduino:avr:uno", "atmega328p");
const MEGA: (&str, &str) = ("arduino:avr:mega:cpu=atmega2560", "atmega2560");
const LEONARDO: (&str, &str) = ("arduino:avr:leonardo", "atmega32u4");
const ARM: [(&str, &str); 3] = [
    ("cortex-m0plus", bare::M0),
    ("cortex-m4", "-mcpu=cortex-m4 -mfloat-abi=softfp -mfpu=fpv4-sp-d16"),
    ("cortex-m33", bare::M33),
];

/// This leaves no room for the code that counts a large board, which the maximum does not need.
const COUNT_FLASH_BUDGET: u64 = 4096;
const PUZZLE_FLASH_BUDGET: u64 = 21 * 1024;
/// All that the Leonardo's boot loader leaves.
const LEONARDO_FLASH_BUDGET: u64 = 28 * 1024;
const RAM_BUDGET: u64 = 700;

/// In what is typed, this stands for a reset.
const RESET: u8 = b'!';
/// Two hints, which are undone after a reset, and then each other command. Of two squares in a row,
/// at least one is wrong, and was not dealt.
const MOVES: &str = "\n\n!u\nu\n9 1\nx 1 1\nX12\r\nc 1 1\nc 1 2\n1 1\n1 2\n\nr\n";

pub(super) fn run(sh: &Shell, skips: &mut Skips) -> Result<()> {
    let check = "the Arduino library";
    if !(skips.can_run(check, "arduino-builder", "arduino-builder arduino-core-avr")
        & skips.can_run(check, "arm-none-eabi-gcc", "gcc-arm-none-eabi"))
    {
        return Ok(());
    }
    let home = cross::target_dir().join("c/arduino");
    sh.remove_path(&home)?;
    let (library, header) = (home.join("Arduino/libraries/Queens"), Header::new(sh, MAX_SIZE)?);
    arduino::write(sh, &header, Folder::new(&library, false)?)?;
    check_processors(sh, &library.join("src"), &header)?;

    let build = |board, sketch, link_flags| build(sh, &home, board, sketch, link_flags);
    check_size(sh, &build(UNO, "Puzzle", "")?, PUZZLE_FLASH_BUDGET)?;
    check_size(sh, &build(LEONARDO, "Puzzle", "")?, LEONARDO_FLASH_BUDGET)?;
    let reset = sh.current_dir().join(FIRMWARE).join("c/avr_reset.c");
    let with_reset = format!("-mrelax \"{}\"", reset.display());
    for board @ (_, chip) in [UNO, MEGA] {
        let count = build(board, "Count", "")?;
        check_size(sh, &count, COUNT_FLASH_BUDGET)?;
        let output = converse(sh, chip, &count, "?")?;
        let line = output.lines().find(|line| line.starts_with("92 solutions in "));
        println!("{}", line.with_context(|| format!("Count on {chip} printed:\n{output}"))?);

        let puzzle = build(board, "Puzzle", &with_reset)?;
        let output = converse(sh, chip, &puzzle, &(MOVES.to_owned() + &"\n".repeat(25)))?;
        judge_puzzle(&output).with_context(|| format!("Puzzle on {chip} printed:\n{output}"))?;
    }
    Ok(())
}

/// Each archive is sound, those for Arm link, and any other processor is refused by name.
fn check_processors(sh: &Shell, src: &Path, header: &Header) -> Result<()> {
    let archive = |processor: &str| src.join(processor).join("libqueens.a");
    for processor in ARCHIVES.iter().flat_map(|archive| archive.2) {
        symbols::check(&sh.read_binary_file(archive(processor))?, &header.symbols())?;
    }
    for (processor, flags) in ARM {
        bare::link(sh, flags).arg("-I").arg(src).arg(archive(processor)).run()?;
    }
    let refuses = |compiler: Cmd<'_>, name: &str| {
        let output =
            compiler.arg("-fsyntax-only").arg(src.join("queens.h")).ignore_status().output()?;
        let errors = String::from_utf8(output.stderr)?;
        let named =
            errors.lines().any(|line| line.contains("no archive for") && line.contains(name));
        ensure!(named && !output.status.success(), "{name} is not refused:\n{errors}");
        Ok(())
    };
    refuses(cmd!(sh, "avr-g++ -std=gnu++11 -mmcu=atmega168"), "atmega168")?;
    let hard_float = sh.cmd("arm-none-eabi-gcc").args(bare::M4_HARD.split(' '));
    refuses(hard_float.arg("-DUSB_PRODUCT=\"Metro M4\""), "Metro M4")
}

/// Runs the manual's command for Debian's builder, with `home` as the user's folder.
fn build(
    sh: &Shell,
    home: &Path,
    (board, chip): (&str, &str),
    sketch: &str,
    link_flags: &str,
) -> Result<PathBuf> {
    let page = sh.read_file("docs/c.md")?.replace("\r\n", "\n");
    let command = markdown::block(&page, "arduino-builder")?.trim_end();
    let command = command.replace(UNO.0, board).replace(UNO.1, chip).replace("Puzzle", sketch);
    // The builds share a cache, so that each board's core is compiled once.
    let script = command.replace(" -tools ", " \"$@\" -tools ");
    let cache = sh.create_dir(home.join("cache"))?;
    let _folder = sh.push_dir(sh.create_dir(home.join(format!("{sketch}-{chip}")))?);
    cmd!(
        sh,
        "sh -ec {script} sh -build-cache {cache} -prefs=compiler.c.elf.extra_flags={link_flags}"
    )
    .env("HOME", home)
    .ignore_stdout()
    .run()?;
    Ok(sh.current_dir().join(format!("build/{sketch}.ino.elf")))
}

/// Types `input` on the serial port, and gives what the sketch printed.
///
/// Simavr reads its input from a trace in VCD format, and stops at the end of that.
fn converse(sh: &Shell, chip: &str, image: &Path, input: &str) -> Result<String> {
    let mut trace = String::from("$timescale 1us $end\n$var wire 8 ! uar0_0 $end\n");
    trace += "$var wire 1 % iogB_0 $end\n$enddefinitions $end\n";
    for (index, byte) in (1..).zip(input.bytes()) {
        let change = if byte == RESET { "1%".into() } else { format!("b{byte:08b} !") };
        trace += &format!("#{}\n{change}\n", index * 100_000);
    }
    let path = image.with_extension("vcd");
    sh.write_file(&path, trace)?;
    let output = emulator::run(avr::simavr(chip).arg("--input").arg(path), image)?;
    // Simavr colours each line, and shows its CR and LF as dots.
    Ok(output.replace("\x1b[32m", "").replace("\x1b[0m", "").replace("..\n", "\n"))
}

/// Each of the `MOVES` must do its work, and then hints must lead to the only solution.
fn judge_puzzle(output: &str) -> Result<()> {
    let (game, _) = output.split_once("Solved!").context("the hints did not solve it")?;
    ensure!(game.matches("Put a queen").count() >= 3, "a reset or a bad square gave no help");
    ensure!(game.contains("is wrong"), "a wrong queen was not named");
    ensure!(game.contains("is ruled out"), "a medium puzzle needs a square ruled out");
    let boards = game.split("1 2 3 4 5 6 7 8\n").skip(1).map(|picture| {
        let mut board = Board::<8>::new();
        for (row, line) in picture.lines().take(8).enumerate() {
            for (column, cell) in line.split(' ').skip(1).enumerate() {
                match cell {
                    "Q" | "q" => board.place(row, column)?,
                    "x" => board.block(row, column)?,
                    _ => {}
                }
            }
        }
        Ok(board)
    });
    let boards = boards.collect::<Result<Vec<_>>>()?;
    let [
        dealt,
        one,
        two,
        reset,
        one_again,
        undone,
        refused,
        _,
        marked,
        _,
        cleared,
        _,
        placed,
        _,
        restarted,
        ..,
        solved,
    ] = boards[..]
    else {
        bail!("there are too few boards");
    };
    ensure!(two != one && [reset, one_again] == [two, one], "the game did not outlive a reset");
    ensure!([undone, refused, cleared, restarted] == [dealt; 4], "a move was not taken back");
    let is_marked = |column| marked.is_blocked(0, column) || dealt.has_queen(0, column);
    ensure!(
        (0..2).all(|column| is_marked(column) && placed.has_queen(0, column)),
        "a move was lost"
    );
    let solutions = Vec::from_iter(dealt.solutions().map(Board::from));
    ensure!(
        matches!(solutions[..], [only] if only.queens().eq(solved.queens())),
        "it is not the only solution"
    );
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
