//! Rust's half of `exchange.c`: each language goes on with what the other has saved.

use anyhow::{Context, Result, ensure};
use queens_core::{Board, Dealer, Level, Search, Solution, Solver, Step, Tally};

pub(super) const SIZE: usize = 10;
const QUEEN: (usize, usize) = (6, 2);
const BLOCKED: (usize, usize) = (1, 9);
/// Too few for a tally to finish.
const STEPS: u32 = 2000;
const SEEDS: u32 = 5;

fn puzzle() -> Result<Board<SIZE>> {
    let mut board = Board::new();
    board.place(QUEEN.0, QUEEN.1)?;
    board.block(BLOCKED.0, BLOCKED.1)?;
    Ok(board)
}

/// The bytes of the puzzle, of its search after one solution, and of its tally after `STEPS`.
fn saved() -> Result<[(&'static str, Vec<u8>); 3]> {
    let board = puzzle()?;
    let (mut search, mut tally) = (Search::new(board), Tally::new(board));
    ensure!(search.next().is_some() && tally.advance(STEPS).is_none(), "the puzzle is too easy");
    let bytes = |save: &dyn Fn(&mut [u8]) -> Result<usize, queens_core::Error>| {
        let mut buffer = [0; 256];
        save(&mut buffer).map(|len| buffer[..len].to_vec())
    };
    Ok([
        ("board", bytes(&|buffer| board.save(buffer))?),
        ("search", bytes(&|buffer| search.save(buffer))?),
        ("tally", bytes(&|buffer| tally.save(buffer))?),
    ])
}

/// The text of `from_rust.h`.
pub(super) fn header() -> Result<String> {
    let mut text = format!("enum {{ SIZE = {SIZE}, STEPS = {STEPS}, SEEDS = {SEEDS} }};\n");
    text += &format!("static const size_t QUEEN[] = {QUEEN:?}, BLOCKED[] = {BLOCKED:?};\n");
    for (name, bytes) in saved()? {
        let list = Vec::from_iter(bytes.iter().map(u8::to_string)).join(", ");
        text += &format!("static const uint8_t RUST_{}[] = ({list});\n", name.to_uppercase());
    }
    Ok(text.replace('(', "{").replace(')', "}"))
}

pub(super) fn judge(output: &str) -> Result<()> {
    let lines = |name: &str| -> Result<Vec<Vec<u8>>> {
        let lines = output.lines().filter_map(|line| line.strip_prefix(name));
        Ok(lines
            .map(|line| line.split_whitespace().map(str::parse).collect())
            .collect::<Result<_, _>>()?)
    };
    let line = |name: &str| lines(name)?.pop().with_context(|| format!("C printed no {name}"));
    let columns = |solution: Solution<SIZE>| solution.columns().to_vec();
    let board = puzzle()?;
    let rest = Vec::from_iter(board.solutions().skip(1).map(columns));

    for (name, bytes) in saved()? {
        ensure!(line(name)? == bytes, "C and Rust save a {name} as different bytes");
    }
    let resumed = Search::restore(&line("search")?)?.map(columns);
    ensure!(resumed.eq(rest.clone()), "a search that C saved goes wrong in Rust");
    ensure!(lines("found")? == rest, "a search that Rust saved goes wrong in C");
    let total = Tally::<SIZE>::restore(&line("tally")?)?.advance(u32::MAX);
    ensure!(total == Some(board.count()), "a tally that C saved goes wrong in Rust");
    ensure!(
        line("total")? == [u8::try_from(board.count())?],
        "a tally that Rust saved goes wrong in C"
    );

    let solved =
        (0..SEEDS).filter_map(|seed| match Solver::with_seed(board, seed).advance(u32::MAX) {
            Step::Found(solution) => Some(columns(solution)),
            _ => None,
        });
    ensure!(solved.eq(lines("solved")?), "a seed gives different solutions in C and in Rust");

    let levels = [Level::Easy, Level::Medium, Level::Hard];
    let dealt = levels.map(|level| Dealer::<SIZE>::new(level, SEEDS).finish());
    let from_c = lines("dealt")?.into_iter().map(|bytes| Board::restore(&bytes).ok());
    ensure!(from_c.eq(dealt), "a seed deals different puzzles in C and in Rust");
    Ok(())
}
